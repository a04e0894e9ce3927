package ugoc.front.types;

import java.util.List;

/** The type of a call that has no result or several. No variable has this type. */
public record TupleType(List<Type> elements) implements Type {
    public static final TupleType EMPTY = new TupleType(List.of());

    public TupleType {
        elements = List.copyOf(elements);
    }

    public static TupleType of(Type... elements) {
        return new TupleType(List.of(elements));
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
