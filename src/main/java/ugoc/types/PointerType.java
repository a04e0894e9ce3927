package ugoc.types;

/** {@code *element}. */
public record PointerType(Type element) implements Type {
    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
