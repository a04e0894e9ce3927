package ugoc.middle.export;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.ConstantSymbol;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Lazy;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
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

/** Decodes what a {@link TypeWriter} wrote, each entry when it is first asked for. */
public final class TypeReader {
    private final byte[] data;
    private final Function<String, GoPackage> packages;
    private final GoPackage goPackage;
    private final Lazy<Directory> directory;
    private final @Nullable Type[] types;
    private final @Nullable String[] strings;
    private final Map<String, Symbol> symbols = new HashMap<>();

    /** Which entries hold the declarations: the names are sorted, and the two lists are parallel. */
    private record Directory(List<Integer> names, List<Integer> declarations, Map<Integer, Integer> localTypes) {}

    /**
     * @param packages finds the packages that this one depends on, directly or not, by their own paths. It must give
     *     the same object each time, and is asked only when something from that package is needed.
     */
    public TypeReader(byte[] data, Function<String, GoPackage> packages) {
        this.data = data;
        this.packages = packages;
        this.types = new Type[Pool.size(data)];
        this.strings = new String[Pool.size(data)];
        Decoder root = Pool.open(data, Tags.ROOT);
        this.directory = Lazy.from(() -> readDirectory(root));
        this.goPackage = new GoPackage(string(root.index()), string(root.index()), new Members());
    }

    public GoPackage goPackage() {
        return goPackage;
    }

    public String string(int index) {
        String text = strings[index];
        if (text == null) {
            text = new String(Pool.open(data, index).bytes(), StandardCharsets.UTF_8);
            strings[index] = text;
        }
        return text;
    }

    public Constant constant(int index) {
        Decoder in = Pool.open(data, index);
        return switch (in.choice(Tags.OfConstant.values())) {
            case BOOL -> Constant.of(in.flag());
            case STRING -> Constant.StringValue.ofBytes(in.bytes());
            case INTEGER -> new Constant.IntegerValue(new BigInteger(in.bytes()));
            case FLOAT -> new Constant.FloatValue(rational(in));
            case COMPLEX -> new Constant.ComplexValue(rational(in), rational(in));
        };
    }

    private static Rational rational(Decoder in) {
        return Rational.of(new BigInteger(in.bytes()), new BigInteger(in.bytes()), in.signed());
    }

    public Type type(int index) {
        Type type = types[index];
        if (type == null) {
            type = readType(Pool.open(data, index));
            types[index] = type;
        }
        return type;
    }

    private Type readType(Decoder in) {
        return switch (in.choice(Tags.OfType.values())) {
            case BASIC -> BasicType.ALL.get(in.index());
            case ANY -> Universe.ANY;
            case ERROR -> Universe.ERROR;
            case COMPARABLE -> Universe.COMPARABLE;
            case POINTER -> new PointerType(type(in));
            case SLICE -> new SliceType(type(in));
            case ARRAY -> new ArrayType(in.number(), type(in));
            case MAP -> new MapType(type(in), type(in));
            case CHANNEL -> new ChannelType(in.choice(ChannelType.Direction.values()), type(in));
            case TUPLE -> new TupleType(types(in));
            case UNION -> new UnionType(in.list(() -> new Term(in.flag(), type(in))));
            case STRUCT ->
                new StructType(in.list(() -> new Field(
                        string(in), string(in), type(in), in.flag(), Constant.StringValue.ofBytes(in.bytes()))));
            case SIGNATURE ->
                new Signature(typeParameters(in.list(in::index)), types(in), types(in), in.flag(), List.of());
            case INTERFACE -> new InterfaceType(in.list(() -> interfaceMethod(in)), types(in), in.flag());
            case INSTANCE -> ((NamedType) type(in)).instantiate(types(in), types(in));
            case OWN_NAMED -> namedType(in);
            case FOREIGN_NAMED -> named(in).type();
            case OWN_PARAMETER -> new TypeParameter(string(in), named(in), in.index(), lazyType(in));
            case FOREIGN_PARAMETER -> typeParametersOf(named(in)).get(in.index());
        };
    }

    private Type type(Decoder in) {
        return type(in.index());
    }

    private String string(Decoder in) {
        return string(in.index());
    }

    private List<Type> types(Decoder in) {
        return in.list(() -> type(in));
    }

    private Lazy<Type> lazyType(Decoder in) {
        int index = in.index();
        return Lazy.from(() -> type(index));
    }

    private Lazy<Signature> lazySignature(int index) {
        return Lazy.from(() -> (Signature) type(index));
    }

    private List<TypeParameter> typeParameters(List<Integer> indices) {
        return indices.stream().map(index -> (TypeParameter) type(index)).toList();
    }

    private static List<TypeParameter> typeParametersOf(Symbol owner) {
        return switch (owner) {
            case FunctionSymbol function -> function.typeParameters();
            case TypeName alias when alias.isAlias() -> alias.aliasParameters();
            default -> ((NamedType) owner.type()).typeParameters();
        };
    }

