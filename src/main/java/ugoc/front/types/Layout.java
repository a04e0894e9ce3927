package ugoc.front.types;

import java.util.ArrayList;
import java.util.List;

/**
 * Sizes, alignments and field offsets on the 64-bit targets. They are gc's, because the library and users' {@code
 * unsafe} code rely on them. A size too large for a {@code long} is {@link Long#MAX_VALUE}.
 */
public final class Layout {
    public static final int WORD = 8;

    /** The arrangement of a struct or a tuple. */
    public record Struct(long size, int alignment, List<Long> offsets) {}

    private Layout() {}

    public static long sizeOf(Type type) {
        return switch (type.underlying()) {
            case BasicType basic -> basic.size();
            case PointerType _, MapType _, ChannelType _, Signature _ -> WORD;
            case InterfaceType _ -> 2 * WORD;
            case SliceType _ -> 3 * WORD;
            case ArrayType(long length, Type element) -> multiply(length, sizeOf(element));
            case StructType struct -> struct.layout().size();
            case TupleType(List<Type> elements) -> arrange(elements).size();
            case TypeParameter _, UnionType _, NamedType _ -> throw noLayout(type);
        };
    }

    public static int alignmentOf(Type type) {
        return switch (type.underlying()) {
            case BasicType basic -> basic.isComplex() ? basic.size() / 2 : Math.min(basic.size(), WORD);
            case PointerType _, MapType _, ChannelType _, Signature _, InterfaceType _, SliceType _ -> WORD;
            case ArrayType array -> alignmentOf(array.element());
            case StructType struct -> isAlign64(type) ? WORD : struct.layout().alignment();
            case TupleType(List<Type> elements) -> arrange(elements).alignment();
            case TypeParameter _, UnionType _, NamedType _ -> throw noLayout(type);
        };
    }

    public static long offsetOf(StructType struct, int field) {
        return struct.layout().offsets().get(field);
    }

    /** Lays the types out one after the other, as the fields of a struct. */
    public static Struct arrange(List<Type> fields) {
        List<Long> offsets = new ArrayList<>(fields.size());
        long end = 0;
        int alignment = 1;
        for (Type field : fields) {
            int fieldAlignment = alignmentOf(field);
            alignment = Math.max(alignment, fieldAlignment);
            long offset = alignUp(end, fieldAlignment);
            offsets.add(offset);
            end = add(offset, sizeOf(field));
        }
        // The address of an empty last field must not point at the next object in memory.
        if (end > 0 && offsets.getLast() == end) {
            end = add(end, 1);
        }
        return new Struct(alignUp(end, alignment), alignment, List.copyOf(offsets));
    }

    /** Whether a value of the type holds a pointer that the collector must see. */
    public static boolean hasPointers(Type type) {
        return switch (type.underlying()) {
            case BasicType basic -> basic.isString() || basic.equals(BasicType.UNSAFE_POINTER);
            case PointerType _, MapType _, ChannelType _, Signature _, InterfaceType _, SliceType _ -> true;
            case ArrayType(long length, Type element) -> length > 0 && hasPointers(element);
            case StructType struct -> struct.fields().stream().anyMatch(field -> hasPointers(field.type()));
            case TupleType(List<Type> elements) -> elements.stream().anyMatch(Layout::hasPointers);
            case TypeParameter _, UnionType _, NamedType _ -> throw noLayout(type);
        };
    }

    public static long alignUp(long offset, int alignment) {
        long padded = add(offset, alignment - 1);
        return padded == Long.MAX_VALUE ? padded : padded & -alignment;
    }

    /** The library's marker, an empty struct, for values that atomic instructions work on. */
    private static boolean isAlign64(Type type) {
        return type instanceof NamedType named
                && named.name().equals("align64")
                && (named.packagePath().equals("sync/atomic")
                        || named.packagePath().equals("internal/runtime/atomic"));
    }

    private static long add(long left, long right) {
        return left > Long.MAX_VALUE - right ? Long.MAX_VALUE : left + right;
    }

    private static long multiply(long left, long right) {
        return right != 0 && left > Long.MAX_VALUE / right ? Long.MAX_VALUE : left * right;
    }

    private static IllegalArgumentException noLayout(Type type) {
        return new IllegalArgumentException(type + " has no layout");
    }
}
