package ugoc.middle.expand;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Finds the returns at which it is certain which deferred calls are pending, so that they can be made directly. */
final class PendingDefers {
    /** Each return gets a copy of each call, which LLVM may then inline. */
    private static final int MOST_COPIES = 16;

    private final Map<Value, List<Value>> known = new HashMap<>();

    PendingDefers(Function function) {
        if (function.contains(Op.DEFER_FRAME)) {
            search(function);
        }
    }

    /** The func values that a {@link Op#RUN_DEFERS} calls, in that order. */
    Optional<List<Value>> at(Value run) {
        return Optional.ofNullable(known.get(run));
    }

    private void search(Function function) {
        var blocks = new HashMap<Value, Block>();
        var defers = new ArrayList<Value>();
        var runs = new ArrayList<Value>();
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (value.operands().stream().anyMatch(operand -> operand.op() == Op.DEFER_FRAME)) {
                    blocks.put(value, block);
                    switch (value.op()) {
                        case DEFER -> defers.add(value);
                        case RUN_DEFERS -> runs.add(value);
                        case CHECKPOINT -> {}
                        // The body of a range-over-func loop has the frame, and may defer anything.
                        default -> {
                            return;
                        }
                    }
                }
            }
        }
        if (defers.size() * runs.size() > MOST_COPIES) {
            return;
        }
        var dominators = new Dominators(function);
        runs.forEach(run -> known.put(run, new ArrayList<>()));
        for (Value defer : defers) {
            Block home = requireNonNull(blocks.get(defer));
            Set<Block> later = blocksAfter(home);
            for (Value run : runs) {
                Block exit = requireNonNull(blocks.get(run));
                List<Value> pending = known.get(run);
                if (pending != null && dominators.dominates(home, exit) && !later.contains(home)) {
                    pending.addFirst(defer.operand(1));
                } else if (later.contains(exit) || followsRecovery(exit)) {
                    known.remove(run);
                }
            }
        }
    }

    private static boolean followsRecovery(Block block) {
        return block.predecessors().stream()
                .anyMatch(before -> before.terminator().op() == Op.BRANCH
                        && before.terminator().operand(0).op() == Op.CHECKPOINT
                        && before.successors().getFirst().equals(block));
    }

    private static Set<Block> blocksAfter(Block start) {
        var reached = new HashSet<>(start.successors());
        var waiting = new ArrayDeque<>(start.successors());
        while (!waiting.isEmpty()) {
            waiting.remove().successors().stream().filter(reached::add).forEach(waiting::add);
        }
        return reached;
    }
}
