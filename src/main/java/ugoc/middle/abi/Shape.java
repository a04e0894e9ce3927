package ugoc.middle.abi;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;

/**
 * How values of a type are held while a function computes with them: as a few scalars, such as the pointer, length
 * and capacity of a slice, or else in memory.
 *
 * @param parts empty if the values are held in memory
 */
public record Shape(boolean inMemory, List<Part> parts) {
    /** No target has registers for more. */
    private static final int MOST_PARTS = 16;

    private static final BasicType POINTER = BasicType.UNSAFE_POINTER;

    /** A scalar, and where it lies within the value in memory. All pointers are {@code unsafe.Pointer}. */
    public record Part(long offset, BasicType type, boolean isLength) {}

    public static Shape of(Type type) {
        var parts = new ArrayList<Part>(3);
        return split(type, 0, parts) ? new Shape(false, parts) : new Shape(true, List.of());
    }

    /** Whether an interface holds a value of the type in its data word, and not behind it. */
    public static boolean isPointerShaped(Type type) {
        return Layout.sizeOf(type) == Layout.WORD && Layout.hasPointers(type);
    }

    private static boolean split(Type type, long offset, List<Part> parts) {
        switch (type.underlying()) {
            case StructType struct -> {
                for (int i = 0; i < struct.fields().size(); i++) {
                    if (!split(struct.field(i).type(), offset + Layout.offsetOf(struct, i), parts)) {
                        return false;
                    }
                }
            }
            case ArrayType(long length, Type element) -> {
                // Registers cannot be indexed.
                return length == 0 || (length == 1 && split(element, offset, parts));
            }
            case SliceType _ -> add(offset, parts, POINTER, BasicType.INT, BasicType.INT);
            case InterfaceType _ -> add(offset, parts, POINTER, POINTER);
            case BasicType basic -> {
                switch (basic.kind()) {
                    case STRING -> add(offset, parts, POINTER, BasicType.INT);
                    case COMPLEX64 -> add(offset, parts, BasicType.FLOAT32, BasicType.FLOAT32);
                    case COMPLEX128 -> add(offset, parts, BasicType.FLOAT64, BasicType.FLOAT64);
                    default -> add(offset, parts, basic.canonical());
                }
            }
            default -> add(offset, parts, POINTER);
        }
        return parts.size() <= MOST_PARTS;
    }

    private static void add(long offset, List<Part> parts, BasicType... types) {
        for (int i = 0; i < types.length; i++) {
            parts.add(new Part(offset + (long) i * types[i].size(), types[i], i > 0 && types[i].isInteger()));
        }
    }
}
