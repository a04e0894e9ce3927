package ugoc.middle.export;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Builtin;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Label;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
import ugoc.front.types.Nil;
import ugoc.front.types.PackageName;
import ugoc.front.types.PointerType;
import ugoc.front.types.Rational;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Term;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.UnionType;
import ugoc.front.types.Universe;
import ugoc.front.types.Variable;

/**
 * Encodes the declarations of a package, and any further types, constants and strings that its code needs. Each is
 * given a number, under which a {@link TypeReader} gives it back.
 */
public final class TypeWriter {
    private final GoPackage goPackage;
    private final Pool pool = new Pool();
    private final Map<String, Integer> strings = new HashMap<>();

    /** By identity, since identical types can be spelled differently: {@code []byte} and {@code []uint8}. */
    private final IdentityHashMap<Type, Integer> types = new IdentityHashMap<>();

    private final Map<Integer, Integer> localTypes = new TreeMap<>();
    private final Map<String, Integer> declarations = new TreeMap<>();

    /** Encodes all package-level declarations: generic and inlined code also reaches those that are not exported. */
    public TypeWriter(GoPackage goPackage) {
        this.goPackage = goPackage;
        pool.reserve();
        for (String name : new TreeSet<>(goPackage.names())) {
            declarations.put(name, declaration(Objects.requireNonNull(goPackage.lookup(name))));
        }
    }

    /** The export data, with everything that has been added so far. */
    public byte[] toByteArray() {
        var root = new Encoder().number(string(goPackage.path())).number(string(goPackage.name()));
        root.list(
                declarations.entrySet(),
                each -> root.number(string(each.getKey())).number(each.getValue()));
        root.list(localTypes.entrySet(), each -> root.number(each.getKey()).number(each.getValue()));
        pool.set(Tags.ROOT, root);
        return pool.toByteArray();
    }

    public int string(String text) {
        return strings.computeIfAbsent(text, _ -> pool.add(new Encoder().bytes(text.getBytes(StandardCharsets.UTF_8))));
    }

    public int constant(Constant constant) {
        var out = new Encoder();
        return pool.add(
                switch (constant) {
                    case Constant.BoolValue(boolean value) ->
                        out.choice(Tags.OfConstant.BOOL).flag(value);
                    case Constant.StringValue string ->
                        out.choice(Tags.OfConstant.STRING).bytes(string.bytes());
                    case Constant.IntegerValue(BigInteger value) ->
                        out.choice(Tags.OfConstant.INTEGER).bytes(value.toByteArray());
                    case Constant.FloatValue(Rational value) -> rational(out.choice(Tags.OfConstant.FLOAT), value);
                    case Constant.ComplexValue(Rational real, Rational imaginary) ->
                        rational(rational(out.choice(Tags.OfConstant.COMPLEX), real), imaginary);
                });
    }

    private static Encoder rational(Encoder out, Rational value) {
        return out.bytes(value.numerator().toByteArray())
                .bytes(value.denominator().toByteArray())
                .signed(value.exponent());
    }

    /** Any type at all: of this package or another, local to a function, or a type parameter. */
    public int type(Type type) {
        Integer known = types.get(type);
        if (known != null) {
            return known;
        }
        boolean declaredHere =
                switch (type) {
                    case NamedType named -> !named.isInstance() && goPackage.equals(named.goPackage());
                    case TypeParameter parameter ->
                        goPackage.equals(parameter.owner().goPackage());
                    default -> false;
                };
        // Every cycle among types passes through a declaration, so only these need their number in advance.
        int index = declaredHere ? pool.reserve() : pool.add(reference(type));
        types.put(type, index);
        if (declaredHere) {
            pool.set(
                    index,
                    type instanceof NamedType named ? definition(named, index) : definition((TypeParameter) type));
        }
        return index;
    }

