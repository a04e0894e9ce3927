package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.TupleType;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Makes {@code runtime.KeepAlive} work across a call that never returns, as in {@code serve(file.Fd());
 * runtime.KeepAlive(file)}. A use after a call keeps an object only while nobody has found out that the use is never
 * reached, which inlining and LLVM can. So each call on the way to a {@code KeepAlive} gets a copy of the operand, or of
 * what that will be computed from, in the frame. {@link EndlessFunctions} serves other later uses.
 */
final class CallHolds {
    private static final long LARGEST_HELD = 64;

    private record Start(Value value, Block block, int before) {}

    private CallHolds() {}

    /** Comes after promotion and before inlining. */
    static void run(Function function) {
        if (Symbols.isOfRuntime(function.symbol())) {
            return;
        }
        var pending = new ArrayDeque<Start>();
        for (Block block : function.blocks()) {
            for (int i = 0; i < block.values().size(); i++) {
                if (isKeepAlive(block.values().get(i))) {
                    pending.add(new Start(block.values().get(i).operand(0), block, i));
                }
            }
        }
        var held = new HashMap<Value, Set<Value>>();
        var visited = new HashSet<Start>();
        while (!pending.isEmpty()) {
            walkBack(pending.remove(), held, visited, pending);
        }
        if (!held.isEmpty()) {
            function.blocks().forEach(block -> surroundCalls(block, held, function));
        }
    }

    /** Goes back to the value's definition, and from there on with what it was made of. */
    private static void walkBack(
            Start start, Map<Value, Set<Value>> held, Set<Start> visited, ArrayDeque<Start> pending) {
        Value value = start.value();
        boolean isTuple = value.type() instanceof TupleType;
        if (value.op().is(Property.FIXED) || !(isTuple || Layout.hasPointers(value.type())) || !visited.add(start)) {
            return;
        }
        List<Block> predecessors = start.block().predecessors();
        for (int i = start.before() - 1; i >= 0; i--) {
            Value passed = start.block().values().get(i);
            if (passed.equals(value) && value.op() != Op.PHI) {
                for (Value source : value.operands()) {
                    pending.add(new Start(source, start.block(), i));
                }
                return;
            } else if (passed.op().is(Property.CALLS)
                    && !isKeepAlive(passed)
                    && !isTuple
                    && Layout.sizeOf(value.type()) <= LARGEST_HELD) {
                held.computeIfAbsent(passed, _ -> new LinkedHashSet<>()).add(value);
            }
        }
        boolean isChosenHere = value.op() == Op.PHI && start.block().values().contains(value);
        for (int i = 0; i < predecessors.size(); i++) {
            Value incoming = isChosenHere ? value.operand(i) : value;
            Block from = predecessors.get(i);
            pending.add(new Start(incoming, from, from.values().size()));
        }
    }

    private static boolean isKeepAlive(Value value) {
        return value.op() == Op.CALL && Symbols.of(value.function()).equals(RuntimeSymbol.KEEP_ALIVE.symbol());
    }

    private static void surroundCalls(Block block, Map<Value, Set<Value>> held, Function function) {
        var values = new ArrayList<Value>();
        for (Value call : block.values()) {
            var releases = new ArrayList<Value>();
            for (Value kept : held.getOrDefault(call, Set.of())) {
                Location at = call.location();
                Value slot =
                        function.newValue(Op.HOLD, new PointerType(kept.type()), Attribute.NONE, List.of(kept), at);
                Value zero = function.newValue(Op.ZERO, kept.type(), Attribute.NONE, List.of(), at);
                values.add(slot);
                releases.add(zero);
                releases.add(function.newValue(Op.KEEP_ALIVE, Tuples.NONE, Attribute.NONE, List.of(slot), at));
                releases.add(function.newValue(Op.STORE, Tuples.NONE, Attribute.NONE, List.of(slot, zero), at));
            }
            values.add(call);
            values.addAll(releases);
        }
        block.values().clear();
        block.values().addAll(values);
    }
}
