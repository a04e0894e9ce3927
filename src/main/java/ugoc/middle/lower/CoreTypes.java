package ugoc.middle.lower;

import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** Looks through names and type parameters at the structure of a type, where the checker has found that it has one. */
final class CoreTypes {
    private CoreTypes() {}

    /**
     * The core type. A few operations also take a type parameter that has none, such as {@code []E | [4]E}. Its types
     * then agree in what the operation needs, so the first stands for all.
     */
    static Type of(Type type) {
        Type core = type.coreType();
        return core != null ? core : underlyingTypes(type).getFirst();
    }

    static Signature signature(Type type) {
        return (Signature) of(type);
    }

    /** What a pointer points to, or what a string, array, slice, map or channel holds. */
    static Type element(Type type) {
        return switch (of(type)) {
            case PointerType pointer -> pointer.element();
            case ArrayType array -> array.element();
            case SliceType slice -> slice.element();
            case MapType map -> map.element();
            case ChannelType channel -> channel.element();
            default -> BasicType.BYTE;
        };
    }

    /** The type of a struct's field, or of any element of an array or slice. */
    static Type part(Type whole, long index) {
        return of(whole) instanceof StructType struct
                ? struct.field((int) index).type()
                : element(whole);
    }

    static boolean isAggregate(Type type) {
        return type.coreType() instanceof StructType || type.coreType() instanceof ArrayType;
    }

    static Type key(Type map) {
        return ((MapType) of(map)).key();
    }

    static boolean mayBeArray(Type type) {
        return type instanceof TypeParameter
                ? underlyingTypes(type).stream().anyMatch(ArrayType.class::isInstance)
                : type.underlying() instanceof ArrayType;
    }

    static boolean mayBeString(Type type) {
        return type instanceof TypeParameter
                ? underlyingTypes(type).stream().anyMatch(Types::isString)
                : Types.isString(type);
    }

    static boolean isBytes(Type type) {
        return type.coreType() instanceof SliceType(Type element)
                && element.underlying().equals(BasicType.BYTE);
    }

    private static List<Type> underlyingTypes(Type parameter) {
        return ((TypeParameter) parameter)
                .typeSet().specificTerms().stream()
                        .map(term -> term.type().underlying())
                        .toList();
    }
}
