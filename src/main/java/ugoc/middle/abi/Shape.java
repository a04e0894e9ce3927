package ugoc.middle.abi;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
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

    /**
     * A scalar, and where it lies within the value in memory. All pointers are {@code unsafe.Pointer}.
     *
     * @param target what a pointer points to; {@code unsafe.Pointer} if that may be anything
     */
    public record Part(long offset, BasicType type, Role role, Type target) {
        public boolean leadsToPointers() {
            return role == Role.POINTER && Layout.hasPointers(target);
        }
    }

    /** What a part is to LLVM and to the collector. */
    public enum Role {
        NUMBER,
        /** A length or a capacity. */
        LENGTH,
        POINTER,
        /** To something that is never collected. */
        PERMANENT_POINTER
    }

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
            case SliceType(Type element) -> addWords(offset, parts, element, Role.POINTER, Role.LENGTH, Role.LENGTH);
            case InterfaceType _ -> addWords(offset, parts, POINTER, Role.PERMANENT_POINTER, Role.POINTER);
            case PointerType(Type element) ->
                addWords(offset, parts, element, isPermanent(element) ? Role.PERMANENT_POINTER : Role.POINTER);
            case BasicType basic -> {
                switch (basic.kind()) {
                    case STRING -> addWords(offset, parts, BasicType.UINT8, Role.POINTER, Role.LENGTH);
                    case UNSAFE_POINTER -> addWords(offset, parts, POINTER, Role.POINTER);
                    case COMPLEX64 -> addNumbers(offset, parts, BasicType.FLOAT32, BasicType.FLOAT32);
                    case COMPLEX128 -> addNumbers(offset, parts, BasicType.FLOAT64, BasicType.FLOAT64);
                    default -> addNumbers(offset, parts, basic.canonical());
                }
            }
            default -> addWords(offset, parts, POINTER, Role.POINTER);
        }
        return parts.size() <= MOST_PARTS;
    }

    /** The runtime gives such a struct a first field of its type {@code permanent}. */
    private static boolean isPermanent(Type type) {
        return type instanceof NamedType named
                && named.packagePath().equals("runtime")
                && type.underlying() instanceof StructType struct
                && !struct.fields().isEmpty()
                && struct.field(0).type() instanceof NamedType marker
                && marker.name().equals("permanent");
    }

    private static void addWords(long offset, List<Part> parts, Type target, Role... roles) {
        for (int i = 0; i < roles.length; i++) {
            BasicType type = roles[i] == Role.LENGTH ? BasicType.INT : POINTER;
            parts.add(new Part(offset + (long) i * Layout.WORD, type, roles[i], target));
        }
    }

    private static void addNumbers(long offset, List<Part> parts, BasicType... types) {
        for (int i = 0; i < types.length; i++) {
            parts.add(new Part(offset + (long) i * types[i].size(), types[i], Role.NUMBER, types[i]));
        }
    }
}
