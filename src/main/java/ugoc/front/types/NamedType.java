package ugoc.front.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.LimitExceeded;

/**
 * A type made by a type definition, or an instance of a generic one.
 *
 * <p>A type declared inside a generic function is a different type in each instance of that function. So it is
 * implicitly parameterized by the function's type parameters, its <em>outer</em> type parameters, besides any of its
 * own. As declared, its outer type arguments are those parameters themselves.
 */
public final class NamedType implements Type {
    /** What a type definition says. Each part is asked for when it is first needed. */
    public interface Definition {
        List<TypeParameter> typeParameters();

        Type underlying();

        List<FunctionSymbol> methods();
    }

    private final TypeName symbol;
    private final NamedType origin;
    private final int localIndex;
    private final List<TypeParameter> outerTypeParameters;
    private final List<Type> outerTypeArguments;
    private final List<Type> typeArguments;
    private final Lazy<List<TypeParameter>> typeParameters;
    private final Lazy<Type> underlying;
    private final Lazy<List<FunctionSymbol>> methods;
    private final int hash;
    private @Nullable Map<List<Type>, NamedType> instances;

    /** A type as declared. The local index is 0 at package level. */
    public NamedType(TypeName symbol, int localIndex, List<TypeParameter> outerTypeParameters, Definition definition) {
        this.symbol = symbol;
        this.origin = this;
        this.localIndex = localIndex;
        this.outerTypeParameters = List.copyOf(outerTypeParameters);
        this.outerTypeArguments = List.copyOf(outerTypeParameters);
        this.typeArguments = List.of();
        this.typeParameters = Lazy.from(definition::typeParameters);
        this.underlying = Lazy.from(definition::underlying);
        this.methods = Lazy.from(definition::methods);
        this.hash = (symbol.packagePath().hashCode() * 31 + symbol.name().hashCode()) * 31 + localIndex;
    }

    private NamedType(NamedType origin, List<Type> outerTypeArguments, List<Type> typeArguments) {
        this.symbol = origin.symbol;
        this.origin = origin;
        this.localIndex = origin.localIndex;
        this.outerTypeParameters = origin.outerTypeParameters;
        this.outerTypeArguments = List.copyOf(outerTypeArguments);
        this.typeArguments = List.copyOf(typeArguments);
        this.typeParameters = origin.typeParameters;
        this.underlying =
                Lazy.from(() -> substitution().apply(origin.underlying()).underlying());
        this.methods = Lazy.from(() -> origin.methods().stream()
                .map(method -> method.instantiateFor(this))
                .toList());
        // The rotation keeps A[B[T]] apart from B[A[T]].
        int ofArguments = Integer.rotateLeft(typeArguments.hashCode(), 13) * 0x9E3779B1;
        this.hash = (origin.hash * 31 + outerTypeArguments.hashCode()) * 31 + ofArguments;
    }

    public TypeName symbol() {
        return symbol;
    }

    public String name() {
        return symbol.name();
    }

    /** Null for {@code error} and {@code comparable}. */
    public @Nullable GoPackage goPackage() {
        return symbol.goPackage();
    }

    public String packagePath() {
        return symbol.packagePath();
    }

    /** 0 for a package-level type. Types declared in functions count from 1 through the package, in source order. */
    public int localIndex() {
        return localIndex;
    }

    /** The type as declared: this one, unless it is an instance. */
    public NamedType origin() {
        return origin;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isInstance() {
        return origin != this;
    }

    /** Whether this type has type parameters of its own and no arguments for them yet. */
    public boolean isGeneric() {
        return typeArguments.isEmpty() && !typeParameters().isEmpty();
    }

    /** The origin's own type parameters. The receivers of its methods bind these same parameters. */
    public List<TypeParameter> typeParameters() {
        return typeParameters.get();
    }

    public List<Type> typeArguments() {
        return typeArguments;
    }

    public List<TypeParameter> outerTypeParameters() {
        return outerTypeParameters;
    }

    public List<Type> outerTypeArguments() {
        return outerTypeArguments;
    }

    /** The outer type arguments, then the type's own. */
    public List<Type> allTypeArguments() {
        return outerTypeArguments.isEmpty() ? typeArguments : concatenate(outerTypeArguments, typeArguments);
    }

    @Override
    public Type underlying() {
        return underlying.get();
    }

    /** The methods declared with this type or a pointer to it as receiver, in source order. See {@link MethodSet}. */
    public List<FunctionSymbol> methods() {
        return methods.get();
    }

    /** Maps the origin's type parameters, outer and own, to this type's arguments. */
    public Substitution substitution() {
        List<TypeParameter> own = typeArguments.isEmpty() ? List.of() : typeParameters();
        return new Substitution(concatenate(outerTypeParameters, own), allTypeArguments());
    }

    public NamedType instantiate(List<? extends Type> arguments) {
        return instantiate(outerTypeArguments, List.copyOf(arguments));
    }

    /** The one instance of this type's origin that has the given arguments. */
    public NamedType instantiate(List<Type> outerArguments, List<Type> arguments) {
        if (arguments.isEmpty() && outerArguments.equals(origin.outerTypeArguments)) {
            return origin;
        }
        Map<List<Type>, NamedType> known = origin.instances;
        if (known == null) {
            known = new HashMap<>();
            origin.instances = known;
        }
        List<Type> key = concatenate(outerArguments, arguments);
        // Not computeIfAbsent: comparing keys can expand an interface, and so make further instances.
        NamedType instance = known.get(key);
        if (instance == null) {
            if (known.size() >= TypeLimits.MOST_INSTANCES) {
                throw new LimitExceeded("generic type " + name() + " has too many instances: the limit is "
                        + TypeLimits.MOST_INSTANCES);
            }
            instance = new NamedType(origin, outerArguments, arguments);
            known.put(key, instance);
        }
        return instance;
    }

    private static <T> List<T> concatenate(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
