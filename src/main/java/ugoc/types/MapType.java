package ugoc.types;

/** {@code map[key]element}. */
public record MapType(Type key, Type element) implements Type {
    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
