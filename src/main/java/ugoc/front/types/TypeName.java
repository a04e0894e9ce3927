package ugoc.front.types;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The name of a defined type, of an alias or of a type parameter. */
public final class TypeName extends Symbol {
    private final boolean alias;
    private final Lazy<Type> type;
    private final Lazy<List<TypeParameter>> aliasParameters;

    /** A name for the type that {@code define} makes. It is given the name, since a named type refers to its own. */
    public TypeName(String name, @Nullable GoPackage goPackage, int position, Function<TypeName, Type> define) {
        super(name, goPackage, position);
        this.alias = false;
        this.type = Lazy.from(() -> define.apply(this));
        this.aliasParameters = Lazy.of(List.of());
    }

    /** An alias. */
    public TypeName(
            String name,
            @Nullable GoPackage goPackage,
            int position,
            Lazy<List<TypeParameter>> aliasParameters,
            Lazy<Type> type) {
        super(name, goPackage, position);
        this.alias = true;
        this.type = type;
        this.aliasParameters = aliasParameters;
    }

    /** The type named. That of a generic alias mentions the {@link #aliasParameters}. */
    @Override
    public Type type() {
        return type.get();
    }

    public boolean isAlias() {
        return alias;
    }

    /** The type parameters of a generic alias; otherwise empty. */
    public List<TypeParameter> aliasParameters() {
        return aliasParameters.get();
    }
}
