package ugoc.middle.abi;

import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Field;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Universe;

/** Which types can be compared and hashed as bytes. */
public final class Comparability {
    private Comparability() {}

    /** Whether two values are equal exactly if their bytes are. Floats, strings, padding and blank fields prevent it. */
    public static boolean isPlainMemory(Type type) {
        return switch (type.underlying()) {
            case BasicType basic -> !basic.isFloat() && !basic.isComplex() && !basic.isString();
            case PointerType _, ChannelType _ -> true;
            case ArrayType(long length, Type element) ->
                length == 0 ? Types.isComparable(element) : isPlainMemory(element);
            case StructType struct -> {
                long filled = 0;
                for (Field field : struct.fields()) {
                    if (field.name().equals("_") || !isPlainMemory(field.type())) {
                        yield false;
                    }
                    filled += Layout.sizeOf(field.type());
                }
                yield filled == Layout.sizeOf(struct);
            }
            default -> false;
        };
    }

    /** The simplest type that is compared in the same way, so that many types share one equality function. */
    public static Type representative(Type type) {
        if (isPlainMemory(type)) {
            return new ArrayType(Layout.sizeOf(type), BasicType.UINT8);
        }
        return switch (type.underlying()) {
            case InterfaceType methods -> methods.methods().isEmpty() ? Universe.ANY : Universe.ERROR;
            case BasicType basic -> basic;
            default -> type;
        };
    }
}
