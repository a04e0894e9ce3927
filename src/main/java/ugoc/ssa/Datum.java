package ugoc.ssa;

import ugoc.types.Constant;
import ugoc.types.Type;

/** A part of a {@link Global} that is known before the program starts. */
public sealed interface Datum {
    /** In bytes from the start of the global. */
    long offset();

    /** A boolean, number or string. */
    record Scalar(long offset, Type type, Constant value) implements Datum {}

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
