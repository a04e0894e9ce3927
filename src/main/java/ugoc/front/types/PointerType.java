package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** {@code *element}. */
public record PointerType(Type element) implements Type {
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof PointerType type && element.equals(type.element));
    }

    /** A record's own hash is a sum, which would be the same for {@code *[]T} and {@code []*T}. */
    @Override
    public int hashCode() {
        return 31 * element.hashCode() + 1;
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
