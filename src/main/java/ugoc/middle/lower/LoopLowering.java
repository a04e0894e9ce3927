package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** {@code for} with a condition or three clauses, and the counting loop that others are built on. */
final class LoopLowering {
    /** Fills the body of a counting loop. {@code done} is after the loop, and {@code next} starts another round. */
    interface Body {
        void lower(Value index, Block done, Block next);
    }

    private final Frame frame;

    LoopLowering(Frame frame) {
        this.frame = frame;
    }

    /** Counts from zero up to a limit of any integer type. */
    void count(Value limit, Body body) {
        Builder code = frame.code;
        Location location = code.location();
        Type type = limit.type();
        Block head = code.newBlock();
        Block start = code.newBlock();
        Block next = code.newBlock();
        Block done = code.newBlock();
        Value zero = code.integer(type, 0);
        frame.fallInto(head);
        Value index = code.phi(type, zero);
        code.branch(code.emit(Op.LESS, BasicType.BOOL, index, limit), start, done);
        code.enter(start);
        body.lower(index, done, next);
        frame.fallInto(next);
        index.operands().add(code.at(location).emit(Op.ADD, type, index, code.integer(type, 1)));
        code.jump(head);
        code.enter(done);
    }

    /**
     * Lowers {@code for init; condition; post { body }}.
     *
     * <p>Each iteration has its own copy of the variables that {@code init} declares, but only one that is shared can
     * tell. Its value is then handed on through the first copy, and the post statement moves to the top, where it works
     * on the new one:
     *
     * <pre>{@code
     * init; first := true
     * head: i := i0; if !first { post }; first = false
     *       if !condition { goto done }
     *       body
     * next: i0 = i; goto head
     * }</pre>
     */
    void lower(Stmt.For loop, String label) {
        Builder code = frame.code;
        frame.statements.lower(loop.init());
        List<Variable> copied = variablesToCopy(loop);
        List<Value> carriers = copied.stream().map(frame.variables::addressOf).toList();
        Value isFirst = copied.isEmpty() || loop.post() == null ? null : frame.spill(code.bool(true));

        Block head = code.newBlock();
        Block body = code.newBlock();
        Block next = code.newBlock();
        Block done = code.newBlock();
        frame.fallInto(head);
        for (int i = 0; i < copied.size(); i++) {
            code.store(frame.variables.declare(copied.get(i)), frame.load(carriers.get(i)));
        }
        if (isFirst != null) {
            postUnlessFirst(loop, isFirst);
        }
        if (loop.condition() == null) {
            code.jump(body);
        } else {
            frame.at(loop.condition());
            frame.operators.branch(loop.condition(), body, done);
        }

        code.enter(body);
        frame.calls.inLoop(loop.condition(), () -> frame.jumps.loopBody(label, done, next, loop.body()));
        frame.fallInto(next);
        frame.at(loop);
        for (int i = 0; i < copied.size(); i++) {
            code.store(carriers.get(i), frame.load(frame.variables.addressOf(copied.get(i))));
        }
        if (isFirst == null) {
            frame.statements.lower(loop.post());
        }
        code.jump(head);
        code.enter(done);
    }

    private void postUnlessFirst(Stmt.For loop, Value isFirst) {
        Builder code = frame.code;
        Block post = code.newBlock();
        Block rest = code.newBlock();
        code.branch(frame.load(isFirst), rest, post);
        code.enter(post);
        frame.statements.lower(loop.post());
        frame.fallInto(rest);
        code.store(isFirst, code.bool(false));
    }

    private List<Variable> variablesToCopy(Stmt.For loop) {
        List<Variable> variables = new ArrayList<>(0);
        if (loop.init() instanceof Stmt.Define define) {
            for (Expr target : define.targets()) {
                Variable variable = frame.variables.definedBy(target);
                if (variable != null
                        && frame.unit.usage.isShared(variable)
                        && frame.meanings.hasPerIterationVariables(loop)) {
                    variables.add(variable);
                }
            }
        }
        return variables;
    }
}
