package ugoc.middle.ssa;

import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** The types that the result or an operand of an {@link Op} may have. Names of types make no difference. */
public enum Sort {
    NOTHING,
    VALUE,
    TUPLE,
    /** Nothing, a value or a tuple. */
    RESULTS,
    BASIC,
    BOOLEAN,
    INTEGER,
    /** An integer or a boolean. */
    BITS,
    NUMBER,
    STRING,
    /** Also an {@code unsafe.Pointer}, which is the only pointer after expansion. */
    POINTER,
    /** A pointer through which the operation reads or writes. */
    ACCESSED,
    NILABLE,
    STRUCT,
    ANY_SLICE,
    /** A string, a slice, an array or a pointer to one. */
    SEQUENCE,
    /** A sequence, a map or a channel. */
    SIZED,
    MAP,
    CHANNEL,
    FUNC,
    INTERFACE,
    /** The type of the result. */
    SAME,
    /** The type of the first operand. */
    LIKE_FIRST,
    /** What the first operand, a pointer, slice or channel, holds. An {@code unsafe.Pointer} may point to any value. */
    HELD,
    /** The key of the first operand, a map. */
    KEY;

    /** A type parameter is admitted everywhere: each instance is verified on its own. */
    boolean admits(Type given, Value user) {
        Type type = given.underlying();
        Type first = user.operands().isEmpty() ? type : user.operand(0).type().underlying();
        return type instanceof TypeParameter
                || switch (this) {
                    case NOTHING -> type.equals(Tuples.NONE);
                    case VALUE -> !(type instanceof TupleType);
                    case TUPLE -> Tuples.members(type).size() > 1;
                    case RESULTS -> true;
                    case BASIC -> type instanceof BasicType;
                    case BOOLEAN -> Types.isBoolean(type);
                    case INTEGER -> Types.isInteger(type);
                    case BITS -> Types.isInteger(type) || Types.isBoolean(type);
                    case NUMBER -> Types.isNumeric(type);
                    case STRING -> Types.isString(type);
                    case POINTER, ACCESSED -> type instanceof PointerType || type.equals(BasicType.UNSAFE_POINTER);
                    case NILABLE -> Types.hasNil(type);
                    case STRUCT -> type instanceof StructType;
                    case ANY_SLICE -> type instanceof SliceType;
                    case SEQUENCE -> isSequence(type);
                    case SIZED -> isSequence(type) || type instanceof MapType || type instanceof ChannelType;
                    case MAP -> type instanceof MapType;
                    case CHANNEL -> type instanceof ChannelType;
                    case FUNC -> type instanceof Signature;
                    case INTERFACE -> type instanceof InterfaceType;
                    case SAME -> type.equals(user.type().underlying());
                    case LIKE_FIRST -> type.equals(first);
                    case HELD -> type.equals(heldBy(first, type).underlying());
                    case KEY ->
                        !(first instanceof MapType map) || type.equals(map.key().underlying());
                };
    }

    private static boolean isSequence(Type type) {
        return type instanceof SliceType
                || type instanceof ArrayType
                || type instanceof PointerType
                || Types.isString(type);
    }

    private static Type heldBy(Type holder, Type ifUnknown) {
        return switch (holder) {
            case PointerType pointer -> pointer.element();
            case SliceType slice -> slice.element();
            case ChannelType channel -> channel.element();
            default -> ifUnknown;
        };
    }
}
