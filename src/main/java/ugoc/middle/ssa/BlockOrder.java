package ugoc.middle.ssa;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Depth-first order of a function's blocks. */
final class BlockOrder {
    private BlockOrder() {}

    /** The reachable blocks, each before its successors unless the edge closes a loop. */
    static List<Block> reversePostorder(Function function) {
        var postorder = new ArrayList<Block>();
        var seen = new boolean[function.blockLimit()];
        var successorsTried = new int[function.blockLimit()];
        var path = new ArrayDeque<Block>();
        path.push(function.entry());
        seen[function.entry().id()] = true;
        while (!path.isEmpty()) {
            Block block = path.peek();
            // Last successor first, so that once reversed, "then" comes before "else" and a loop before its exit.
            int next = block.successors().size() - ++successorsTried[block.id()];
            if (next < 0) {
                postorder.add(path.pop());
                continue;
            }
            Block successor = block.successors().get(next);
            if (!seen[successor.id()]) {
                seen[successor.id()] = true;
                path.push(successor);
            }
        }
        return postorder.reversed();
    }
}
