package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Signature;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** {@code defer}, {@code go} and {@code recover}. The runtime's side of them is in docs/abi.md. */
final class DeferLowering {
    static final Signature PLAIN_FUNC = new Signature(List.of(), List.of());

    private final Frame frame;
    private @Nullable Value deferFrame;
    private @Nullable Value claim;

    DeferLowering(Frame frame) {
        this.frame = frame;
    }

    /** Each return must run the deferred functions, also one that comes before the first {@code defer}. */
    void prepare(Stmt.Block body) {
        if (frame.unit.usage.defers(body)) {
            deferFrame = frame.entry.emit(Op.DEFER_FRAME, BasicType.UNSAFE_POINTER);
        }
    }

    boolean hasAny() {
        return deferFrame != null;
    }

    /** Ends the entry block. */
    void enterBody(Block body) {
        Builder entry = frame.entry;
        if (deferFrame == null) {
            entry.jump(body);
            return;
        }
        Block recovered = entry.newBlock();
        frame.returns.leave(new Builder(frame.function, recovered).at(frame.code.location()));
        entry.branch(entry.emit(Op.CHECKPOINT, BasicType.BOOL, deferFrame), recovered, body);
    }

    void run(Builder code) {
        if (deferFrame != null) {
            code.perform(Op.RUN_DEFERS, deferFrame);
        }
    }

    /** The operand of {@link Op#RECOVER}. */
    Value claim() {
        DeferLowering owner = frame.owner.defers;
        if (owner.claim == null) {
            owner.claim = frame.owner.entry.emit(Op.CLAIM_RECOVER, BasicType.UNSAFE_POINTER);
        }
        return frame.closures.borrow(frame.owner, owner.claim);
    }

    void defer(Stmt.Defer statement) {
        Value function = postpone(statement.call(), statement);
        Value list = frame.closures.borrow(frame.owner, requireNonNull(frame.owner.defers.deferFrame));
        frame.at(statement).perform(Op.DEFER, list, function);
    }

    void go(Stmt.Go statement) {
        if (frame.unit.options.forbidsGoroutines()) {
            frame.unit.diagnostics.report(
                    Diagnostic.error(statement.span(), "cannot start a goroutine: the minimal runtime has no scheduler")
                            .withHelp("call the function directly, or build without --runtime=minimal"));
        }
        Value function = postpone(statement.call(), statement);
        frame.at(statement).perform(Op.GO, function);
    }

    /** Evaluates the operands of a call now, and gives a {@code func()} that makes it. */
    private Value postpone(Expr expr, Stmt statement) {
        var call = (Expr.Call) expr.unparen();
        frame.order.hoistOperands(call);
        PreparedCall invocation = frame.calls.prepare(call);
        Builder code = frame.at(statement);
        List<Value> operands = invocation.operands();
        if (invocation.type().equals(Tuples.NONE)) {
            if (invocation.op() == Op.CALL && operands.isEmpty()) {
                return code.emit(Op.FUNCTION, PLAIN_FUNC, invocation.attribute());
            }
            if (invocation.op() == Op.CALL_VALUE && operands.size() == 1) {
                return frame.convert(operands.getFirst(), PLAIN_FUNC);
            }
        }
        if (invocation.op() == Op.CALL_METHOD) {
            code.perform(Op.NIL_CHECK, operands.getFirst());
        }
        return wrap(invocation, statement);
    }

    private Value wrap(PreparedCall invocation, Stmt statement) {
        Frame wrapper = frame.closures.openWrapper(statement);
        var moved = new PreparedCall(
                invocation.op(),
                invocation.type(),
                invocation.attribute(),
                invocation.operands().stream()
                        .map(operand -> move(operand, wrapper))
                        .toList(),
                invocation.keptAlive().stream()
                        .map(pointer -> move(pointer, wrapper))
                        .toList());
        Value result = moved.emit(wrapper);
        if (moved.op().is(Property.CALLS)) {
            result.mark(Mark.FORWARDS_RECOVER);
        }
        wrapper.code.leave(List.of());
        wrapper.finish();
        return frame.closures.close(wrapper, PLAIN_FUNC, statement);
    }

    /** Makes an operand available in the wrapper. What is the same everywhere takes no room in the closure. */
    private Value move(Value operand, Frame wrapper) {
        if (CallLowering.isHiddenPointer(operand)) {
            return wrapper.convert(move(operand.operand(0), wrapper), operand.type());
        }
        return operand.op().is(Property.FIXED)
                ? wrapper.code.emit(operand.op(), operand.type(), operand.attribute())
                : wrapper.closures.borrow(frame, operand);
    }
}
