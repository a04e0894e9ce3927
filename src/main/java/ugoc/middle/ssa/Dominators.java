package ugoc.middle.ssa;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The dominator tree: block A dominates block B if every path from the entry to B passes through A.
 *
 * <p>It is found by the iteration of Cooper, Harvey and Kennedy: a block's immediate dominator is the nearest common
 * ancestor of its predecessors, and one or two sweeps in reverse postorder settle that. So the function's blocks must
 * be {@linkplain Function#orderBlocks in order}.
 */
public final class Dominators {
    private final List<Block> blocks;
    private final int[] rank;
    private final Block[] parent;
    private final List<List<Block>> children = new ArrayList<>();

    // A subtree is an interval of the tree's preorder, which answers "dominates" without a walk.
    private final int[] preorder;
    private final int[] subtreeSize;

    public Dominators(Function function) {
        blocks = function.blocks();
        rank = new int[function.blockLimit()];
        parent = new Block[function.blockLimit()];
        preorder = new int[function.blockLimit()];
        subtreeSize = new int[function.blockLimit()];
        for (int i = 0; i < blocks.size(); i++) {
            rank[blocks.get(i).id()] = i;
            children.add(new ArrayList<>(2));
        }
        findParents();
        numberTree();
    }

    /** The immediate dominator; for the entry, the entry. */
    public Block parent(Block block) {
        return parent[block.id()];
    }

    public List<Block> children(Block block) {
        return children.get(rank[block.id()]);
    }

    public boolean dominates(Block above, Block below) {
        int distance = preorder[below.id()] - preorder[above.id()];
        return distance >= 0 && distance < subtreeSize[above.id()];
    }

    /** Whether an edge goes against the order of the blocks, as one edge of every cycle does. */
    public boolean retreats(Block from, Block to) {
        return rank[to.id()] <= rank[from.id()];
    }

    /** The blocks of the loop that has this header, or none. */
    public Set<Block> loopAt(Block header) {
        if (!isEnteredAgain(header)) {
            return Set.of();
        }
        var pending = new ArrayDeque<Block>();
        header.predecessors().stream().filter(latch -> dominates(header, latch)).forEach(pending::add);
        if (pending.isEmpty()) {
            return Set.of();
        }
        var loop = new LinkedHashSet<>(List.of(header));
        while (!pending.isEmpty()) {
            Block block = pending.remove();
            if (loop.add(block)) {
                pending.addAll(block.predecessors());
            }
        }
        return loop;
    }

    /** Whether some loop comes back to the block. */
    public boolean isEnteredAgain(Block block) {
        for (Block latch : block.predecessors()) {
            if (retreats(latch, block)) {
                return true;
            }
        }
        return false;
    }

    private void findParents() {
        parent[blocks.getFirst().id()] = blocks.getFirst();
        int[] seenIn = new int[parent.length];
        int search = 0;
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Block block : blocks.subList(1, blocks.size())) {
                Block common = null;
                search++;
                for (Block predecessor : block.predecessors()) {
                    if (parent[predecessor.id()] != null) {
                        common = common == null ? predecessor : commonAncestor(common, predecessor, seenIn, search);
                    }
                }
                if (common != null && !common.equals(parent[block.id()])) {
                    parent[block.id()] = common;
                    changed = true;
                }
            }
        }
    }

    /** What this search has seen lies below {@code first}. Stopping there keeps the end of a long switch linear. */
    private Block commonAncestor(Block first, Block second, int[] seenIn, int search) {
        Block left = first;
        Block right = second;
        while (!left.equals(right) && seenIn[right.id()] != search) {
            if (rank[left.id()] > rank[right.id()]) {
                left = parent(left);
            } else {
                seenIn[right.id()] = search;
                right = parent(right);
            }
        }
        return left;
    }

    private void numberTree() {
        for (Block block : blocks.subList(1, blocks.size())) {
            children(parent(block)).add(block);
        }
        for (Block block : blocks.reversed()) {
            subtreeSize[block.id()] = 1;
            for (Block child : children(block)) {
                subtreeSize[block.id()] += subtreeSize[child.id()];
            }
        }
        var pending = new ArrayDeque<>(List.of(blocks.getFirst()));
        for (int next = 0; !pending.isEmpty(); next++) {
            Block block = pending.pop();
            preorder[block.id()] = next;
            children(block).forEach(pending::push);
        }
    }
}
