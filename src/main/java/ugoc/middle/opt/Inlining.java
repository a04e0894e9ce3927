package ugoc.middle.opt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Copier;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Replaces calls of small functions by their bodies. The callees have had their own calls inlined already, so one
 * sweep is enough, unless it brings a closure together with its call.
 *
 * <pre>{@code
 * before; x = call f(a); after   =>   before; jump f0
 *                                     f0...: f's blocks, with a for the parameter; each return jumps to rest
 *                                     rest: x = phi of what was returned; after
 * }</pre>
 *
 * <p>A body must behave in its new place as in its own frame. So none is inlined that has a list of deferred calls,
 * recovers or looks at its frame, or that would lose its section, its stack check or the order of its accesses; and
 * each copied location keeps the chain of calls, for tracebacks. Sizes are {@linkplain InlineCost estimates}.
 */
final class Inlining {
    /** What the inliner needs to know of other functions. */
    interface Callees {
        /** The function, optimized as far as inlining if it {@link #isReady}. */
        Function resolve(FunctionRef reference);

        /** False while the function is still being worked on, as in a recursion. */
        boolean isReady(Function function);

        InlineCost costOf(Function function);
    }

    private static final int SMALL_VARIABLE = 128;

    private final Function caller;
    private final Callees callees;
    private final boolean intrinsicsOnly;
    private final Observer observer;
    private final int[] uses;
    private final Map<FunctionRef, Integer> directCalls = new HashMap<>();
    private int callerSize;

    /** For each inlined call with several results, those results. */
    private final Map<Value, List<Value>> tuples = new HashMap<>();

    private Inlining(Function caller, Callees callees, boolean intrinsicsOnly, Observer observer) {
        this.caller = caller;
        this.observer = observer;
        this.callees = callees;
        this.intrinsicsOnly = intrinsicsOnly;
        this.uses = new int[caller.valueLimit()];
        for (Value value : caller.values()) {
            callerSize++;
            if (value.op() == Op.CALL) {
                directCalls.merge(value.function(), 1, Integer::sum);
            }
            value.operands().forEach(operand -> uses[operand.id()]++);
        }
    }

    /** Returns whether anything was inlined. */
    static boolean run(Function caller, Callees callees, boolean intrinsicsOnly, Observer observer) {
        var inlining = new Inlining(caller, callees, intrinsicsOnly, observer);
        int blocksBefore = caller.blockLimit();
        List.copyOf(caller.blocks()).forEach(inlining::sweep);
        if (caller.blockLimit() == blocksBefore) {
            return false;
        }
        for (Value value : caller.values()) {
            List<Value> results = value.op() == Op.EXTRACT ? inlining.tuples.get(value.operand(0)) : null;
            if (results != null) {
                value.replaceWith(results.get(value.index()));
            }
        }
        caller.orderBlocks();
        caller.removeCopies();
        return true;
    }

    /** Inlines a small recursive function into itself, once, which halves its calls. Returns whether it did. */
    static boolean unroll(Function function, Callees callees) {
        boolean callsItself = function.values().stream()
                .anyMatch(value -> value.op() == Op.CALL
                        && callees.resolve(value.function()).equals(function));
        if (!callsItself || !function.captures().isEmpty()) {
            return false;
        }
        var twin = new Function(function.symbol(), function.parameters(), function.results(), function.location());
        twin.traits().addAll(function.traits());
        twin.setSection(function.section());
        Copier.copy(function, twin, Substitution.NONE, location -> location);
        var onlyTwin = new Callees() {
            @Override
            public Function resolve(FunctionRef reference) {
                Function callee = callees.resolve(reference);
                return callee.equals(function) ? twin : callee;
            }

            @Override
            public boolean isReady(Function callee) {
                return callee.equals(twin);
            }

            @Override
            public InlineCost costOf(Function callee) {
                return InlineCost.of(callee);
            }
        };
        return !mayHaveLargeFrame(twin) && run(function, onlyTwin, false, Observer.NONE);
    }

    private void sweep(Block start) {
        List<Value> values = List.copyOf(start.values());
        start.values().clear();
        Block block = start;
        for (Value value : values) {
            Function callee = chooseCallee(value);
            if (callee == null) {
                block.values().add(value);
            } else {
                observer.decided(caller, new Decision.Inlined(value, callee));
                block = inline(value, callee, block);
            }
        }
    }

