package ugoc.middle.ssa;

import ugoc.front.types.Constant;
import ugoc.front.types.Type;

/** A part of a {@link Global} that is known before the program starts. */
public sealed interface Datum {
    /** In bytes from the start of the global. */
    long offset();

    default Datum movedBy(long distance) {
        long moved = offset() + distance;
        return switch (this) {
            case Scalar(var _, Type type, Constant value) -> new Scalar(moved, type, value);
            case Bytes(var _, Constant.StringValue bytes) -> new Bytes(moved, bytes);
            case Address(var _, String symbol, long addend) -> new Address(moved, symbol, addend);
            case FunctionValue(var _, FunctionRef function) -> new FunctionValue(moved, function);
            case TypeWord(var _, Type interfaceType, Type concreteType) ->
                new TypeWord(moved, interfaceType, concreteType);
        };
    }

    /** A boolean, number or string. */
    record Scalar(long offset, Type type, Constant value) implements Datum {}

    /** The bytes themselves, as in an array. */
    record Bytes(long offset, Constant.StringValue bytes) implements Datum {}

    /** An address within a global. */
    record Address(long offset, String symbol, long addend) implements Datum {}

    /** A func value that captures nothing. */
    record FunctionValue(long offset, FunctionRef function) implements Datum {}

    /**
     * The first word of an interface that holds a value of the concrete type. The second is the value itself if that
     * is pointer-shaped, and otherwise its address.
     */
    record TypeWord(long offset, Type interfaceType, Type concreteType) implements Datum {}
}