    private FunctionSymbol interfaceMethod(Decoder in) {
        String name = string(in);
        String qualifier = string(in);
        // The package is part of a method's identity only if its name is not exported.
        GoPackage owner = qualifier.isEmpty() ? goPackage : packageAt(qualifier);
        return new FunctionSymbol(name, owner, Symbol.NO_POSITION, lazySignature(in.index()));
    }

    private GoPackage packageAt(String path) {
        return path.equals(goPackage.path()) ? goPackage : packages.apply(path);
    }

    private Symbol named(Decoder in) {
        GoPackage owner = packageAt(string(in));
        String name = string(in);
        int localIndex = in.index();
        Symbol symbol = localIndex > 0 ? owner.localType(localIndex).symbol() : owner.lookup(name);
        // A function called _ can own type parameters, but cannot be looked up.
        return symbol != null ? symbol : new Variable(name, owner, Symbol.NO_POSITION, BasicType.INVALID);
    }

    private Type namedType(Decoder in) {
        String name = string(in);
        int localIndex = in.index();
        List<TypeParameter> outer = typeParameters(in.list(in::index));
        return new TypeName(
                        name,
                        goPackage,
                        Symbol.NO_POSITION,
                        self -> new NamedType(self, localIndex, outer, new Definition(self, in)))
                .type();
    }

    /** The rest of a named type's entry, which is where cycles are, and so must wait. */
    private final class Definition implements NamedType.Definition {
        private final TypeName symbol;
        private final List<Integer> typeParameters;
        private final int underlying;
        private final Decoder methods;

        Definition(TypeName symbol, Decoder in) {
            this.symbol = symbol;
            this.typeParameters = in.list(in::index);
            this.underlying = in.index();
            this.methods = in;
        }

        @Override
        public List<TypeParameter> typeParameters() {
            return TypeReader.this.typeParameters(typeParameters);
        }

        @Override
        public Type underlying() {
            return type(underlying);
        }

        @Override
        public List<FunctionSymbol> methods() {
            var receiver = (NamedType) symbol.type();
            return methods.list(() -> new FunctionSymbol(
                    string(methods), Symbol.NO_POSITION, receiver, methods.flag(), lazySignature(methods.index())));
        }
    }

    private Symbol declaration(String name, Decoder in) {
        int typeIndex = in.index();
        Lazy<Type> type = Lazy.from(() -> type(typeIndex));
        return switch (in.choice(Tags.OfDeclaration.values())) {
            case TYPE -> ((NamedType) type.get()).symbol();
            case ALIAS ->
                new TypeName(
                        name, goPackage, Symbol.NO_POSITION, Lazy.from(() -> typeParameters(in.list(in::index))), type);
            case CONSTANT ->
                new ConstantSymbol(
                        name,
                        goPackage,
                        Symbol.NO_POSITION,
                        Lazy.from(() -> new ConstantSymbol.Definition(type.get(), constant(in.index()))));
            case VARIABLE -> {
                var variable = new Variable(name, goPackage, Symbol.NO_POSITION, type);
                variable.setLinkName(linkName(in));
                yield variable;
            }
            case FUNCTION -> {
                var function = new FunctionSymbol(name, goPackage, Symbol.NO_POSITION, lazySignature(typeIndex));
                function.setLinkName(linkName(in));
                yield function;
            }
        };
    }

    private @Nullable String linkName(Decoder in) {
        String name = string(in);
        return name.isEmpty() ? null : name;
    }

    private static Directory readDirectory(Decoder in) {
        var result = new Directory(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
        for (int left = in.index(); left > 0; left--) {
            result.names().add(in.index());
            result.declarations().add(in.index());
        }
        for (int left = in.index(); left > 0; left--) {
            result.localTypes().put(in.index(), in.index());
        }
        return result;
    }

    /** A view, so that a binary search decodes only the names that it looks at. */
    private final class DeclaredNames extends AbstractList<String> implements RandomAccess {
        private final List<Integer> indices = directory.get().names();

        @Override
        public String get(int position) {
            return string(indices.get(position));
        }

        @Override
        public int size() {
            return indices.size();
        }
    }

    private final class Members implements GoPackage.Members {
        @Override
        public @Nullable Symbol lookup(String name) {
            Symbol symbol = symbols.get(name);
            if (symbol != null) {
                return symbol;
            }
            int position = Collections.binarySearch(names(), name);
            if (position < 0) {
                return null;
            }
            symbol = declaration(
                    name, Pool.open(data, directory.get().declarations().get(position)));
            symbols.put(name, symbol);
            return symbol;
        }

        @Override
        public List<String> names() {
            return new DeclaredNames();
        }

        @Override
        public NamedType localType(int index) {
            return (NamedType)
                    type(Objects.requireNonNull(directory.get().localTypes().get(index)));
        }
    }
}
