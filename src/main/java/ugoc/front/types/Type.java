package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** A Go type. {@code equals} is the spec's type identity, and {@code toString} is Go syntax. */
public sealed interface Type
        permits ArrayType,
                BasicType,
                ChannelType,
                InterfaceType,
                MapType,
                NamedType,
                PointerType,
                Signature,
                SliceType,
                StructType,
                TupleType,
                TypeParameter,
                UnionType {

    /** The type with any name stripped off. A type parameter is its own underlying type: see {@link #coreType}. */
    default Type underlying() {
        return this;
    }

    /**
     * The underlying type or, for a type parameter, the one underlying type that its whole type set shares; null if
     * there is none.
     */
    default @Nullable Type coreType() {
        return underlying();
    }
}
