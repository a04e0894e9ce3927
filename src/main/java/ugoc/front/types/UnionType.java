package ugoc.front.types;

import java.util.List;

/** {@code A | ~B}, which occurs only embedded in an interface. */
public record UnionType(List<Term> terms) implements Type {
    public UnionType {
        terms = List.copyOf(terms);
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
