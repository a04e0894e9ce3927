package ugoc.front.types;

import org.jspecify.annotations.Nullable;

/** A declared constant. */
public final class ConstantSymbol extends Symbol {
    /** A constant's type and value. If the type is invalid, the value means nothing. */
    public record Definition(Type type, Constant value) {}

    private final Lazy<Definition> definition;

    public ConstantSymbol(String name, @Nullable GoPackage goPackage, int position, Lazy<Definition> definition) {
        super(name, goPackage, position);
        this.definition = definition;
    }

    @Override
    public Type type() {
        return definition.get().type();
    }

    public Constant value() {
        return definition.get().value();
    }
}
