package ugoc.front.types;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Writes types in Go syntax, for people to read. Distinct types can print alike, so this is no way to name symbols. */
public final class TypePrinter {
    private final Function<GoPackage, String> qualifier;
    private final StringBuilder out = new StringBuilder();

    private TypePrinter(Function<GoPackage, String> qualifier) {
        this.qualifier = qualifier;
    }

    /** Qualifies named types by the name of their package. */
    public static String print(Type type) {
        return print(type, GoPackage::name);
    }

    /** Qualifies named types by what the function gives for their package, unless that is empty. */
    public static String print(Type type, Function<GoPackage, String> qualifier) {
        var printer = new TypePrinter(qualifier);
        printer.type(type);
        return printer.out.toString();
    }

    private void type(Type type) {
        switch (type) {
            case BasicType basic -> out.append(basic.name());
            case TypeParameter parameter -> out.append(parameter.name());
            case PointerType(Type element) -> prefixed("*", element);
            case SliceType(Type element) -> prefixed("[]", element);
            case ArrayType(long length, Type element) -> prefixed("[" + length + "]", element);
            case MapType(Type key, Type element) -> {
                prefixed("map[", key);
                prefixed("]", element);
            }
            case ChannelType channel -> channel(channel);
            case TupleType(List<Type> elements) -> list("(", elements, ", ", this::type, ")");
            case UnionType(List<Term> terms) ->
                list("", terms, " | ", term -> prefixed(term.tilde() ? "~" : "", term.type()), "");
            case StructType struct -> list("struct{", struct.fields(), "; ", this::field, "}");
            case Signature signature -> signature("func", signature);
            case InterfaceType iface -> interfaceType(iface);
            case NamedType named -> named(named);
        }
    }

    private void prefixed(String prefix, Type type) {
        out.append(prefix);
        type(type);
    }

    private void channel(ChannelType channel) {
        switch (channel.direction()) {
            case SEND -> prefixed("chan<- ", channel.element());
            case RECEIVE -> prefixed("<-chan ", channel.element());
            case BOTH -> {
                boolean ambiguous = channel.element() instanceof ChannelType inner
                        && inner.direction() == ChannelType.Direction.RECEIVE;
                prefixed(ambiguous ? "chan (" : "chan ", channel.element());
                out.append(ambiguous ? ")" : "");
            }
        }
    }

    private void field(Field field) {
        prefixed(field.embedded() ? "" : field.name() + " ", field.type());
        if (field.tag().length() > 0) {
            out.append(' ').append(field.tag());
        }
    }

    private void signature(String name, Signature signature) {
        out.append(name);
        if (signature.isGeneric()) {
            list("[", signature.typeParameters(), ", ", each -> prefixed(each.name() + " ", each.constraint()), "]");
        }
        int count = signature.parameters().size();
        list("(", IntStream.range(0, count).boxed().toList(), ", ", i -> parameter(signature, i), ")");
        List<Integer> results = IntStream.range(
                        count, count + signature.results().size())
                .boxed()
                .toList();
        if (results.size() == 1 && nameAt(signature, count).isEmpty()) {
            prefixed(" ", signature.results().getFirst());
        } else if (!results.isEmpty()) {
            list(" (", results, ", ", i -> parameter(signature, i), ")");
        }
    }

    /** Writes a parameter or, counting on past the parameters, a result. */
    private void parameter(Signature signature, int index) {
        String name = nameAt(signature, index);
        out.append(name).append(name.isEmpty() ? "" : " ");
        int count = signature.parameters().size();
        Type type = index < count
                ? signature.parameters().get(index)
                : signature.results().get(index - count);
        if (signature.variadic() && index == count - 1 && type instanceof SliceType(Type element)) {
            prefixed("...", element);
        } else {
            type(type);
        }
    }

    private static String nameAt(Signature signature, int index) {
        return index < signature.names().size() ? signature.names().get(index) : "";
    }

    @SuppressWarnings("ReferenceEquality") // Only what was written as "any" prints so.
    private void interfaceType(InterfaceType iface) {
        if (iface == Universe.ANY) {
            out.append("any");
        } else if (iface == Universe.COMPARABLE.underlying()) {
            out.append("interface{comparable}");
        } else if (iface.isImplicit()) {
            type(iface.embedded().getFirst());
        } else {
            list("interface{", iface.declaredMethods(), "; ", each -> signature(each.name(), each.signature()), "");
            boolean both =
                    !iface.declaredMethods().isEmpty() && !iface.embedded().isEmpty();
            list(both ? "; " : "", iface.embedded(), "; ", this::type, "}");
        }
    }

    private void named(NamedType named) {
        GoPackage goPackage = named.goPackage();
        String prefix = goPackage == null ? "" : qualifier.apply(goPackage);
        out.append(prefix).append(prefix.isEmpty() ? "" : ".").append(named.name());
        if (!named.typeArguments().isEmpty()) {
            list("[", named.typeArguments(), ", ", this::type, "]");
        }
    }

    private <T> void list(String open, List<T> items, String separator, Consumer<T> write, String close) {
        out.append(open);
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "" : separator);
            write.accept(items.get(i));
        }
        out.append(close);
    }
}
