package ugoc.front.types;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Replaces type parameters by type arguments. A type that mentions none of them comes back as it is. */
@SuppressWarnings("ReferenceEquality") // Getting the very same object back is how "unchanged" is told.
public final class Substitution {
    public static final Substitution NONE = new Substitution(List.of(), List.of());

    private final List<TypeParameter> parameters;
    private final List<Type> arguments;

    public Substitution(List<TypeParameter> parameters, List<? extends Type> arguments) {
        if (parameters.size() != arguments.size()) {
            throw new IllegalArgumentException("type arguments " + arguments + " do not match " + parameters);
        }
        this.parameters = List.copyOf(parameters);
        this.arguments = List.copyOf(arguments);
    }

    public boolean isEmpty() {
        return parameters.isEmpty();
    }

    public Type apply(Type type) {
        if (isEmpty()) {
            return type;
        }
        return switch (type) {
            case BasicType _ -> type;
            case TypeParameter parameter -> {
                int index = parameters.indexOf(parameter);
                yield index < 0 ? type : arguments.get(index);
            }
            case PointerType(Type element) -> rebuild(type, element, PointerType::new);
            case SliceType(Type element) -> rebuild(type, element, SliceType::new);
            case ArrayType(long length, Type element) -> rebuild(type, element, e -> new ArrayType(length, e));
            case ChannelType(var direction, Type element) -> rebuild(type, element, e -> new ChannelType(direction, e));
            case MapType(Type key, Type element) -> {
                Type newKey = apply(key);
                Type newElement = apply(element);
                yield newKey == key && newElement == element ? type : new MapType(newKey, newElement);
            }
            case TupleType(List<Type> elements) -> {
                List<Type> replaced = apply(elements);
                yield replaced == elements ? type : new TupleType(replaced);
            }
            case UnionType(List<Term> terms) -> {
                List<Term> replaced = map(terms, this::applyToTerm);
                yield replaced == terms ? type : new UnionType(replaced);
            }
            case StructType struct -> {
                List<Field> replaced = map(struct.fields(), this::applyToField);
                yield replaced == struct.fields() ? type : new StructType(replaced);
            }
            case Signature signature -> apply(signature);
            case InterfaceType iface -> applyToInterface(iface);
            case NamedType named -> applyToNamed(named);
        };
    }

    public Signature apply(Signature signature) {
        List<Type> newParameters = apply(signature.parameters());
        List<Type> newResults = apply(signature.results());
        if (newParameters == signature.parameters() && newResults == signature.results()) {
            return signature;
        }
        return new Signature(
                signature.typeParameters(), newParameters, newResults, signature.variadic(), signature.names());
    }

    public List<Type> apply(List<Type> types) {
        return map(types, this::apply);
    }

    private Type rebuild(Type type, Type element, UnaryOperator<Type> constructor) {
        Type replaced = apply(element);
        return replaced == element ? type : constructor.apply(replaced);
    }

    private Term applyToTerm(Term term) {
        Type replaced = apply(term.type());
        return replaced == term.type() ? term : new Term(term.tilde(), replaced);
    }

    private Field applyToField(Field field) {
        Type replaced = apply(field.type());
        return replaced == field.type() ? field : field.withType(replaced);
    }

    private FunctionSymbol applyToMethod(FunctionSymbol method) {
        Signature replaced = apply(method.signature());
        return replaced == method.signature()
                ? method
                : new FunctionSymbol(method.name(), method.goPackage(), method.position(), Lazy.of(replaced));
    }

    private Type applyToInterface(InterfaceType iface) {
        List<FunctionSymbol> methods = map(iface.declaredMethods(), this::applyToMethod);
        List<Type> embedded = apply(iface.embedded());
        return methods == iface.declaredMethods() && embedded == iface.embedded()
                ? iface
                : new InterfaceType(methods, embedded, iface.isImplicit());
    }

    private Type applyToNamed(NamedType named) {
        List<Type> outer = apply(named.outerTypeArguments());
        List<Type> own = apply(named.typeArguments());
        return outer == named.outerTypeArguments() && own == named.typeArguments()
                ? named
                : named.instantiate(outer, own);
    }

    private static <T> List<T> map(List<T> items, UnaryOperator<T> change) {
        List<T> result = items;
        for (int i = 0; i < items.size(); i++) {
            T replaced = change.apply(items.get(i));
            if (replaced != items.get(i)) {
                if (result == items) {
                    result = new ArrayList<>(items);
                }
                result.set(i, replaced);
            }
        }
        return result;
    }
}
