package ugoc.front.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Lazy;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.Symbol;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.TypeParameter;

/** A function or method declaration, on its way from a name to a checked body. */
final class DeclaredFunction {
    /** A receiver as written: {@code *base[parameters]}. */
    private record Receiver(boolean pointer, Expr base, List<Expr> parameters) {
        static Receiver of(Expr type) {
            Expr inner =
                    type.unparen() instanceof Expr.Star star ? star.operand().unparen() : type.unparen();
            boolean pointer = type.unparen() instanceof Expr.Star;
            return inner instanceof Expr.Index index
                    ? new Receiver(pointer, index.operand().unparen(), index.indices())
                    : new Receiver(pointer, inner, List.of());
        }
    }

    private static final Signature INVALID_SIGNATURE = new Signature(List.of(), List.of(BasicType.INVALID));

    private final PackageCheck check;
    private final Decl.Func decl;
    private final Surroundings env;
    private final Lazy<Signature> signature = Lazy.from(this::resolveSignature);
    private @Nullable FunctionSymbol symbol;

    DeclaredFunction(PackageCheck check, Decl.Func decl, Surroundings fileEnv) {
        this.check = check;
        this.decl = decl;
        this.env = fileEnv.innerBlock();
    }

    FunctionSymbol declareFunction() {
        return define(new FunctionSymbol(
                decl.name().text(), check.goPackage, decl.name().start(), signature));
    }

    /**
     * Adds the method to its type. That must happen before any type is resolved, so aliases are followed by their
     * spelling. Whatever is wrong with the receiver is reported with the signature.
     */
    void declareMethod() {
        Receiver receiver = Receiver.of(Objects.requireNonNull(decl.receiver()).type());
        boolean pointer = receiver.pointer();
        Set<Symbol> seen = new HashSet<>();
        while (receiver.base() instanceof Expr.Name name
                && check.packageScope.lookup(name.text()) instanceof TypeName base
                && seen.add(base)) {
            Expr aliased = check.typeDeclarations.aliasedExpression(base);
            if (aliased == null) {
                var named = (NamedType) base.type();
                var method = new FunctionSymbol(decl.name().text(), decl.name().start(), named, pointer, signature);
                if (!decl.name().isBlank()) {
                    check.typeDeclarations.addMethod(named, method);
                }
                define(method);
                return;
            }
            receiver = Receiver.of(aliased);
            pointer |= receiver.pointer();
        }
        declareFunction();
    }

    private FunctionSymbol define(FunctionSymbol function) {
        symbol = function;
        check.facts.definitions.put(decl.name(), function);
        check.initializationOrder.addFunction(function, env.references());
        return function;
    }

    void resolve() {
        Signature resolved = signature.get();
        String name = decl.name().text();
        if (decl.receiver() == null
                && (name.equals("init")
                        || (name.equals("main") && check.goPackage.name().equals("main")))) {
            if (resolved.isGeneric()) {
                check.report.error(decl.typeParameters().getFirst(), "func %s must have no type parameters", name);
            }
            if (!resolved.parameters().isEmpty() || !resolved.results().isEmpty()) {
                check.report.error(decl.name(), "func %s must have no arguments and no return values", name);
            }
        }
    }

    private Signature resolveSignature() {
        FunctionSymbol function = Objects.requireNonNull(symbol);
        return check.agenda.resolve(function, INVALID_SIGNATURE, () -> {
            Type receiverType = decl.receiver() == null
                    ? null
                    : receiverType(decl.receiver().type());
            List<TypeParameter> own = check.typeDeclarations.typeParameters(decl.typeParameters(), function, env);
            Signature plain = check.functions.signature(decl.type(), env);
            var result = new Signature(own, plain.parameters(), plain.results(), plain.variadic(), plain.names());
            NamedType base = function.receiverBase();
            List<TypeParameter> inScope = base == null ? own : base.typeParameters();
            check.agenda.whenResolved(() -> {
                // The constraints must be resolved before the parameters can hide any names from them.
                own.forEach(TypeParameter::constraint);
                check.functions.declareParameters(decl, decl.type(), result, inScope, receiverType, env);
            });
            return result;
        });
    }

    private Type receiverType(Expr expr) {
        Receiver receiver = Receiver.of(expr);
        Type type;
        if (receiver.parameters().isEmpty()) {
            type = check.types.type(expr, env);
        } else {
            Type base = bindTypeParameters(receiver);
            type = receiver.pointer() && base instanceof NamedType ? new PointerType(base) : base;
        }
        check.agenda.whenResolved(() -> checkReceiver(receiver, type instanceof PointerType(Type base) ? base : type));
        return type;
    }

    /** The names in {@code (l *List[T])} stand for the very type parameters that {@code List} was declared with. */
    private Type bindTypeParameters(Receiver receiver) {
        Operand base = check.types.genericType(receiver.base(), env);
        List<TypeParameter> parameters = check.types.typeParametersOf(base);
        int count = receiver.parameters().size();
        Type type = BasicType.INVALID;
        if (check.identifiers.symbolOf(receiver.base()) instanceof TypeName name
                && name.isAlias()
                && !base.isInvalid()) {
            check.report.error(receiver.base(), "cannot define new methods on generic alias type %s", name);
        } else if (parameters.size() == count && base.type() instanceof NamedType named) {
            type = named.instantiate(parameters);
        } else if (!base.isInvalid()) {
            String message = "receiver declares %s, but receiver base type declares %s";
            check.report.error(receiver.base(), message, Reporter.count(count, "type parameter"), parameters.size());
        }
        for (int i = 0; i < count; i++) {
            Expr parameter = receiver.parameters().get(i);
            if (parameter instanceof Expr.Name name) {
                check.typeDeclarations.bind(name, type instanceof NamedType ? parameters.get(i) : type, env.scope());
            } else {
                check.report.error(parameter, "receiver type parameter %s must be an identifier", parameter);
            }
        }
        return type;
    }

    private void checkReceiver(Receiver receiver, Type base) {
        Type underlying = base.underlying();
        if (underlying.equals(BasicType.INVALID)) {
            return;
        }
        Expr where = receiver.base();
        if (base instanceof BasicType
                || (base instanceof NamedType named && !check.goPackage.equals(named.goPackage()))) {
            check.report.error(where, "cannot define new methods on non-local type %s", base);
        } else if (!(base instanceof NamedType named)) {
            check.report.error(where, "invalid receiver type %s", base);
        } else if (named.isInstance() && receiver.parameters().isEmpty()) {
            check.report.error(where, "cannot define new methods on instantiated type %s", base);
        } else if (underlying instanceof PointerType
                || underlying instanceof InterfaceType
                || underlying.equals(BasicType.UNSAFE_POINTER)) {
            check.report.error(where, "invalid receiver type %s (pointer or interface type)", base);
        }
    }

    void checkBody() {
        if (decl.body() != null) {
            check.functions.checkBody(decl, decl.body(), env);
        } else if (signature.get().isGeneric()) {
            check.report.error(decl.name(), "generic function is missing function body");
        } else if (decl.receiver() == null && decl.name().text().equals("init")) {
            check.report.error(decl.name(), "func init must have a body");
        }
    }
}
