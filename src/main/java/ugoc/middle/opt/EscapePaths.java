package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import ugoc.middle.ssa.Value;

/** Repeats the walk of {@link FlowGraph#anyHolder} and remembers the way, so that an escape can be explained. */
final class EscapePaths {
    private record Place(int node, int level) {}

    private record Step(Place place, Value cause, @Nullable Step previous) {}

    private EscapePaths() {}

    /** The shortest way to a node that outlives the allocation, or the finding that there is none. */
    static Decision explain(Value allocation, Flows flows, IntPredicate outlives) {
        var pending = new ArrayDeque<>(List.of(new Step(new Place(allocation.id(), 0), allocation, null)));
        var seen = new HashSet<Place>();
        while (!pending.isEmpty()) {
            Step step = pending.remove();
            Place place = step.place();
            if (outlives.test(place.node())) {
                return new Decision.Escapes(allocation, causes(step), exit(place.node(), flows));
            }
            for (FlowGraph.Edge edge : flows.graph().edgesFrom(place.node())) {
                var next = new Place(edge.target(), FlowGraph.levelAfter(place.level(), edge.dereferences()));
                if (next.level() >= 0 && seen.add(next)) {
                    pending.add(new Step(next, edge.cause(), step));
                }
            }
        }
        return new Decision.StaysLocal(allocation);
    }

    private static Decision.Exit exit(int node, Flows flows) {
        if (node < flows.heap()) {
            return Decision.Exit.NEXT_ITERATION;
        }
        return node == flows.heap() ? Decision.Exit.HEAP : Decision.Exit.RESULT;
    }

    private static List<Value> causes(Step last) {
        var causes = new ArrayList<Value>();
        for (Step step = last; step.previous() != null; step = step.previous()) {
            causes.add(step.cause());
        }
        return causes.reversed().stream().distinct().toList();
    }
}
