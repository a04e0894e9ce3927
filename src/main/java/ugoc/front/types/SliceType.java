package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** {@code []element}. */
public record SliceType(Type element) implements Type {
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof SliceType type && element.equals(type.element));
    }

    @Override
    public int hashCode() {
        return 31 * element.hashCode() + 2;
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
