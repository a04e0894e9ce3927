package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Spares the quick ways out of a function the cost of its {@code defer} statements. The frame for deferred calls is
 * entered as late as possible, and the returns before that have nothing to run.
 *
 * <p>The block that enters it must dominate all that can follow, so that each return knows whether there is a frame, and
 * must not be in a loop. It comes after {@link UnusedRecovery}, since a checkpoint keeps the frame in the entry block.
 */
final class LateDeferFrame {
    private final Dominators dominators;
    private final Set<Block> covered = new HashSet<>();
    private final ArrayDeque<Block> pending = new ArrayDeque<>();
    private Block opening;

    private LateDeferFrame(Function function, Block firstUse) {
        dominators = new Dominators(function);
        opening = firstUse;
    }

    static void run(Function function) {
        function.entry().values().stream()
                .filter(value -> value.op() == Op.DEFER_FRAME)
                .findAny()
                .ifPresent(frame -> move(frame, function));
    }

    private static void move(Value frame, Function function) {
        List<Block> uses = function.blocks().stream()
                .filter(block -> block.values().stream()
                        .anyMatch(value ->
                                value.op() != Op.RUN_DEFERS && value.operands().contains(frame)))
                .toList();
        if (uses.isEmpty()) {
            return;
        }
        var search = new LateDeferFrame(function, uses.getFirst());
        search.coverAllAfter(uses);
        if (search.opening.equals(function.entry())) {
            return;
        }
        for (Block block : function.blocks()) {
            if (!search.covered.contains(block)) {
                block.values().removeIf(value -> value.op() == Op.RUN_DEFERS);
            }
        }
        List<Value> values = search.opening.values();
        var place =
                (int) values.stream().takeWhile(value -> value.op() == Op.PHI).count();
        Value moved = function.newValue(
                Op.DEFER_FRAME,
                frame.type(),
                Attribute.NONE,
                List.of(),
                values.get(place).location());
        values.add(place, moved);
        frame.replaceWith(moved);
        function.removeCopies();
    }

    private void coverAllAfter(List<Block> uses) {
        for (Block use : uses) {
            // A phi needs its operands before its block.
            if (use.values().getFirst().op() == Op.PHI) {
                cover(dominators.parent(use));
            }
            cover(use);
        }
        while (!pending.isEmpty()) {
            for (Block successor : pending.remove().successors()) {
                cover(successor);
                if (successor.equals(opening)) {
                    cover(dominators.parent(successor));
                }
            }
        }
    }

    /** Moves the opening up until it dominates the block. */
    private void cover(Block block) {
        while (!dominators.dominates(opening, block)) {
            opening = dominators.parent(opening);
        }
        for (Block reached : List.of(opening, block)) {
            if (covered.add(reached)) {
                pending.add(reached);
            }
        }
    }
}
