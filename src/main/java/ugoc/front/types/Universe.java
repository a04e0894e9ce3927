package ugoc.front.types;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The predeclared identifiers and package {@code unsafe}. All of it is complete and immutable, so threads share it. */
public final class Universe {
    public static final InterfaceType ANY = new InterfaceType(TypeSet.ALL);
    public static final NamedType ERROR = predeclared("error", new TypeSet(List.of(errorMethod()), null, false));
    public static final NamedType COMPARABLE = predeclared("comparable", new TypeSet(List.of(), null, true));
    public static final Nil NIL = new Nil();
    public static final ConstantSymbol IOTA = constant("iota", BasicType.UNTYPED_INT, Constant.of(0));
    public static final GoPackage UNSAFE = unsafePackage();

    private static final Scope SCOPE = universeScope();

    private Universe() {}

    /** A new scope directly inside the universe. */
    public static Scope newPackageScope() {
        return new Scope(SCOPE);
    }

    private static Scope universeScope() {
        var scope = new Scope(null);
        for (BasicType type : BasicType.ALL) {
            if (!type.isUntyped() && !type.equals(BasicType.INVALID) && !type.equals(BasicType.UNSAFE_POINTER)) {
                scope.declare(typeName(type.name(), null, type));
            }
        }
        scope.declare(typeName("any", null, ANY));
        scope.declare(ERROR.symbol());
        scope.declare(COMPARABLE.symbol());
        scope.declare(constant("true", BasicType.UNTYPED_BOOL, Constant.of(true)));
        scope.declare(constant("false", BasicType.UNTYPED_BOOL, Constant.of(false)));
        scope.declare(IOTA);
        scope.declare(NIL);
        for (Builtin.Kind kind : Builtin.Kind.values()) {
            if (!kind.isUnsafe()) {
                scope.declare(new Builtin(kind, null));
            }
        }
        return scope;
    }

    private static GoPackage unsafePackage() {
        var scope = new Scope(null);
        var unsafe = new GoPackage("unsafe", "unsafe", scope, Map.of());
        scope.declare(typeName("Pointer", unsafe, BasicType.UNSAFE_POINTER));
        for (Builtin.Kind kind : Builtin.Kind.values()) {
            if (kind.isUnsafe()) {
                scope.declare(new Builtin(kind, unsafe));
            }
        }
        return unsafe;
    }

    private static TypeName typeName(String name, @Nullable GoPackage goPackage, Type type) {
        return new TypeName(name, goPackage, Symbol.NO_POSITION, Lazy.of(List.of()), Lazy.of(type));
    }

    private static ConstantSymbol constant(String name, Type type, Constant value) {
        return new ConstantSymbol(name, null, Symbol.NO_POSITION, Lazy.of(new ConstantSymbol.Definition(type, value)));
    }

    private static FunctionSymbol errorMethod() {
        var signature = new Signature(List.of(), List.of(BasicType.STRING));
        return new FunctionSymbol("Error", null, Symbol.NO_POSITION, Lazy.of(signature));
    }

    private static NamedType predeclared(String name, TypeSet typeSet) {
        var definition = new Predeclared(List.of(), new InterfaceType(typeSet), List.of());
        var symbol =
                new TypeName(name, null, Symbol.NO_POSITION, self -> new NamedType(self, 0, List.of(), definition));
        var type = (NamedType) symbol.type();
        // Nothing may be left to compute once other threads can see the type.
        type.typeParameters();
        type.underlying();
        type.methods();
        return type;
    }

    private record Predeclared(List<TypeParameter> typeParameters, Type underlying, List<FunctionSymbol> methods)
            implements NamedType.Definition {}
}