    private @Nullable Function chooseCallee(Value call) {
        Value closure = call.op() == Op.CALL_VALUE && call.operand(0).op() == Op.CLOSURE ? call.operand(0) : null;
        if (call.op() != Op.CALL && closure == null) {
            return null;
        }
        Function callee = callees.resolve((closure != null ? closure : call).function());
        if (intrinsicsOnly && !callee.is(Trait.INTRINSIC)) {
            return refuse(call, callee, () -> "inlining is turned off");
        }
        if (!callees.isReady(callee)) {
            return refuse(call, callee, () -> "the call is recursive");
        }
        if (!callee.hasBody()) {
            return refuse(call, callee, () -> "its package exports only the bodies that are cheap to inline");
        }
        if (!callee.section().isEmpty() && !callee.section().equals(caller.section())) {
            return refuse(call, callee, () -> "it is in another section");
        }
        if (callee.is(Trait.EXPECTS_FAULTS) && !caller.is(Trait.EXPECTS_FAULTS)) {
            return refuse(call, callee, () -> "its loads and stores must stay in order");
        }
        if (caller.is(Trait.NO_SPLIT) && !callee.is(Trait.NO_SPLIT) && mayNeedStackCheck(callee)) {
            return refuse(call, callee, () -> "it would lose its stack check");
        }
        InlineCost cost = callees.costOf(callee);
        if (cost.callsItself() && isWithin(call.location(), callee)) {
            return refuse(call, callee, () -> "it is recursive, and has been inlined here once");
        }
        int sites = call.op() == Op.CALL ? directCalls.getOrDefault(call.function(), 1) : 1;
        int budget = cost.budget();
        if (callerSize > InlineCost.LARGE_CALLER || caller.is(Trait.INITIALIZER)) {
            budget = InlineCost.CALL;
        } else if (closure != null && uses[closure.id()] == 1) {
            budget = InlineCost.SINGLE_USE_BUDGET;
        } else if (call.is(Mark.HOT) || (isForwarded(call) && callee.is(Trait.HOT))) {
            budget = cost.hotBudget(sites);
        } else if (callee.is(Trait.LITERAL)) {
            // All the calls of a literal share its larger budget.
            int calls = closure != null ? uses[closure.id()] : sites;
            budget = Math.max(budget, InlineCost.CLOSURE_BUDGET / calls);
        } else if (cost.callsParameter() && passesKnownFunction(call)) {
            budget = InlineCost.CLOSURE_BUDGET;
        } else if (call.is(Mark.RARE)) {
            budget = InlineCost.CALL;
        }
        int allowed = budget;
        if (cost.size() > allowed) {
            return refuse(call, callee, () -> cost.whyOver(allowed, callee));
        }
        return CallSites.fits(call, callee)
                ? callee
                : refuse(call, callee, () -> "it is declared here with other types");
    }

    private static boolean isWithin(Location location, Function callee) {
        Location.Inlined inlined = location.inlined();
        return inlined != null && (inlined.callee().equals(callee.symbol()) || isWithin(inlined.callSite(), callee));
    }

    /** The call that a wrapper exists to make, and none that has come with its body. */
    private boolean isForwarded(Value call) {
        return caller.is(Trait.WRAPPER) && call.location().inlined() == null;
    }

    private @Nullable Function refuse(Value call, Function callee, Supplier<String> reason) {
        if (!observer.equals(Observer.NONE)) {
            observer.decided(caller, new Decision.NotInlined(call, callee, reason.get()));
        }
        return null;
    }

    /** It could recur, or have a large frame. */
    private static boolean mayNeedStackCheck(Function callee) {
        return mayHaveLargeFrame(callee)
                || callee.values().stream().anyMatch(value -> value.op().is(Property.CALLS));
    }

    private static boolean mayHaveLargeFrame(Function function) {
        return function.values().stream().anyMatch(value -> switch (value.op()) {
            case MAKE_SLICE -> true;
            case ALLOCATE -> Layout.sizeOf(((PointerType) value.type().underlying()).element()) > SMALL_VARIABLE;
            case LOAD, ZERO, PARAMETER -> Layout.sizeOf(value.type()) > SMALL_VARIABLE;
            default -> false;
        });
    }

    private static boolean passesKnownFunction(Value call) {
        return call.operands().stream()
                .map(argument -> Folding.withoutRenaming(argument).op())
                .anyMatch(op -> op == Op.CLOSURE || op == Op.FUNCTION);
    }

    /** Returns the block in which the caller goes on. */
    private Block inline(Value call, Function callee, Block before) {
        var locations = new InlinedLocations(callee, call.location());
        List<Block> body = Copier.copy(callee, caller, Substitution.NONE, locations::of);
        Block rest = caller.newBlock();
        before.moveSuccessorsTo(rest);
        before.values().add(caller.newValue(Op.JUMP, Tuples.NONE, Attribute.NONE, List.of(), call.location()));
        before.linkTo(body.getFirst());

        var results = new ArrayList<Value>();
        for (Type type : callee.results()) {
            results.add(caller.newValue(Op.PHI, type, Attribute.NONE, List.of(), call.location()));
        }
        rest.values().addAll(results);
        for (Block block : body) {
            callerSize += block.values().size();
            for (Value value : block.values()) {
                if (!call.is(Mark.FORWARDS_RECOVER)) {
                    value.unmark(Mark.FORWARDS_RECOVER);
                }
                switch (value.op()) {
                    case PARAMETER ->
                        value.replaceWith(CallSites.arguments(call).get(value.index()));
                    case CAPTURE -> value.replaceWith(call.operand(0).operand(value.index()));
                    case RETURN -> {
                        for (int i = 0; i < results.size(); i++) {
                            results.get(i).operands().add(value.operand(i));
                        }
                        value.become(Op.JUMP, Attribute.NONE, List.of());
                        block.linkTo(rest);
                    }
                    default -> {}
                }
            }
        }
        if (results.size() == 1) {
            call.replaceWith(results.getFirst());
        } else {
            tuples.put(call, results);
        }
        return rest;
    }

    /** The callee's locations, with this call added at the outer end of their chains of inlined calls. */
    private static final class InlinedLocations {
        private final Function callee;
        private final Location callSite;
        private final Location.Inlined outermost;
        private final Map<Location.Inlined, Location.Inlined> chains = new HashMap<>();

        InlinedLocations(Function callee, Location callSite) {
            this.callee = callee;
            this.callSite = callSite;
            this.outermost = new Location.Inlined(callee.symbol(), callee.location(), callSite);
        }

        Location of(Location location) {
            if (callee.is(Trait.INTRINSIC)) {
                return callSite;
            }
            Location.Inlined inner = location.inlined();
            Location.Inlined chain = inner == null ? outermost : chains.get(inner);
            if (chain == null && inner != null) {
                chain = new Location.Inlined(inner.callee(), inner.calleeStart(), of(inner.callSite()));
                chains.put(inner, chain);
            }
            return new Location(location.file(), location.line(), location.column(), chain);
        }
    }
}
