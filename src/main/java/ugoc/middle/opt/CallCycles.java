package ugoc.middle.opt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import ugoc.middle.ssa.Function;

/**
 * Visits functions callees first. Functions that can call one another are handed over as one group: the strongly
 * connected components of the call graph, by Tarjan's algorithm.
 */
final class CallCycles {
    /** The edges of the call graph. */
    interface Graph {
        List<Function> calleesOf(Function function);
    }

    private static final int FINISHED = Integer.MAX_VALUE;

    private final Graph graph;
    private final Consumer<List<Function>> action;
    private final List<Function> unfinished = new ArrayList<>();

    /** For each function seen, its place in {@link #unfinished}. */
    private final Map<Function, Integer> places = new HashMap<>();

    CallCycles(Graph graph, Consumer<List<Function>> action) {
        this.graph = graph;
        this.action = action;
    }

    /** Returns the place of the earliest unfinished function that this one can reach. */
    int visit(Function function) {
        Integer known = places.get(function);
        if (known != null) {
            return known;
        }
        int place = unfinished.size();
        places.put(function, place);
        unfinished.add(function);
        int earliest = place;
        for (Function callee : graph.calleesOf(function)) {
            earliest = Math.min(earliest, visit(callee));
        }
        if (earliest < place) {
            return earliest;
        }
        List<Function> group = unfinished.subList(place, unfinished.size());
        group.forEach(member -> places.put(member, FINISHED));
        action.accept(List.copyOf(group));
        group.clear();
        return FINISHED;
    }
}
