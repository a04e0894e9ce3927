package ugoc.types;

/** {@code []element}. */
public record SliceType(Type element) implements Type {
    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
