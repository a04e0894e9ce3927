package ugoc.front.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Span;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Symbol;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;

/** Checks everything that pairs a list of values with a list of places: assignments, declarations and returns. */
final class Assignments {
    private final PackageCheck check;

    Assignments(PackageCheck check) {
        this.check = check;
    }

    void assign(Stmt.Assign assign, Surroundings env) {
        List<Operand> targets =
                assign.targets().stream().map(target -> target(target, env)).toList();
        List<Operand> values = valuesFor(assign.targets(), assign.values(), env);
        for (int i = 0; i < targets.size(); i++) {
            store(targets.get(i), values.get(i), "assignment");
        }
    }

    /** Evaluates the left side of an assignment. The blank identifier is a place with no value. */
    Operand target(Expr expr, Surroundings env) {
        if (!(expr.unparen() instanceof Expr.Name name)) {
            return requireAssignable(check.expressions.value(expr, env));
        }
        if (name.isBlank()) {
            return Operand.noValue(expr);
        }
        Operand operand = check.identifiers.target(name, env);
        for (Expr part = expr; part instanceof Expr.Paren paren; part = paren.inner()) {
            check.expressions.record(operand.at(paren));
        }
        return requireAssignable(operand);
    }

    Operand requireAssignable(Operand target) {
        if (target.isInvalid() || target.mode() == Mode.VARIABLE || target.mode() == Mode.MAP_INDEX) {
            return target;
        }
        if (target.expr() instanceof Expr.Selector selector
                && check.facts.modeOf(selector.operand()) == Mode.MAP_INDEX) {
            check.report.add(check.report
                    .at(selector, "cannot assign to struct field %s in map", selector)
                    .withHelp("copy the element to a variable, change that, and store it back"));
            return Operand.invalid(selector);
        }
        return check.report.invalid(
                target.expr(),
                check.advice.toAssign(target),
                "cannot assign to %s (neither addressable nor a map index expression)",
                target.expr());
    }

    void store(Operand target, Operand value, String context) {
        if (target.mode() == Mode.NO_VALUE) {
            check.assignability.assignDefault(value, context);
        } else if (!target.isInvalid()
                && check.assignability.assign(value, target.type(), context).isInvalid()) {
            // The variable may well be used once the value is mended.
            Symbol symbol = check.identifiers.symbolOf(target.expr());
            if (symbol != null) {
                check.usage.markUsed(symbol);
            }
        }
    }

    /** Checks the values of a {@code var} declaration, and gives the type of each variable. */
    List<Type> initialize(List<Expr.Name> names, @Nullable Type declared, List<Expr> exprs, Surroundings env) {
        List<Type> types = new ArrayList<>();
        for (Operand value : valuesFor(names, exprs, env)) {
            if (declared == null) {
                types.add(check.assignability
                        .assignDefault(value, "variable declaration")
                        .type());
            } else {
                check.assignability.assign(value, declared, "variable declaration");
                types.add(declared);
            }
        }
        return types;
    }

    /** {@code a, b := x, y} declares the names that are new to the block, and assigns to the others. */
    void define(Stmt.Define define, Surroundings env) {
        List<Operand> values = valuesFor(define.targets(), define.values(), env);
        Set<String> seen = new HashSet<>();
        List<Runnable> declarations = new ArrayList<>();
        boolean needsNewName = true;
        for (int i = 0; i < values.size(); i++) {
            Expr target = define.targets().get(i);
            if (!(target instanceof Expr.Name name)) {
                check.expressions.discard(target, env);
                check.report.error(target, "non-name %s on left side of :=", target);
                needsNewName = false;
            } else if (!name.isBlank() && !seen.add(name.text())) {
                check.report.error(name, "%s repeated on left side of :=", name);
                needsNewName = false;
            } else if (env.scope().lookup(name.text()) != null) {
                store(target(name, env), values.get(i), "assignment");
            } else {
                Type type = check.assignability
                        .assignDefault(values.get(i), "assignment")
                        .type();
                declarations.add(() -> check.declarations.declareVariable(name, type, env.scope()));
                needsNewName &= name.isBlank();
            }
        }
        declarations.forEach(Runnable::run);
        if (needsNewName) {
            check.report.add(check.report
                    .at(new Span(define.position(), define.position() + 2), "no new variables on left side of :=")
                    .withHelp("use = to assign to variables that exist"));
        }
    }

    /** One value for each target. They are all invalid if the counts differ. */
    private List<Operand> valuesFor(List<? extends Expr> targets, List<Expr> exprs, Surroundings env) {
        List<Operand> values = check.expressions.values(exprs, env);
        if (values.size() == targets.size()) {
            return values;
        }
        Operand first = values.getFirst();
        if (targets.size() == 2
                && values.size() == 1
                && (first.mode() == Mode.MAP_INDEX || first.mode() == Mode.COMMA_OK)) {
            check.facts.commaOk.add(first.expr().unparen());
            return List.of(first, Operand.value(first.expr(), BasicType.UNTYPED_BOOL));
        }
        if (values.stream().noneMatch(Operand::isInvalid)) {
            String source = exprs.size() == 1
                            && first.expr().unparen() instanceof Expr.Call call
                            && !check.statements.isConversion(call)
                    ? check.report.format("%s returns ", call.callee())
                    : "";
            check.report.error(
                    targets.getFirst(),
                    "assignment mismatch: %s but %s%s",
                    Reporter.count(targets.size(), "variable"),
                    source,
                    Reporter.count(values.size(), "value"));
        }
        return Collections.nCopies(targets.size(), Operand.invalid(first.expr()));
    }

    void returnValues(Stmt.Return statement, Surroundings env) {
        List<Variable> results = Objects.requireNonNull(env.function()).results();
        if (statement.results().isEmpty()
                && (results.isEmpty() || !results.getFirst().name().isEmpty())) {
            checkBareReturn(statement, results, env);
            return;
        }
        List<Operand> values = check.expressions.values(statement.results(), env);
        if (values.size() == results.size()) {
            for (int i = 0; i < values.size(); i++) {
                check.assignability.assign(values.get(i), results.get(i).type(), "return statement");
            }
        } else if (values.stream().noneMatch(Operand::isInvalid)) {
            boolean tooMany = values.size() > results.size();
            check.report.error(
                    values.isEmpty()
                            ? statement
                            : values.get(tooMany ? results.size() : values.size() - 1)
                                    .expr(),
                    "%s return values\nhave %s\nwant %s",
                    tooMany ? "too many" : "not enough",
                    Calls.typesOf(values),
                    new TupleType(results.stream().map(Variable::type).toList()));
        }
    }

    private void checkBareReturn(Stmt.Return statement, List<Variable> results, Surroundings env) {
        for (Variable result : results) {
            Symbol visible = env.scope().resolve(result.name());
            if (visible != null && !visible.equals(result) && !results.contains(visible)) {
                check.report.add(check.report
                        .at(statement, "result parameter %s not in scope at return", result)
                        .withNote(visible.position(), "inner declaration of " + visible));
            }
        }
    }
}
