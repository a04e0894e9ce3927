package ugoc.front.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.Builtin;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Types;

/** Checks the types in statements. Where jumps may go is left to {@link Jumps}. */
final class Statements {
    private final PackageCheck check;

    Statements(PackageCheck check) {
        this.check = check;
    }

    void checkAll(List<Stmt> statements, Surroundings env) {
        for (Stmt statement : statements) {
            checkOne(statement, env);
        }
    }

    void checkOne(@Nullable Stmt statement, Surroundings env) {
        switch (statement) {
            case null -> {}
            case Stmt.Empty _, Stmt.Branch _ -> {}
            case Stmt.Expression expression -> expression(expression.expr(), env);
            case Stmt.Assign assign -> check.assignments.assign(assign, env);
            case Stmt.Define define -> check.assignments.define(define, env);
            case Stmt.Return exit -> check.assignments.returnValues(exit, env);
            case Stmt.OperatorAssign assign -> operatorAssign(assign, env);
            case Stmt.IncDec step -> incDec(step, env);
            case Stmt.Declaration declaration ->
                declaration.decls().forEach(decl -> check.declarations.local(decl, env));
            case Stmt.Labeled labeled -> checkOne(labeled.statement(), env);
            case Stmt.Block block -> checkAll(block.statements(), env.innerBlock());
            case Stmt.Send send -> send(send, env);
            case Stmt.Go go -> suspendedCall("go", go.call(), env);
            case Stmt.Defer defer -> suspendedCall("defer", defer.call(), env);
            case Stmt.If choice -> ifStatement(choice, env.innerBlock());
            case Stmt.For loop -> forStatement(loop, env.innerBlock());
            case Stmt.Range loop -> new RangeClauses(check).checkLoop(loop, env.innerBlock());
            case Stmt.Switch choice -> new Switches(check).expressionSwitch(choice, env.innerBlock());
            case Stmt.TypeSwitch choice -> new Switches(check).typeSwitch(choice, env.innerBlock());
            case Stmt.Select select -> new Switches(check).select(select, env);
        }
    }

    static boolean isReceive(Node node) {
        return node instanceof Expr.Unary unary && unary.operator() == UnaryOperator.RECEIVE;
    }

    boolean isConversion(Expr.Call call) {
        return check.facts.modeOf(call.callee()) == Mode.TYPE;
    }

    /** Whether the call may be made for its effect alone. */
    private boolean hasEffect(Expr.Call call) {
        Builtin.Kind builtin = check.identifiers.builtinOf(call.callee());
        return builtin == null ? !isConversion(call) : Builtins.isStatement(builtin);
    }

    private void expression(Expr expr, Surroundings env) {
        Operand operand = check.expressions.evaluate(expr, env);
        if (operand.isInvalid()
                || isReceive(expr.unparen())
                || (expr.unparen() instanceof Expr.Call call && hasEffect(call))) {
            return;
        }
        if (!check.expressions.requireSingle(operand).isInvalid()) {
            check.report.add(check.report.at(expr, "%s is not used", operand), check.advice.toUse(operand));
        }
    }

    private void suspendedCall(String keyword, Expr expr, Surroundings env) {
        Operand operand = check.expressions.evaluate(expr, env);
        if (expr instanceof Expr.Paren) {
            check.report.error(expr, "expression in %s must not be parenthesized", keyword);
        } else if (!(expr instanceof Expr.Call call)) {
            check.report.error(expr, "expression in %s must be function call", keyword);
        } else if (!operand.isInvalid() && !hasEffect(call)) {
            String fault = isConversion(call) ? "requires function call, not conversion" : "discards result of";
            check.report.error(expr, "%s %s %s", keyword, fault, operand);
        }
    }

    private void operatorAssign(Stmt.OperatorAssign assign, Surroundings env) {
        Operand target = check.expressions.value(assign.target(), env);
        Operand value = check.expressions.value(assign.value(), env);
        if (!check.operators.binary(assign, assign.operator(), target, value).isInvalid()) {
            check.assignments.requireAssignable(target);
        }
    }

    private void incDec(Stmt.IncDec step, Surroundings env) {
        Operand target = check.expressions.value(step.target(), env);
        if (target.isInvalid() || Types.isNumeric(target.type())) {
            check.assignments.requireAssignable(target);
        } else {
            String message = "invalid operation: %s%s (non-numeric type %s)";
            check.report.error(step.target(), message, step.target(), step.increment() ? "++" : "--", target.type());
        }
    }

    private void send(Stmt.Send send, Surroundings env) {
        Operand channel = check.expressions.value(send.channel(), env);
        Operand value = check.expressions.value(send.value(), env);
        if (!channel.isInvalid()) {
            check.assignability.assign(
                    value, check.operators.channelElement(channel, ChannelType.Direction.SEND), "send");
        }
    }

    private void ifStatement(Stmt.If choice, Surroundings env) {
        checkOne(choice.init(), env);
        condition("if", choice.condition(), env);
        checkOne(choice.then(), env);
        checkOne(choice.otherwise(), env);
    }

    private void forStatement(Stmt.For loop, Surroundings env) {
        checkOne(loop.init(), env);
        if (loop.condition() != null) {
            condition("for", loop.condition(), env);
        }
        if (loop.post() instanceof Stmt.Define define) {
            check.report.error(define, "cannot declare in post statement of for loop");
        } else {
            checkOne(loop.post(), env);
        }
        checkOne(loop.body(), env);
    }

    private void condition(String keyword, Expr expr, Surroundings env) {
        Operand condition = check.expressions.value(expr, env);
        if (condition.isInvalid() || Types.isBoolean(condition.type())) {
            check.untyped.toDefault(condition);
        } else {
            check.report.add(
                    check.report.at(expr, "non-boolean condition in %s statement", keyword),
                    check.advice.toTest(condition));
        }
    }
}
