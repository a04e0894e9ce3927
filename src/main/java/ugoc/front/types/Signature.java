package ugoc.front.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function type. A method's receiver is no part of it: see {@link FunctionSymbol#receiver}.
 *
 * @param typeParameters empty unless this is the type of a generic function that has not been instantiated
 * @param variadic whether the last parameter, a slice, was written {@code ...T}
 * @param names the parameters' and then the results' names, for messages only; may be empty
 */
public record Signature(
        List<TypeParameter> typeParameters,
        List<Type> parameters,
        List<Type> results,
        boolean variadic,
        List<String> names)
        implements Type {

    public Signature {
        typeParameters = List.copyOf(typeParameters);
        parameters = List.copyOf(parameters);
        results = List.copyOf(results);
        names = List.copyOf(names);
    }

    public Signature(List<Type> parameters, List<Type> results, boolean variadic) {
        this(List.of(), parameters, results, variadic, List.of());
    }

    public Signature(List<Type> parameters, List<Type> results) {
        this(parameters, results, false);
    }

    public boolean isGeneric() {
        return !typeParameters.isEmpty();
    }

    /** The type of a call: the only result, or else a tuple. */
    public Type resultType() {
        return results.size() == 1 ? results.getFirst() : new TupleType(results);
    }

    /** The type of a method expression, which takes the receiver as its first argument. */
    public Signature withReceiver(Type receiver) {
        List<Type> all = new ArrayList<>(parameters);
        all.addFirst(receiver);
        return new Signature(all, results, variadic);
    }

    /** The type of this generic function for the given type arguments. */
    public Signature instantiate(List<Type> typeArguments) {
        return new Substitution(typeParameters, typeArguments)
                .apply(new Signature(List.of(), parameters, results, variadic, names));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Signature signature
                && variadic == signature.variadic
                && parameters.equals(signature.parameters)
                && results.equals(signature.results)
                && typeParameters.equals(signature.typeParameters);
    }

    @Override
    public int hashCode() {
        return parameters.hashCode() * 37 + results.hashCode();
    }

    @Override
    public String toString() {
        return TypePrinter.print(this);
    }
}
