package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.BasicType;
import ugoc.front.types.Signature;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;

/** Instantiates generic functions, and checks type arguments against their constraints. */
final class Generics {
    private final PackageCheck check;

    Generics(PackageCheck check) {
        this.check = check;
    }

    /** The types in the brackets; null if one has an error. */
    @Nullable
    List<Type> typeArguments(Expr.Index index, Surroundings env) {
        List<Type> types = index.indices().stream()
                .map(each -> check.types.valueType(each, env))
                .toList();
        return types.contains(BasicType.INVALID) ? null : types;
    }

    /** {@code f[A, B]}. With fewer arguments than parameters the function stays generic, for the rest to be inferred. */
    Operand applyTypeArguments(Operand function, Expr.Index index, Surroundings env) {
        check.requireVersion(index, 18, "function instantiation");
        List<Type> arguments = typeArguments(index, env);
        if (arguments == null) {
            return Operand.invalid(index);
        }
        int wanted = ((Signature) function.type()).typeParameters().size();
        if (arguments.size() > wanted) {
            String message = "got %s type arguments but %s has %s";
            return check.report.invalid(
                    index.indices().get(wanted),
                    message,
                    arguments.size(),
                    function.expr(),
                    Reporter.count(wanted, "type parameter"));
        }
        return arguments.size() < wanted ? function.at(index) : instantiate(function.at(index), arguments, index);
    }

    /** If the operand is a generic function, infers its type arguments from the type it is assigned to, if any. */
    Operand instantiateValue(Operand operand, @Nullable Type target) {
        if (!operand.isGenericFunction()) {
            return operand;
        }
        Expr expr = operand.expr();
        Signature wanted = target != null && target.coreType() instanceof Signature signature ? signature : null;
        if (wanted == null && writtenArguments(expr).isEmpty()) {
            return check.report.invalid(expr, "cannot use generic function %s without instantiation", expr);
        }
        var inference = new Inference(check, expr, "");
        Inference.Unknowns unknowns = inference.add((Signature) operand.type(), writtenTypes(expr));
        if (wanted != null) {
            check.requireVersion(expr, 21, "implicitly instantiated function in assignment");
            inference.pass(Operand.value(expr, unknowns.signature()), wanted);
        }
        return inference.solve() ? instantiate(operand, inference.argumentsFor(unknowns), expr) : Operand.invalid(expr);
    }

    /**
     * Infers, all together, the type arguments of a callee and of any generic functions passed to it. Gives the callee
     * and then the arguments, with none generic any more; null after an error.
     */
    @Nullable
    List<Operand> instantiateCall(Expr.Call call, Operand callee, List<Type> parameters, List<Operand> arguments) {
        var inference = new Inference(check, call, check.report.format("in call to %s, ", call.callee()));
        List<Operand> operands = new ArrayList<>(arguments);
        operands.addFirst(callee);
        Map<Integer, Inference.Unknowns> generic = new TreeMap<>();
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            if (operand.isGenericFunction()) {
                int since = i == 0 || !writtenArguments(operand.expr()).isEmpty() ? 18 : 21;
                check.requireVersion(operand.expr(), since, "implicit function instantiation");
                generic.put(i, inference.add((Signature) operand.type(), writtenTypes(operand.expr())));
            }
        }
        Inference.Unknowns ofCallee = generic.get(0);
        for (int i = 0; i < arguments.size(); i++) {
            Inference.Unknowns own = generic.get(i + 1);
            Operand argument = own == null
                    ? arguments.get(i)
                    : Operand.value(arguments.get(i).expr(), own.signature());
            inference.pass(
                    argument,
                    ofCallee == null ? parameters.get(i) : ofCallee.renaming().apply(parameters.get(i)));
        }
        if (!inference.solve()) {
            return null;
        }
        generic.forEach((i, unknowns) -> operands.set(
                i,
                instantiate(
                        operands.get(i),
                        inference.argumentsFor(unknowns),
                        operands.get(i).expr())));
        return operands;
    }

    private static List<Expr> writtenArguments(Expr function) {
        return function.unparen() instanceof Expr.Index index ? index.indices() : List.of();
    }

    private List<Type> writtenTypes(Expr function) {
        return writtenArguments(function).stream()
                .map(each -> Objects.requireNonNull(check.facts.expressions.get(each))
                        .type())
                .toList();
    }

    private Operand instantiate(Operand function, List<Type> arguments, Node use) {
        var generic = (Signature) function.type();
        verify(generic.typeParameters(), arguments, writtenArguments(function.expr()), use);
        check.facts.typeArguments.put(
                Objects.requireNonNull(Identifiers.nameOf(function.expr())), List.copyOf(arguments));
        Signature instance = generic.instantiate(arguments);
        Expr part = function.expr();
        while (part != null) {
            check.expressions.record(Operand.value(part, instance));
            part = switch (part) {
                case Expr.Paren paren -> paren.inner();
                case Expr.Index index -> index.operand();
                default -> null;
            };
        }
        return Operand.value(function.expr(), instance);
    }

    /** Checks that type arguments satisfy their constraints. The first few may be written out, for errors to point at. */
    void verify(List<TypeParameter> parameters, List<Type> arguments, List<Expr> written, Node use) {
        check.agenda.whenResolved(() -> {
            var substitution = new Substitution(parameters, arguments);
            for (int i = 0; i < parameters.size(); i++) {
                Node where = i < written.size() ? written.get(i) : use;
                Type constraint = substitution.apply(parameters.get(i).constraint());
                String fault = check.implementations.whyNotSatisfies(arguments.get(i), constraint, use);
                if (fault != null) {
                    check.report.error(where, "%s", fault);
                    return;
                }
                check.instantiationGraph.add(parameters.get(i), arguments.get(i), where);
            }
        });
    }
}
