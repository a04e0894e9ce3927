package ugoc.front.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Nil;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;

/** Checks the statements that have clauses: expression switches, type switches and selects. */
final class Switches {
    private final PackageCheck check;

    Switches(PackageCheck check) {
        this.check = check;
    }

    void expressionSwitch(Stmt.Switch choice, Surroundings env) {
        check.statements.checkOne(choice.init(), env);
        checkDefaults(
                choice.clauses().stream().filter(Stmt.CaseClause::isDefault).toList(), "switch");
        Operand tag = choice.tag() == null ? null : tag(choice.tag(), env);
        Map<TypedConstant, Expr> seen = new HashMap<>();
        for (Stmt.CaseClause clause : choice.clauses()) {
            for (Expr expr : clause.values()) {
                Operand value = caseValue(expr, tag == null ? Operand.value(expr, BasicType.BOOL) : tag, env);
                // Like gc, allow repeated booleans, which build configurations give rise to, and complex numbers.
                if (value.isConstant() && Types.isBasic(value.type(), BasicType::isOrdered)) {
                    Expr earlier = seen.putIfAbsent(TypedConstant.of(value), expr);
                    reportDuplicate(expr, earlier, "expression switch");
                }
            }
            check.statements.checkAll(clause.body(), env.innerBlock());
        }
    }

    private Operand tag(Expr expr, Surroundings env) {
        Operand tag = check.assignability.assignDefault(check.expressions.value(expr, env), "switch expression");
        return tag.isInvalid() || Types.isComparable(tag.type()) || Types.hasNil(tag.type())
                ? Operand.value(expr, tag.type())
                : check.report.invalid(expr, "cannot switch on %s", tag);
    }

    private Operand caseValue(Expr expr, Operand tag, Surroundings env) {
        Operand value = check.expressions.value(expr, env);
        if (value.isInvalid() || tag.isInvalid()) {
            return Operand.invalid(expr);
        }
        Operand typed = check.operators.match(value, tag).getFirst();
        return check.operators.binary(expr, BinaryOperator.EQUAL, typed, tag).isInvalid()
                ? Operand.invalid(expr)
                : typed;
    }

    void typeSwitch(Stmt.TypeSwitch choice, Surroundings env) {
        check.statements.checkOne(choice.init(), env);
        checkDefaults(
                choice.clauses().stream().filter(Stmt.CaseClause::isDefault).toList(), "switch");
        Operand subject = check.expressions.requireInterface(check.expressions.value(choice.subject(), env));
        Expr.Name binding = choice.binding();
        if (binding != null && binding.isBlank()) {
            check.report.error(binding, "no new variable on left side of :=");
        }
        Map<Type, Expr> seen = new HashMap<>();
        List<Variable> variables = new ArrayList<>();
        for (Stmt.CaseClause clause : choice.clauses()) {
            Type type = subject.type();
            for (Expr expr : clause.values()) {
                Type listed = caseType(expr, subject, env);
                if (!listed.equals(BasicType.INVALID)) {
                    reportDuplicate(expr, seen.putIfAbsent(listed, expr), "type switch");
                }
                if (clause.values().size() == 1 && !listed.equals(BasicType.UNTYPED_NIL)) {
                    type = listed;
                }
            }
            Surroundings inner = env.innerBlock();
            if (binding != null && !binding.isBlank()) {
                var variable = new Variable(binding.text(), check.goPackage, binding.start(), type);
                inner.scope().declare(variable);
                check.facts.clauseVariables.put(clause, variable);
                variables.add(variable);
            }
            check.statements.checkAll(clause.body(), inner);
        }
        if (binding != null && !subject.isInvalid()) {
            check.usage.expectUseOfAny(
                    new Variable(binding.text(), check.goPackage, binding.start(), subject.type()), variables);
        }
    }

    private Type caseType(Expr expr, Operand subject, Surroundings env) {
        if (expr.unparen() instanceof Expr.Name name && env.scope().resolve(name.text()) instanceof Nil) {
            return check.expressions.value(expr, env).type();
        }
        Type type = check.types.valueType(expr, env);
        String reason = subject.isInvalid() ? null : check.implementations.whyImpossible(type, subject.type());
        if (reason != null) {
            check.report.error(expr, "impossible type switch case: %s\n%s", expr, reason);
        }
        return type;
    }

    void select(Stmt.Select select, Surroundings env) {
        checkDefaults(
                select.clauses().stream()
                        .filter(clause -> clause.communication() == null)
                        .toList(),
                "select");
        for (Stmt.CommClause clause : select.clauses()) {
            Surroundings inner = env.innerBlock();
            Stmt communication = clause.communication();
            if (communication != null && !isCommunication(communication)) {
                check.report.error(communication, "select case must be receive, send or assign recv");
                continue;
            }
            check.statements.checkOne(communication, inner);
            check.statements.checkAll(clause.body(), inner);
        }
    }

    private static boolean isCommunication(Stmt statement) {
        List<Expr> values =
                switch (statement) {
                    case Stmt.Expression expression -> List.of(expression.expr());
                    case Stmt.Assign assign -> assign.values();
                    case Stmt.Define define -> define.values();
                    default -> List.of();
                };
        return statement instanceof Stmt.Send
                || (values.size() == 1 && Statements.isReceive(values.getFirst().unparen()));
    }

    private void checkDefaults(List<? extends Node> defaults, String statement) {
        for (Node extra : defaults.stream().skip(1).toList()) {
            check.report.add(check.report
                    .at(
                            new Span(extra.start(), extra.start() + "default".length()),
                            "multiple defaults in %s",
                            statement)
                    .withNote(defaults.getFirst().start(), "first default"));
        }
    }

    private void reportDuplicate(Expr expr, @Nullable Expr earlier, String statement) {
        if (earlier != null) {
            check.report.add(check.report
                    .at(expr, "duplicate case %s in %s", expr, statement)
                    .withNote(earlier.start(), "previous case"));
        }
    }
}
