package ugoc.middle.opt;

import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Joins each block to the one before it if that is its only predecessor and has no other successor.
 *
 * <p>Needs every block to be reachable. Blocks that were in order stay so, and no instruction changes its place among
 * the others.
 */
public final class BlockMerging {
    private BlockMerging() {}

    public static void run(Function function) {
        for (Block block : function.blocks()) {
            while (block.successors().size() == 1
                    && block.successors().getFirst().predecessors().size() == 1) {
                Block next = block.successors().removeFirst();
                block.values().removeLast();
                for (Value value : next.values()) {
                    if (value.op() == Op.PHI) {
                        value.replaceWith(value.operand(0));
                    }
                }
                block.values().addAll(next.values());
                next.values().clear();
                next.moveSuccessorsTo(block);
            }
        }
        function.blocks().removeIf(block -> block.values().isEmpty());
        function.removeCopies();
    }
}
