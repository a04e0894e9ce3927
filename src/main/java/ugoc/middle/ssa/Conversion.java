package ugoc.middle.ssa;

import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/** The kinds of {@link Op#CONVERT}, once its types are free of type parameters. */
public enum Conversion {
    /** Only the type changes. */
    SAME_BITS,
    NUMBER,
    POINTER_TO_INTEGER,
    INTEGER_TO_POINTER,
    RUNE_TO_STRING,
    BYTES_TO_STRING,
    RUNES_TO_STRING,
    STRING_TO_BYTES,
    STRING_TO_RUNES,
    SLICE_TO_ARRAY,
    SLICE_TO_ARRAY_POINTER,
    TO_INTERFACE,
    BETWEEN_INTERFACES;

    public static Conversion of(Value convert) {
        return between(convert.operand(0).type(), convert.type());
    }

    public static Conversion between(Type from, Type to) {
        if (Types.isInterface(to)) {
            return from.equals(to) ? SAME_BITS : Types.isInterface(from) ? BETWEEN_INTERFACES : TO_INTERFACE;
        }
        Type source = from.underlying();
        Type target = to.underlying();
        if (source instanceof SliceType slice) {
            return switch (target) {
                case ArrayType _ -> SLICE_TO_ARRAY;
                case PointerType _ -> SLICE_TO_ARRAY_POINTER;
                case BasicType _ -> holdsBytes(slice) ? BYTES_TO_STRING : RUNES_TO_STRING;
                default -> SAME_BITS;
            };
        }
        if (!(source instanceof BasicType basic) || source.equals(target)) {
            return SAME_BITS;
        }
        if (target instanceof SliceType slice) {
            return holdsBytes(slice) ? STRING_TO_BYTES : STRING_TO_RUNES;
        }
        if (basic.equals(BasicType.UNSAFE_POINTER)) {
            return Types.isInteger(target) ? POINTER_TO_INTEGER : SAME_BITS;
        }
        if (target.equals(BasicType.UNSAFE_POINTER)) {
            return INTEGER_TO_POINTER;
        }
        return Types.isString(target) ? RUNE_TO_STRING : NUMBER;
    }

    private static boolean holdsBytes(SliceType slice) {
        return slice.element().underlying().equals(BasicType.UINT8);
    }
}
