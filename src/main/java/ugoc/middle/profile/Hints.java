package ugoc.middle.profile;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Library;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/** Writes {@link Guidance} into a package: weights on branches, and marks on hot calls and on hot and cold functions. */
public final class Hints {
    private Hints() {}

    /**
     * Needs a unit as lowering leaves it.
     *
     * @param visiblePaths the packages that the library has
     */
    public static Unit addTo(Unit unit, Guidance guidance, Library library, List<String> visiblePaths) {
        if (guidance.records()) {
            return Counters.addTo(unit);
        }
        var speculation = new Speculation(unit, library, visiblePaths);
        for (Function function : unit.functions()) {
            String name = Guidance.nameOf(function.symbol());
            if (guidance.hotFunctions().contains(name)) {
                function.traits().add(Trait.HOT);
            }
            if (!Sites.areIn(function)) {
                continue;
            }
            Guidance.Branches branches = guidance.branches().get(function.symbol());
            if (branches != null && branches.shape() == Sites.shape(function)) {
                weigh(function, branches.counts());
            }
            Map<String, Long> callees = guidance.hotCalls().get(name);
            if (callees != null) {
                var indirect = new TreeMap<>(callees);
                for (Value call : function.values()) {
                    Sites.callee(call).filter(callees::containsKey).ifPresent(callee -> {
                        call.mark(Mark.HOT);
                        indirect.remove(callee);
                    });
                }
                speculation.guessIn(function, indirect);
            }
        }
        return unit;
    }

    private static void weigh(Function function, List<Long> counts) {
        List<Value> branches = Sites.branches(function);
        if (counts.isEmpty()) {
            function.traits().add(Trait.COLD);
        } else if (counts.size() == 1 + 2 * branches.size()) {
            for (int i = 0; i < branches.size(); i++) {
                long taken = counts.get(1 + 2 * i);
                long other = counts.get(2 + 2 * i);
                if (taken + other > 0) {
                    branches.get(i)
                            .become(
                                    Op.BRANCH,
                                    Attribute.Weights.of(taken, other),
                                    branches.get(i).operands());
                }
            }
        }
    }
}
