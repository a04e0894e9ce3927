package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** {@code map[key]element}. */
public record MapType(Type key, Type element) implements Type {
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof MapType type && key.equals(type.key) && element.equals(type.element));
    }

    @Override
    public int hashCode() {
        return 41 * element.hashCode() + key.hashCode();
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
