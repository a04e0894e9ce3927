package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** {@code [length]element}. */
public record ArrayType(long length, Type element) implements Type {
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof ArrayType type && length == type.length && element.equals(type.element));
    }

    @Override
    public int hashCode() {
        return 37 * element.hashCode() + Long.hashCode(length);
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
