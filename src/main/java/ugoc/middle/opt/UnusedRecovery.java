package ugoc.middle.opt;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Removes the machinery of {@code recover} where no function can use it: the checkpoint of a function whose deferred
 * calls never recover, as with {@code defer mu.Unlock()}, and the forwarding in a wrapper around such a call.
 *
 * <p>A callee that is not known, or whose own turn has not ended, is taken to recover. The checkpoint only becomes
 * false: {@link Folding} must then remove its block, after which {@link Promotion} can take the results out of memory.
 */
final class UnusedRecovery {
    private UnusedRecovery() {}

    /** Also sets the function's {@link Trait#MAY_RECOVER}. */
    static void run(Function function, Predicate<FunctionRef> mayRecover) {
        Value checkpoint = null;
        boolean needsCheckpoint = false;
        boolean recovers = false;
        for (Value value : function.values()) {
            if (value.is(Mark.FORWARDS_RECOVER) && value.op() == Op.CALL && !mayRecover.test(value.function())) {
                value.unmark(Mark.FORWARDS_RECOVER);
            }
            recovers |= value.is(Mark.FORWARDS_RECOVER) || value.op() == Op.CLAIM_RECOVER;
            switch (value.op()) {
                case CHECKPOINT -> checkpoint = value;
                case RUN_DEFERS -> {}
                case DEFER -> {
                    Value deferred = Folding.withoutRenaming(value.operand(1));
                    boolean isKnown = deferred.op() == Op.CLOSURE || deferred.op() == Op.FUNCTION;
                    needsCheckpoint |= !isKnown || mayRecover.test(deferred.function());
                }
                // The body of a range-over-func loop has the frame, and may defer anything.
                default -> {
                    for (Value operand : value.operands()) {
                        needsCheckpoint |= operand.op() == Op.DEFER_FRAME;
                    }
                }
            }
        }
        if (checkpoint != null && !needsCheckpoint) {
            checkpoint.become(Op.ZERO, Attribute.NONE, List.of());
        }
        if (recovers) {
            function.traits().add(Trait.MAY_RECOVER);
        } else {
            function.traits().remove(Trait.MAY_RECOVER);
        }
    }

    /** The block where the function goes on after a recovery, if it has one. */
    static @Nullable Block block(Function function) {
        for (Block block : function.blocks()) {
            Value terminator = block.terminator();
            if (terminator.op() == Op.BRANCH && terminator.operand(0).op() == Op.CHECKPOINT) {
                return block.successors().getFirst();
            }
        }
        return null;
    }
}
