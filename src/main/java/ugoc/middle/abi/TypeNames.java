package ugoc.middle.abi;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.UnionType;

/** The two spellings of a type that end up in a program. Both are gc's, because programs can print both. */
public final class TypeNames {
    private final StringBuilder text = new StringBuilder();
    private final boolean exact;

    /** An unnamed interface can contain itself through a named one that it embeds. */
    private final List<InterfaceType> open = new ArrayList<>(0);

    private TypeNames(boolean exact) {
        this.exact = exact;
    }

    /** A spelling that only identical types share. The linker merges descriptors by it. */
    public static String identity(Type type) {
        return new TypeNames(true).write(type).text.toString();
    }

    /** The 32-bit hash in the descriptor of the type with this {@link #identity}. */
    public static long hash(String identity) {
        var checksum = new CRC32();
        checksum.update(identity.getBytes(StandardCharsets.UTF_8));
        return checksum.getValue();
    }

    /** What {@code reflect.Type.String} returns. */
    public static String display(Type type) {
        return new TypeNames(false).write(type).text.toString();
    }

    /** Type arguments in brackets. */
    public static String arguments(List<Type> arguments) {
        return "[" + list(arguments) + "]";
    }

    private static String list(List<Type> types) {
        return String.join(",", types.stream().map(TypeNames::identity).toList());
    }

    private TypeNames add(Object piece) {
        text.append(piece);
        return this;
    }

    private TypeNames write(Type type) {
        return switch (type) {
            case BasicType basic -> add(basic.canonical().name());
            case NamedType named -> named(named);
            case PointerType(Type element) -> add("*").write(element);
            case SliceType(Type element) -> add("[]").write(element);
            case ArrayType(long length, Type element) ->
                add("[").add(length).add("]").write(element);
            case MapType(Type key, Type element) ->
                add("map[").write(key).add("]").write(element);
            case ChannelType channel -> channel(channel);
            case Signature signature -> add("func").signature(signature);
            case StructType struct -> struct(struct);
            case InterfaceType methods -> methods(methods);
            case TypeParameter _, TupleType _, UnionType _ ->
                throw new IllegalArgumentException("no value has the type " + type + " at run time");
        };
    }

    private TypeNames named(NamedType named) {
        GoPackage owner = named.goPackage();
        if (owner != null) {
            add(exact ? Symbols.prefix(owner.path()) : owner.name()).add(".");
        }
        add(named.name());
        if (!named.allTypeArguments().isEmpty()) {
            boolean hasBoth = !named.outerTypeArguments().isEmpty()
                    && !named.typeArguments().isEmpty();
            add("[").add(list(named.outerTypeArguments())).add(hasBoth ? ";" : "");
            add(list(named.typeArguments())).add("]");
        }
        return exact && named.localIndex() != 0 ? add("·").add(named.localIndex()) : this;
    }

    private TypeNames channel(ChannelType channel) {
        return switch (channel.direction()) {
            case SEND -> add("chan<- ").write(channel.element());
            case RECEIVE -> add("<-chan ").write(channel.element());
            case BOTH ->
                channel.element() instanceof ChannelType inner && inner.direction() == ChannelType.Direction.RECEIVE
                        ? add("chan (").write(inner).add(")")
                        : add("chan ").write(channel.element());
        };
    }

    private TypeNames signature(Signature signature) {
        tuple(signature.parameters(), signature.variadic());
        return switch (signature.results().size()) {
            case 0 -> this;
            case 1 -> add(" ").write(signature.results().getFirst());
            default -> add(" ").tuple(signature.results(), false);
        };
    }

    private TypeNames tuple(List<Type> types, boolean variadic) {
        add("(");
        for (int i = 0; i < types.size(); i++) {
            add(i == 0 ? "" : ", ");
            if (variadic && i == types.size() - 1) {
                add("...").write(((SliceType) types.get(i).underlying()).element());
            } else {
                write(types.get(i));
            }
        }
        return add(")");
    }

    private TypeNames struct(StructType struct) {
        String separator = " ";
        add("struct {");
        for (Field field : struct.fields()) {
            add(separator);
            separator = "; ";
            if (!field.embedded() || (exact && !isNamedAfterItsType(field))) {
                boolean qualified = exact && !field.packagePath().isEmpty();
                add(qualified ? Symbols.member(field.packagePath(), field.name()) : field.name());
                add(field.embedded() ? " = " : " ");
            }
            write(field.type());
            if (field.tag().length() > 0) {
                add(" ").add(field.tag().toString());
            }
        }
        return add(struct.fields().isEmpty() ? "}" : " }");
    }

    /** Not so for a field embedded through an alias, nor for an instance, whose name has brackets. */
    private static boolean isNamedAfterItsType(Field field) {
        Type base = field.type() instanceof PointerType(Type element) ? element : field.type();
        return base instanceof NamedType named
                && named.name().equals(field.name())
                && named.allTypeArguments().isEmpty()
                && (field.isExported() || named.packagePath().equals(field.packagePath()));
    }

    private TypeNames methods(InterfaceType type) {
        int depth = open.indexOf(type);
        if (depth >= 0) {
            return add("@").add(depth);
        }
        open.add(type);
        String separator = " ";
        add("interface {");
        for (FunctionSymbol method : type.methods()) {
            add(separator);
            separator = "; ";
            GoPackage owner = method.goPackage();
            if (!method.isExported() && owner != null) {
                add(exact ? Symbols.prefix(owner.path()) : owner.name()).add(".");
            }
            add(method.name()).signature(method.signature());
        }
        open.removeLast();
        return add(type.methods().isEmpty() ? "}" : " }");
    }
}
