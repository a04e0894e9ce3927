package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Forbids inlining a function that may run for ever; LLVM then draws no conclusion from its body either. Otherwise the
 * code after its call would prove dead, and the objects that only that code mentions would be finalized while it runs.
 * gc keeps them, because it inlines only small functions.
 *
 * <p>It approximates. It finds a function that has no way to return, and a loop that has none or that its caller's
 * constants could leave with none. It misses a loop whose exit is never taken for a deeper reason.
 */
final class EndlessFunctions {
    /** The blocks from which no return can be reached. */
    private final Set<Block> doomed;

    private EndlessFunctions(Function function) {
        doomed = new HashSet<>(function.blocks());
        var returning = new ArrayDeque<>(function.blocks());
        returning.removeIf(block -> block.terminator().op() != Op.RETURN);
        while (!returning.isEmpty()) {
            Block block = returning.remove();
            if (doomed.remove(block)) {
                returning.addAll(block.predecessors());
            }
        }
    }

    static void run(Function function) {
        if (!Symbols.isOfRuntime(function.symbol())
                && !function.is(Trait.NO_RETURN)
                && function.hasBody()
                && new EndlessFunctions(function).mayRunForEver(function)) {
            function.traits().add(Trait.NO_INLINE);
        }
    }

    private boolean mayRunForEver(Function function) {
        List<Value> values = function.values();
        // gc inlines a function that makes one call and panics.
        if ((doomed.contains(function.entry())
                        && values.stream().filter(EndlessFunctions::takesTime).count() > 1)
                || values.stream()
                        .anyMatch(value ->
                                value.op() == Op.SELECT && value.operands().isEmpty())) {
            return true;
        }
        var dominators = new Dominators(function);
        return function.blocks().stream().anyMatch(header -> mayGoRound(header, dominators.loopAt(header)));
    }

    /** Whether some way round a loop passes no exit that depends on what happens in it. */
    private boolean mayGoRound(Block header, Set<Block> loop) {
        if (loop.isEmpty() || doomed.contains(header)) {
            return !loop.isEmpty();
        }
        List<Value> values =
                loop.stream().flatMap(block -> block.values().stream()).toList();
        if (values.stream().noneMatch(EndlessFunctions::takesTime)) {
            return false;
        }
        var inLoop = new HashSet<>(values);
        var seen = new HashSet<Block>();
        for (var pending = new ArrayDeque<>(List.of(header)); !pending.isEmpty(); ) {
            Block block = pending.remove();
            boolean isExit =
                    block.successors().stream().anyMatch(next -> !loop.contains(next) && !doomed.contains(next));
            if (seen.add(block) && !(isExit && varies(block.terminator(), inLoop, new HashSet<>()))) {
                if (block.successors().contains(header)) {
                    return true;
                }
                block.successors().stream().filter(loop::contains).forEach(pending::add);
            }
        }
        return false;
    }

    /** A load from a fixed address does not count, since LLVM may know what the caller has stored there. */
    private static boolean varies(Value value, Set<Value> inLoop, Set<Value> seen) {
        return inLoop.contains(value)
                && seen.add(value)
                && (value.op() == Op.PHI
                        || value.op().effect() == Effect.ACTS
                        || value.operands().stream().anyMatch(operand -> varies(operand, inLoop, seen)));
    }

    private static boolean takesTime(Value value) {
        return value.op().is(Property.CALLS)
                || Set.of(Op.SELECT, Op.SEND, Op.RECEIVE).contains(value.op());
    }
}
