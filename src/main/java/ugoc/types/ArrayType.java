package ugoc.types;

/** {@code [length]element}. */
public record ArrayType(long length, Type element) implements Type {
    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
