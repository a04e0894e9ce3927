package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Makes {@code runtime.KeepAlive} work even if it is never reached, as in {@code serve(file.Fd()); runtime.KeepAlive(file)}.
 * A use keeps an object only while nobody has found out that the use is dead, which inlining and LLVM can. So the operand,
 * and all that it is computed from, has a copy in the frame from its definition until no way leads to the use any more.
 *
 * <p>It comes after promotion and before inlining. {@link EndlessFunctions} serves other later uses.
 */
final class KeptAlive {
    /** What a larger value was loaded from is held instead. */
    private static final long LARGEST_HELD = 1024;

    /** The point before an instruction, or the end of the block. */
    private record Point(Block block, int index) {}

    private record Need(Value value, Point at) {}

    /** Where one value is on its way to a {@code KeepAlive}. */
    private static final class Range {
        final Set<Block> entered = new LinkedHashSet<>();
        final Map<Block, Integer> lastNeeds = new LinkedHashMap<>();
        boolean takesTime;
    }

    private final Function function;
    private final Map<Value, Point> places = new HashMap<>();
    private final Map<Value, List<Need>> storedInto = new HashMap<>();
    private final Map<Value, Range> ranges = new LinkedHashMap<>();
    private final ArrayDeque<Need> pending = new ArrayDeque<>();
    private final Map<Point, List<Value>> insertions = new HashMap<>();

    private KeptAlive(Function function) {
        this.function = function;
    }

    static void run(Function function) {
        if (!Symbols.isOfRuntime(function.symbol())
                && function.values().stream().anyMatch(KeptAlive::isKeepAlive)) {
            var pass = new KeptAlive(function);
            pass.findRanges();
            pass.insertHolds();
        }
    }

    private static boolean isKeepAlive(Value value) {
        return value.op() == Op.CALL && Symbols.of(value.function()).equals(RuntimeSymbol.KEEP_ALIVE.symbol());
    }

    private void findRanges() {
        for (Block block : function.blocks()) {
            for (int i = 0; i < block.values().size(); i++) {
                Value value = block.values().get(i);
                var at = new Point(block, i);
                places.put(value, at);
                if (isKeepAlive(value)) {
                    pending.add(new Need(value.operand(0), at));
                } else if (value.op() == Op.STORE) {
                    storedInto
                            .computeIfAbsent(Flows.baseOf(value.operand(0)), _ -> new ArrayList<>())
                            .add(new Need(value.operand(1), at));
                }
            }
        }
        while (!pending.isEmpty()) {
            extend(pending.remove());
        }
    }

    /** Extends a value's range backwards, to its definition or to the top of the block. */
    private void extend(Need need) {
        Value value = need.value();
        if (value.op().is(Property.FIXED) || !(value.type() instanceof TupleType || Layout.hasPointers(value.type()))) {
            return;
        }
        Point definition = Objects.requireNonNull(places.get(value));
        if (!ranges.containsKey(value)) {
            needSources(value, definition);
        }
        Range range = ranges.computeIfAbsent(value, _ -> new Range());
        Block block = need.at().block();
        boolean isHome = block.equals(definition.block());
        range.lastNeeds.merge(block, need.at().index(), Math::max);
        range.takesTime |= block
                .values()
                .subList(isHome ? definition.index() + 1 : 0, need.at().index())
                .stream()
                .anyMatch(passed ->
                        passed.op().effect() == Effect.ACTS && passed.op() != Op.STORE && !isKeepAlive(passed));
        if (!isHome && range.entered.add(block)) {
            // Where ways join there may be a loop.
            range.takesTime |= block.predecessors().size() > 1;
            block.predecessors().forEach(from -> pending.add(new Need(value, endOf(from))));
        }
    }

    private void needSources(Value value, Point definition) {
        for (int i = 0; i < value.operands().size(); i++) {
            Point at = value.op() == Op.PHI
                    ? endOf(definition.block().predecessors().get(i))
                    : definition;
            pending.add(new Need(value.operand(i), at));
        }
        pending.addAll(storedInto.getOrDefault(value, List.of()));
    }

    private static Point endOf(Block block) {
        return new Point(block, block.values().size());
    }

    private void insertHolds() {
        var slots = new ArrayList<Value>();
        ranges.forEach((value, range) -> {
            if (range.takesTime
                    && !(value.type() instanceof TupleType)
                    && Layout.sizeOf(value.type()) <= LARGEST_HELD) {
                Value zero = make(function.location(), Op.ZERO, value.type());
                Value slot = make(function.location(), Op.HOLD, new PointerType(value.type()));
                slots.addAll(List.of(zero, slot));
                // Where both fall on one point, a loop has come round, and the old value goes first.
                releasePoints(range).forEach(point -> store(slot, zero, point));
                Point definition = Objects.requireNonNull(places.get(value));
                store(
                        slot,
                        value,
                        new Point(
                                definition.block(),
                                Math.max(definition.index() + 1, firstAfterPhis(definition.block()))));
            }
        });
        for (Block block : function.blocks()) {
            List<Value> values = block.values();
            for (int i = values.size() - 1; i >= 0; i--) {
                values.addAll(i, insertions.getOrDefault(new Point(block, i), List.of()));
            }
        }
        function.entry().values().addAll(0, slots);
    }

    private static Set<Point> releasePoints(Range range) {
        var points = new LinkedHashSet<Point>();
        range.lastNeeds.forEach((block, index) -> {
            if (index < block.values().size()) {
                points.add(new Point(block, index + 1));
            } else {
                block.successors().stream()
                        .filter(next -> !range.entered.contains(next))
                        .forEach(next -> points.add(new Point(next, firstAfterPhis(next))));
            }
        });
        return points;
    }

    private static int firstAfterPhis(Block block) {
        return (int)
                block.values().stream().takeWhile(value -> value.op() == Op.PHI).count();
    }

    /** The keep-alive of the slot stands for whoever may read it, so that no store to it is dropped. */
    private void store(Value slot, Value content, Point at) {
        Location line = at.block().values().get(at.index()).location();
        insertions
                .computeIfAbsent(at, _ -> new ArrayList<>())
                .addAll(List.of(
                        make(line, Op.STORE, Tuples.NONE, slot, content),
                        make(line, Op.KEEP_ALIVE, Tuples.NONE, slot)));
    }

    private Value make(Location line, Op op, Type type, Value... operands) {
        return function.newValue(op, type, Attribute.NONE, List.of(operands), line);
    }
}
