package ugoc.front.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Field;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Scope;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeName;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Variable;

/** Checks what function declarations, literals and types have in common: signatures and bodies. */
final class FunctionChecks {
    private final PackageCheck check;
    private final Set<Field> reversed = new HashSet<>();

    FunctionChecks(PackageCheck check) {
        this.check = check;
    }

    Operand literal(Expr.FuncLiteral literal, Surroundings outer) {
        Surroundings env = outer.innerBlock();
        Signature signature = signature(literal.type(), env);
        declareParameters(literal, literal.type(), signature, env.typeParameters(), null, env);
        // In `var f = func() { g(f) }`, the type of f must not wait for the body.
        check.agenda.whenResolved(() -> checkBody(literal, literal.body(), env));
        return Operand.value(literal, signature);
    }

    /** A function type, whose parameters are declared only to find those with the same name. */
    Signature functionType(Expr.FuncType type, Surroundings outer) {
        Signature signature = signature(type, outer);
        if (signature.names().size() > 1) {
            var scope = new Scope(null);
            variables(type.parameters(), signature.parameters(), scope);
            variables(type.results(), signature.results(), scope);
        }
        return signature;
    }

    Signature signature(Expr.FuncType type, Surroundings env) {
        List<String> names = new ArrayList<>();
        List<Type> parameters = types(type.parameters(), names, env);
        if (type.variadic()) {
            parameters.add(new SliceType(parameters.removeLast()));
        }
        List<Type> results = types(type.results(), names, env);
        return new Signature(List.of(), parameters, results, type.variadic(), names);
    }

    private List<Type> types(List<Field> fields, List<String> names, Surroundings env) {
        List<Type> types = new ArrayList<>();
        for (Field field : fields) {
            Type type = isReversed(field, env) ? reportReversed(field) : check.types.valueType(field.type(), env);
            for (int i = 0; i < Math.max(1, field.names().size()); i++) {
                types.add(type);
                names.add(field.names().isEmpty() ? "" : field.names().get(i).text());
            }
        }
        return types;
    }

    /** Whether a parameter is written as in C: {@code int count}. */
    private static boolean isReversed(Field field, Surroundings env) {
        return field.names().size() == 1
                && field.type() instanceof Expr.Name name
                && !name.isBlank()
                && env.scope().resolve(name.text()) == null
                && env.scope().resolve(field.names().getFirst().text()) instanceof TypeName type
                && type.goPackage() == null;
    }

    private Type reportReversed(Field field) {
        reversed.add(field);
        check.report.add(check.report
                .at(field.type(), "undefined: %s", field.type())
                .withHelp(check.report.format(
                        "the type comes after the name: %s %s",
                        field.type(), field.names().getFirst())));
        return BasicType.INVALID;
    }

    /** Declares the receiver, parameters and results of a declaration or literal in the scope of its body. */
    void declareParameters(
            Node function,
            Expr.FuncType type,
            Signature signature,
            List<TypeParameter> typeParameters,
            @Nullable Type receiverType,
            Surroundings env) {
        Variable receiver = null;
        if (function instanceof Decl.Func decl && decl.receiver() != null && receiverType != null) {
            receiver = variables(List.of(decl.receiver()), List.of(receiverType), env.scope())
                    .getFirst();
        }
        List<Variable> parameters = variables(type.parameters(), signature.parameters(), env.scope());
        List<Variable> results = variables(type.results(), signature.results(), env.scope());
        check.facts.functions.put(function, new FunctionInfo(signature, typeParameters, receiver, parameters, results));
    }

    private List<Variable> variables(List<Field> fields, List<Type> types, Scope scope) {
        List<Variable> variables = new ArrayList<>();
        for (Field field : fields) {
            if (field.names().isEmpty()) {
                variables.add(new Variable("", check.goPackage, field.start(), types.get(variables.size())));
            }
            for (Expr.Name name : reversed.contains(field) ? List.of((Expr.Name) field.type()) : field.names()) {
                var variable = new Variable(name.text(), check.goPackage, name.start(), types.get(variables.size()));
                check.declarations.declare(name, variable, scope);
                variables.add(variable);
            }
        }
        return List.copyOf(variables);
    }

    void checkBody(Node function, Stmt.Block body, Surroundings env) {
        FunctionInfo info = Objects.requireNonNull(check.facts.functions.get(function));
        check.statements.checkAll(body.statements(), env.inBodyOf(info));
        Set<Stmt> brokenOutOf = new Jumps(check).checkBody(body);
        if (!info.results().isEmpty() && !new Termination(check, brokenOutOf).terminates(body)) {
            check.report.add(check.report.at(new Span(body.end() - 1, body.end()), "missing return"));
        }
    }
}