    @SuppressWarnings("ReferenceEquality") // The predeclared any is told from interface{} only by identity.
    private Encoder reference(Type type) {
        var out = new Encoder();
        return switch (type) {
            case BasicType basic ->
                out.choice(Tags.OfType.BASIC)
                        .number(BasicType.ALL.stream()
                                .map(BasicType::name)
                                .toList()
                                .indexOf(basic.name()));
            case PointerType(Type element) -> out.choice(Tags.OfType.POINTER).number(type(element));
            case SliceType(Type element) -> out.choice(Tags.OfType.SLICE).number(type(element));
            case ArrayType(long length, Type element) ->
                out.choice(Tags.OfType.ARRAY).number(length).number(type(element));
            case MapType(Type key, Type element) ->
                out.choice(Tags.OfType.MAP).number(type(key)).number(type(element));
            case ChannelType(var direction, Type element) ->
                out.choice(Tags.OfType.CHANNEL).choice(direction).number(type(element));
            case TupleType(List<Type> elements) -> types(out.choice(Tags.OfType.TUPLE), elements);
            case UnionType(List<Term> terms) ->
                out.choice(Tags.OfType.UNION)
                        .list(terms, term -> out.flag(term.tilde()).number(type(term.type())));
            case StructType struct -> out.choice(Tags.OfType.STRUCT).list(struct.fields(), field -> field(out, field));
            case Signature signature -> {
                types(out.choice(Tags.OfType.SIGNATURE), signature.typeParameters());
                yield types(types(out, signature.parameters()), signature.results())
                        .flag(signature.variadic());
            }
            case InterfaceType iface when iface == Universe.ANY -> out.choice(Tags.OfType.ANY);
            case InterfaceType iface -> interfaceType(out.choice(Tags.OfType.INTERFACE), iface);
            case NamedType named when named.equals(Universe.ERROR) -> out.choice(Tags.OfType.ERROR);
            case NamedType named when named.equals(Universe.COMPARABLE) -> out.choice(Tags.OfType.COMPARABLE);
            case NamedType named
            when named.isInstance() -> {
                out.choice(Tags.OfType.INSTANCE).number(type(named.origin()));
                yield types(types(out, named.outerTypeArguments()), named.typeArguments());
            }
            case NamedType named -> name(out.choice(Tags.OfType.FOREIGN_NAMED), named.symbol());
            case TypeParameter parameter ->
                name(out.choice(Tags.OfType.FOREIGN_PARAMETER), parameter.owner())
                        .number(parameter.index());
        };
    }

    private Encoder types(Encoder out, List<? extends Type> list) {
        return out.list(list, each -> out.number(type(each)));
    }

    private void field(Encoder out, Field field) {
        out.number(string(field.name())).number(string(field.packagePath())).number(type(field.type()));
        out.flag(field.embedded()).bytes(field.tag().bytes());
    }

    @SuppressWarnings("ReferenceEquality")
    private Encoder interfaceType(Encoder out, InterfaceType iface) {
        out.list(
                iface.declaredMethods(),
                method -> out.number(string(method.name()))
                        .number(string(method.qualifier()))
                        .number(type(method.signature())));
        // The interface behind comparable has no syntax, but is identical to one that embeds it.
        List<Type> embedded =
                iface == Universe.COMPARABLE.underlying() ? List.of(Universe.COMPARABLE) : iface.embedded();
        return types(out, embedded).flag(iface.isImplicit());
    }

    /** How any package finds a declaration: by package and name or, for a local type, by its index. */
    private Encoder name(Encoder out, Symbol symbol) {
        int localIndex =
                symbol instanceof TypeName name && !name.isAlias() ? ((NamedType) name.type()).localIndex() : 0;
        if (localIndex > 0 && goPackage.equals(symbol.goPackage())) {
            type(symbol.type());
        }
        return out.number(string(symbol.packagePath()))
                .number(string(symbol.name()))
                .number(localIndex);
    }

    private Encoder definition(NamedType named, int index) {
        if (named.localIndex() > 0) {
            localTypes.put(named.localIndex(), index);
        }
        var out = new Encoder()
                .choice(Tags.OfType.OWN_NAMED)
                .number(string(named.name()))
                .number(named.localIndex());
        types(types(out, named.outerTypeParameters()), named.typeParameters()).number(type(named.underlying()));
        return out.list(
                named.methods(),
                method -> out.number(string(method.name()))
                        .flag(method.hasPointerReceiver())
                        .number(type(method.signature())));
    }

    private Encoder definition(TypeParameter parameter) {
        var out = new Encoder().choice(Tags.OfType.OWN_PARAMETER).number(string(parameter.name()));
        return name(out, parameter.owner()).number(parameter.index()).number(type(parameter.constraint()));
    }

    private int declaration(Symbol symbol) {
        var out = new Encoder().number(type(symbol.type()));
        return pool.add(
                switch (symbol) {
                    case ConstantSymbol constant ->
                        out.choice(Tags.OfDeclaration.CONSTANT).number(constant(constant.value()));
                    case Variable variable -> linkName(out.choice(Tags.OfDeclaration.VARIABLE), variable.linkName());
                    case FunctionSymbol function ->
                        linkName(out.choice(Tags.OfDeclaration.FUNCTION), function.linkName());
                    case TypeName alias
                    when alias.isAlias() -> types(out.choice(Tags.OfDeclaration.ALIAS), alias.aliasParameters());
                    case TypeName _ -> out.choice(Tags.OfDeclaration.TYPE);
                    case Builtin _, Label _, Nil _, PackageName _ ->
                        throw new IllegalArgumentException(symbol + " is not a declaration");
                });
    }

    private Encoder linkName(Encoder out, @Nullable String linkName) {
        return out.number(string(linkName == null ? "" : linkName));
    }
}
