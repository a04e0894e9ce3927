package ugoc.middle.opt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Level;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;
import ugoc.middle.ssa.Verifier;
import ugoc.middle.synthesize.Functions;

/**
 * Runs the passes over the functions of one package, each function once and after those that it calls.
 *
 * <p>Between passes a function is as the verifier wants it, has no copies, and has its blocks in order. No pass may
 * change which effects happen, or their order, or which panic comes first. {@link PointerArithmetic}, {@link
 * Concealment} and the folding of sizes must miss nothing. The others may do less than they could, and a program stays
 * right: what escape analysis has not marked is on the heap.
 */
public final class Optimizer {
    /** A range over an iterator takes three rounds: the call that makes it, the iterator, and the loop's body. */
    private static final int MOST_INLINING_ROUNDS = 6;

    private final Functions functions;
    private final boolean inlines;
    private final boolean verifies;
    private final Observer observer;
    private final Set<Function> started = new HashSet<>();
    private final Set<Function> inProgress = new HashSet<>();
    private final Map<Function, InlineCost> costs = new HashMap<>();
    private final CallCycles cycles = new CallCycles(this::ownCallees, this::analyzeEscapes);

    /** @param verifies whether to run the verifier after each pass, and not only after the last */
    public Optimizer(Functions functions, boolean inlines, boolean verifies, Observer observer) {
        this.observer = observer;
        this.functions = functions;
        this.inlines = inlines;
        this.verifies = verifies;
    }

    /** Optimizes one of the package's own functions, unless that is done already. */
    public void optimize(Function function) {
        cycles.visit(function);
    }

    /** Whether other packages should get the body of this optimized function, to inline it. */
    public boolean isWorthExporting(Function function) {
        return function.is(Trait.INTRINSIC) || (inlines && costOf(function).isWorthExporting(function));
    }

    /** In place of {@link #optimize}: no more than expansion needs. */
    public static void skip(Function function) {
        prepare(function);
        function.values().forEach(Folding::foldLayout);
    }

    private static void prepare(Function function) {
        // Until its own turn comes, a function in a cycle of calls must be taken to recover.
        if (function.is(Trait.WRAPPER) || function.contains(Op.CLAIM_RECOVER)) {
            function.traits().add(Trait.MAY_RECOVER);
        }
        function.orderBlocks();
        PointerArithmetic.run(function);
    }

    private void improve(Function function) {
        if (!functions.isOwn(function) || !started.add(function)) {
            return;
        }
        inProgress.add(function);
        apply(function, "lowering", Optimizer::prepare);
        tidy(function);
        apply(function, "concealment", Concealment::run);
        apply(function, "holds", KeptAlive::run);
        apply(function, "failures", _ -> Failures.run(function, this::alwaysFails));
        var callees = new ReadyCallees();
        for (int round = 0;
                round < MOST_INLINING_ROUNDS && Inlining.run(function, callees, !inlines, observer);
                round++) {
            apply(function, "inlining", DeadCode::run);
            tidy(function);
        }
        if (inlines && !function.is(Trait.NO_SPLIT) && Inlining.unroll(function, callees)) {
            apply(function, "inlining", DeadCode::run);
            tidy(function);
        }
        apply(function, "idioms", Idioms::run);
        apply(function, "loop-carries", LoopCarries::run);
        observer.passed(function, "inlining");
        boolean hadCheckpoint = UnusedRecovery.block(function) != null;
        UnusedRecovery.run(function, this::mayRecover);
        observer.passed(function, "recovery");
        if (hadCheckpoint && UnusedRecovery.block(function) == null) {
            apply(function, "recovery", Folding::run);
            tidy(function);
        }
        apply(function, "late-defer-frame", LateDeferFrame::run);
        if (!function.is(Trait.INTRINSIC) && function.values().stream().anyMatch(InlineCost::observesFrame)) {
            function.traits().add(Trait.NO_INLINE);
        }
        EndlessFunctions.run(function);
        Verifier.verify(function, Level.HIGH, "optimization");
        inProgress.remove(function);
        if (inlines && !observer.equals(Observer.NONE)) {
            observer.decided(function, inlinability(function));
        }
    }

    private Decision inlinability(Function function) {
        InlineCost cost = costOf(function);
        return cost.size() <= cost.budget()
                ? new Decision.CanInline(cost.size())
                : new Decision.CannotInline(cost.whyOver(cost.budget(), function));
    }

    private void tidy(Function function) {
        apply(function, "nil-checks", NilChecks::run);
        apply(function, "promotion", Promotion::run);
        apply(function, "folding", Folding::run);
        apply(function, "devirtualization", Devirtualization::run);
        apply(function, "block-merging", BlockMerging::run);
        apply(function, "nil-checks", NilChecks::run);
        apply(function, "dead-code", DeadCode::run);
    }

    private void apply(Function function, String name, Consumer<Function> pass) {
        pass.accept(function);
        observer.passed(function, name);
        if (verifies) {
            Verifier.verify(function, Level.HIGH, name);
        }
    }

    private Function improved(FunctionRef reference) {
        Function function = functions.resolve(reference);
        improve(function);
        return function;
    }

    private boolean alwaysFails(FunctionRef reference) {
        Function function = improved(reference);
        return function.is(Trait.FAILS) || function.is(Trait.NO_RETURN);
    }

    private boolean mayRecover(FunctionRef reference) {
        Function function = improved(reference);
        boolean isUnknown = !function.hasBody() && function.leaks() == null;
        return isUnknown || function.is(Trait.MAY_RECOVER);
    }

    private InlineCost costOf(Function function) {
        return costs.computeIfAbsent(function, InlineCost::of);
    }

    private List<Function> ownCallees(Function function) {
        improve(function);
        var callees = new ArrayList<Function>();
        for (Value value : function.values()) {
            if (value.op() == Op.CALL || value.op() == Op.CLOSURE) {
                Function callee = functions.resolve(value.function());
                if (functions.isOwn(callee)) {
                    callees.add(callee);
                }
            }
        }
        return callees;
    }

    /** Starts from "nothing leaks" and repeats until the group agrees with itself. */
    private void analyzeEscapes(List<Function> group) {
        for (Function function : group) {
            function.setLeaks(Collections.nCopies(
                    function.parameters().size() + function.captures().size(), Leak.NONE));
        }
        boolean isCycle = group.size() > 1 || ownCallees(group.getFirst()).contains(group.getFirst());
        if (isCycle) {
            group.forEach(function -> function.traits().add(Trait.RECURSIVE));
        }
        boolean changed;
        do {
            changed = false;
            for (Function function : group.reversed()) {
                List<Leak> leaks = EscapeAnalysis.run(function, functions::resolve);
                changed |= !leaks.equals(function.leaks());
                function.setLeaks(leaks);
            }
        } while (changed && isCycle);
        for (Function function : observer.equals(Observer.NONE) ? List.<Function>of() : group) {
            EscapeAnalysis.explain(function, functions::resolve).forEach(found -> observer.decided(function, found));
            observer.passed(function, "escape-analysis");
        }
    }

    private final class ReadyCallees implements Inlining.Callees {
        @Override
        public Function resolve(FunctionRef reference) {
            return improved(reference);
        }

        @Override
        public boolean isReady(Function function) {
            return !inProgress.contains(function);
        }

        @Override
        public InlineCost costOf(Function function) {
            return Optimizer.this.costOf(function);
        }
    }
}
