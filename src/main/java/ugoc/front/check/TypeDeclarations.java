package ugoc.front.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Lazy;
import ugoc.front.types.NamedType;
import ugoc.front.types.Scope;
import ugoc.front.types.StructType;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;
import ugoc.front.types.UnionType;

/** Checks type definitions, aliases and type parameter lists. */
final class TypeDeclarations {
    private final PackageCheck check;
    private final Map<Symbol, Declared> declared = new HashMap<>();

    TypeDeclarations(PackageCheck check) {
        this.check = check;
    }

    TypeName symbolFor(Decl.Type decl, Surroundings env) {
        var type = new Declared(decl, env);
        declared.put(type.symbol, type);
        return type.symbol;
    }

    /** Checks all of a declaration, whether or not anything has needed it yet. */
    void resolve(TypeName symbol) {
        Declared type = Objects.requireNonNull(declared.get(symbol));
        type.typeParameters().forEach(TypeParameter::constraint);
        symbol.type().underlying();
    }

    /** What an alias declared in this package is written to stand for; null for any other symbol. */
    @Nullable
    Expr aliasedExpression(Symbol symbol) {
        Declared type = declared.get(symbol);
        return type != null && type.decl.alias() ? type.decl.type() : null;
    }

    void addMethod(NamedType base, FunctionSymbol method) {
        Map<String, FunctionSymbol> methods = Objects.requireNonNull(declared.get(base.symbol())).methods;
        FunctionSymbol earlier = methods.putIfAbsent(method.name(), method);
        if (earlier != null) {
            check.report.add(check.report
                    .at(Reporter.spanOf(method), "method %s.%s already declared", base.name(), method)
                    .withNote(earlier.position(), "other declaration of " + earlier));
        }
    }

    /** Declares type parameters in the environment's scope. Their constraints are resolved on demand. */
    List<TypeParameter> typeParameters(List<ugoc.front.syntax.ast.Field> fields, Symbol owner, Surroundings env) {
        List<TypeParameter> parameters = new ArrayList<>();
        for (ugoc.front.syntax.ast.Field field : fields) {
            check.requireVersion(field, 18, "type parameter");
            Lazy<Type> constraint = Lazy.from(() -> constraint(field, env));
            for (Expr.Name name : field.names()) {
                var parameter = new TypeParameter(name.text(), owner, parameters.size(), constraint);
                parameters.add(parameter);
                check.instantiationGraph.declare(parameter, name);
                bind(name, parameter, env.scope());
            }
        }
        return parameters;
    }

    /** Makes a name stand for a type parameter. */
    void bind(Expr.Name name, Type parameter, Scope scope) {
        check.declarations.declare(
                name, new TypeName(name.text(), check.goPackage, name.start(), _ -> parameter), scope);
    }

    private Type constraint(ugoc.front.syntax.ast.Field field, Surroundings env) {
        Symbol first =
                Objects.requireNonNull(check.facts.definitions.get(field.names().getFirst()));
        return check.agenda.resolve(first, BasicType.INVALID, () -> check.interfaces.constraint(field.type(), env));
    }

    /** One declaration, which answers for the parts of its type as they are asked for. */
    private final class Declared implements NamedType.Definition {
        final Decl.Type decl;
        final TypeName symbol;
        final Map<String, FunctionSymbol> methods = new LinkedHashMap<>();
        private final Surroundings env;
        private final Lazy<List<TypeParameter>> typeParameters = Lazy.from(this::declareTypeParameters);

        Declared(Decl.Type decl, Surroundings outer) {
            this.decl = decl;
            this.env = outer.innerBlock();
            Expr.Name name = decl.name();
            this.symbol = decl.alias()
                    ? new TypeName(name.text(), check.goPackage, name.start(), typeParameters, Lazy.from(this::aliased))
                    : new TypeName(name.text(), check.goPackage, name.start(), this::define);
        }

        private Type define(TypeName self) {
            int localIndex = env.function() == null ? 0 : check.facts.localTypes.size() + 1;
            var type = new NamedType(self, localIndex, env.typeParameters(), this);
            if (localIndex > 0) {
                check.facts.localTypes.put(localIndex, type);
            }
            return type;
        }

        private List<TypeParameter> declareTypeParameters() {
            return TypeDeclarations.this.typeParameters(decl.typeParameters(), symbol, env);
        }

        @Override
        public List<TypeParameter> typeParameters() {
            return typeParameters.get();
        }

        @Override
        public List<FunctionSymbol> methods() {
            return List.copyOf(methods.values());
        }

        private Type aliased() {
            return check.agenda.resolve(symbol, BasicType.INVALID, () -> {
                boolean generic = !typeParameters().isEmpty();
                check.requireVersion(decl, generic ? 23 : 9, generic ? "generic type alias" : "type alias");
                Type type = check.types.type(decl.type(), env);
                return type instanceof TypeParameter parameter
                                && typeParameters().contains(parameter)
                        ? check.report.invalidType(
                                decl.type(), "cannot use type parameter declared in alias declaration as RHS")
                        : type;
            });
        }

        @Override
        public Type underlying() {
            return check.agenda.resolve(symbol, BasicType.INVALID, () -> {
                typeParameters();
                Type type = check.types.type(decl.type(), env);
                if (type instanceof TypeParameter) {
                    return check.report.invalidType(
                            decl.type(), "cannot use a type parameter as RHS in type declaration");
                }
                resolveContents(type, new HashSet<>());
                check.agenda.whenResolved(this::checkMethodNames);
                return type.underlying();
            });
        }

        /**
         * Resolves the types that a value of this one holds directly, rather than through a reference. If it holds
         * itself, and so would be infinite, that shows as a cycle.
         */
        private void resolveContents(Type type, Set<Type> seen) {
            switch (type) {
                case NamedType named
                when named.isInstance() -> {
                    if (seen.add(named)) {
                        resolveContents(named.underlying(), seen);
                    }
                }
                case NamedType named when check.goPackage.equals(named.goPackage()) -> named.underlying();
                case InterfaceType iface -> iface.embedded().forEach(each -> resolveContents(each, seen));
                case ArrayType _, StructType _, UnionType _ ->
                    Types.components(type).forEach(each -> resolveContents(each, seen));
                default -> {}
            }
        }

        private void checkMethodNames() {
            if (!methods.isEmpty() && symbol.type().underlying() instanceof StructType struct) {
                for (Field field : struct.fields()) {
                    FunctionSymbol method = methods.get(field.name());
                    if (method != null && method.qualifier().equals(field.packagePath())) {
                        check.report.error(method, "field and method with the same name %s", method);
                    }
                }
            }
        }
    }
}
