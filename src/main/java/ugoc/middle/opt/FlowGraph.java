package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import ugoc.middle.ssa.Value;

/**
 * Which places can come to hold which others' contents. An edge counts the dereferences on the way: 0 for {@code
 * to = from}, 1 for {@code to = *from}, and -1 for {@code to = &from}.
 */
final class FlowGraph {
    /** A level that no number of dereferences uses up. */
    static final int ANY_DEPTH = 6;

    /** @param cause the instruction that the edge stands for */
    record Edge(int target, int dereferences, Value cause) {}

    // The edges out of each node form a linked list in these arrays; 0 ends it.
    private final int[] firstEdge;
    private int[] nextEdge = new int[64];
    private int[] targets = new int[64];
    private int[] dereferences = new int[64];
    private int edges = 1;
    private final List<Value> causes = new ArrayList<>();

    private final int[] levels;
    private final int[] lastWalk;
    private int walks;

    FlowGraph(int nodes) {
        firstEdge = new int[nodes];
        levels = new int[nodes];
        lastWalk = new int[nodes];
    }

    void add(int from, int to, int count) {
        if (edges == targets.length) {
            nextEdge = Arrays.copyOf(nextEdge, 2 * edges);
            targets = Arrays.copyOf(targets, 2 * edges);
            dereferences = Arrays.copyOf(dereferences, 2 * edges);
        }
        nextEdge[edges] = firstEdge[from];
        targets[edges] = to;
        dereferences[edges] = count;
        firstEdge[from] = edges++;
    }

    /** Names the instruction for which the edges since the last such call were added. */
    void blame(Value cause) {
        while (causes.size() < edges) {
            causes.add(cause);
        }
    }

    List<Edge> edgesFrom(int node) {
        var found = new ArrayList<Edge>();
        for (int edge = firstEdge[node]; edge != 0; edge = nextEdge[edge]) {
            found.add(new Edge(targets[edge], dereferences[edge], causes.get(edge)));
        }
        return found.reversed();
    }

    static int levelAfter(int level, int dereferences) {
        return level == ANY_DEPTH ? level : level - dereferences;
    }

    /**
     * Follows one pointer to every node from which it can be had, until one passes the test.
     *
     * <p>A node is at level n if it takes n dereferences to get from its contents to the pointer. Below level 0 there
     * is only what the pointer points to, and the walk ends.
     *
     * @param level that of the start
     */
    boolean anyHolder(int start, int level, IntPredicate test) {
        walks++;
        var pending = new ArrayDeque<Integer>();
        raise(start, level, pending);
        while (!pending.isEmpty()) {
            int node = pending.remove();
            if (test.test(node)) {
                return true;
            }
            for (int edge = firstEdge[node]; edge != 0; edge = nextEdge[edge]) {
                raise(targets[edge], levelAfter(levels[node], dereferences[edge]), pending);
            }
        }
        return false;
    }

    private void raise(int node, int level, ArrayDeque<Integer> pending) {
        if (level >= 0 && (lastWalk[node] != walks || level > levels[node])) {
            lastWalk[node] = walks;
            levels[node] = level;
            pending.add(node);
        }
    }
}
