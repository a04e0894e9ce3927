package ugoc.middle.opt;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;

/** Finds the innermost loop around each block. */
final class LoopNesting {
    private final @Nullable Block[] headers;

    /** Whether some loop has two ways in, which only {@code goto} can make. */
    private boolean isIrreducible;

    LoopNesting(Function function, Dominators dominators) {
        headers = new Block[function.blockLimit()];
        // An outer header comes first in the order, so the inner loop has the last word.
        for (Block header : function.blocks()) {
            for (Block latch : header.predecessors()) {
                if (dominators.dominates(header, latch)) {
                    markBody(header, latch);
                } else if (dominators.retreats(latch, header)) {
                    isIrreducible = true;
                }
            }
        }
    }

    /** A block that dominates this one and that lies on every cycle through it; null if it is on no cycle. */
    @Nullable
    Block header(Block block) {
        return isIrreducible ? block : headers[block.id()];
    }

    private void markBody(Block header, Block latch) {
        headers[header.id()] = header;
        var pending = new ArrayDeque<Block>();
        pending.push(latch);
        while (!pending.isEmpty()) {
            Block block = pending.pop();
            if (!header.equals(headers[block.id()])) {
                headers[block.id()] = header;
                pending.addAll(block.predecessors());
            }
        }
    }
}
