package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * One loop over an iterator function. Its body becomes the {@code yield} function, and a state variable catches an
 * iterator that calls it when it must not. Once both are inlined, the states are constants and the checks fold away.
 *
 * <pre>{@code
 * state, exit := READY, 0
 * iterator(func(x T) bool {
 *     old := state; state = RUNNING
 *     if old != READY { panic }
 *     body                            // a jump out is: exit = n; state = DONE; return false
 *     state = READY; return true      // and so is continue
 * })
 * if state == RUNNING { panic }       // the iterator recovered a panic of the body
 * state = EXHAUSTED
 * if exit == n { the jump }
 * }</pre>
 */
final class RangeFunction {
    /** In the order of {@code RF_State} in package internal/abi, by which the runtime picks its message. */
    private enum State {
        DONE,
        READY,
        RUNNING,
        EXHAUSTED,
        MISSING_PANIC
    }

    private final Frame outer;
    private final Stmt.Range loop;
    private final Value iterator;
    private final Type yieldType;
    private final Frame body;
    private final Value state;
    private final JumpLowering.Target done;

    /** Where the body's jumps lead, other than to the end of the loop. They are numbered from 1. */
    private final List<JumpLowering.Target> exits = new ArrayList<>();

    private @Nullable Value exit;

    RangeFunction(Frame outer, Stmt.Range loop, Value iterator) {
        this.outer = outer;
        this.loop = loop;
        this.iterator = iterator;
        this.yieldType = CoreTypes.signature(iterator.type()).parameters().getFirst();
        this.body = outer.closures.openLoopBody(CoreTypes.signature(yieldType), loop);
        this.state = outer.spill(constant(outer, State.READY));
        this.done = new JumpLowering.Target(outer, outer.code.newBlock());
    }

    void lower(String label) {
        lowerBody(label);
        Value yield = outer.closures.close(body, CoreTypes.of(yieldType), loop);
        Builder code = outer.code;
        code.emit(Op.CALL_VALUE, Tuples.NONE, iterator, outer.convert(yield, yieldType));

        Value isRunning = code.emit(Op.EQUAL, BasicType.BOOL, outer.load(state), constant(outer, State.RUNNING));
        outer.exitIf(isRunning, () -> code.perform(Op.PANIC_RANGE, constant(outer, State.MISSING_PANIC)));
        code.store(state, constant(outer, State.EXHAUSTED));
        for (int i = 0; i < exits.size(); i++) {
            JumpLowering.Target target = exits.get(i);
            Value isTaken = code.emit(Op.EQUAL, BasicType.BOOL, outer.load(requireNonNull(exit)), code.integer(i + 1));
            outer.exitIf(isTaken, () -> outer.jumps.jump(target));
        }
        outer.fallInto(done.block());
    }

    private void lowerBody(String label) {
        Builder code = body.code;
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < body.function.parameters().size(); i++) {
            values.add(body.entry.parameter(i));
        }
        Value old = body.load(body.closures.borrow(outer, state));
        setState(State.RUNNING);
        Value isMisused = code.emit(Op.NOT_EQUAL, BasicType.BOOL, old, constant(body, State.READY));
        body.exitIf(isMisused, () -> code.perform(Op.PANIC_RANGE, old));

        Ranges.bind(body, loop, values);
        Block next = code.newBlock();
        body.jumps.setLoop(this);
        body.jumps.within(
                new JumpLowering.Enclosing(label, true, done, new JumpLowering.Target(body, next)),
                loop.body(),
                loop.body().statements());
        body.fallInto(next);
        code.at(body.unit.locate(loop.end() - 1));
        leave(State.READY);
        body.finish();
    }

    /** Ends the body's current block with a jump to a target outside it. */
    void leaveFor(JumpLowering.Target target) {
        if (!target.equals(done)) {
            if (exit == null) {
                exit = outer.code.allocate(BasicType.INT);
            }
            if (!exits.contains(target)) {
                exits.add(target);
            }
            body.code.store(body.closures.borrow(outer, exit), body.code.integer(exits.indexOf(target) + 1));
        }
        leave(State.DONE);
    }

    private void leave(State last) {
        setState(last);
        Type bool = body.function.results().getFirst();
        body.code.leave(List.of(body.code.constant(bool, Constant.of(last == State.READY))));
    }

    private void setState(State next) {
        body.code.store(body.closures.borrow(outer, state), constant(body, next));
    }

    private static Value constant(Frame frame, State state) {
        return frame.code.integer(state.ordinal());
    }
}
