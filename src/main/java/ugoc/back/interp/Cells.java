package ugoc.back.interp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import ugoc.front.types.BasicType;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * Gives each value of a function its cell. This is register allocation at its simplest, because a call costs as much as
 * its frame is large: equal constants share a cell, and so do values that are used only in their own block, in turn.
 */
final class Cells {
    private static final int OUTLIVES_BLOCK = Integer.MAX_VALUE;

    private final int[] cells;
    private final List<Long> initial = new ArrayList<>();

    /** @param reuses false to keep every value readable after its last use */
    Cells(Function function, ToLongFunction<Value> constants, boolean reuses) {
        cells = new int[function.valueLimit()];
        int[] lastUses = lastUses(function);
        Map<Long, Integer> constantCells = new HashMap<>();
        var free = new ArrayDeque<Integer>();
        for (Value value : function.values()) {
            if (isConstant(value)) {
                cells[value.id()] = constantCells.computeIfAbsent(constants.applyAsLong(value), this::add);
            } else if (original(value).equals(value)) {
                for (Value operand : value.operands()) {
                    Value used = original(operand);
                    if (lastUses[used.id()] == value.id() && isTemporary(used) && reuses) {
                        free.push(cells[used.id()]);
                        lastUses[used.id()] = -1;
                    }
                }
                boolean hasCell = value.type() instanceof BasicType;
                boolean isShared = lastUses[value.id()] != OUTLIVES_BLOCK && isTemporary(value) && !free.isEmpty();
                cells[value.id()] = !hasCell ? -1 : isShared ? free.pop() : add(0);
            }
        }
    }

    int of(Value value) {
        return cells[original(value).id()];
    }

    long[] initial() {
        return initial.stream().mapToLong(Long::longValue).toArray();
    }

    /** Whether the value is in its cell without a step of its own. */
    static boolean needsNoStep(Value value) {
        return isConstant(value) || value.op() == Op.PHI || !original(value).equals(value);
    }

    private int add(long contents) {
        initial.add(contents);
        return initial.size() - 1;
    }

    private static boolean isConstant(Value value) {
        return value.op().is(Property.FIXED);
    }

    /** Phis and results are written before their turn comes, so they cannot take over a cell. */
    private static boolean isTemporary(Value value) {
        return !isConstant(value)
                && value.op() != Op.PHI
                && value.op() != Op.EXTRACT
                && value.type() instanceof BasicType;
    }

    /** Looks through the conversions that leave a cell's bits as they are. */
    private static Value original(Value value) {
        boolean keepsBits = value.op() == Op.COPY
                || (value.op() == Op.CONVERT
                        && value.type() instanceof BasicType to
                        && value.operand(0).type() instanceof BasicType from
                        && !to.isFloat()
                        && !from.isFloat()
                        && (to.size() == Long.BYTES || from.isBoolean()));
        return keepsBits ? original(value.operand(0)) : value;
    }

    /** For each value, the id of the last instruction that reads it. */
    private static int[] lastUses(Function function) {
        var homes = new Block[function.valueLimit()];
        function.blocks().forEach(block -> block.values().forEach(value -> homes[value.id()] = block));
        var lastUses = new int[function.valueLimit()];
        Arrays.fill(lastUses, -1);
        for (Block block : function.blocks()) {
            for (Value user : block.values()) {
                for (Value operand : original(user).equals(user) ? user.operands() : List.<Value>of()) {
                    int used = original(operand).id();
                    boolean isNear = block.equals(homes[used]) && user.op() != Op.PHI;
                    lastUses[used] = isNear && lastUses[used] != OUTLIVES_BLOCK ? user.id() : OUTLIVES_BLOCK;
                }
            }
        }
        return lastUses;
    }
}
