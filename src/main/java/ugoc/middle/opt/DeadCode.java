package ugoc.middle.opt;

import java.util.ArrayDeque;
import java.util.function.Predicate;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * Deletes instructions that no {@linkplain Value#hasEffect effect} depends on. Leaves the control-flow graph alone, so
 * every branch counts as an effect, and so does every store, even to a variable that nothing reads.
 */
public final class DeadCode {
    private DeadCode() {}

    public static void run(Function function) {
        run(function, Value::hasEffect);
    }

    /** No check is left in expanded code, and what the function receives makes up its signature. */
    public static void runOnExpanded(Function function) {
        run(
                function,
                value -> value.op().effect() == Effect.ACTS
                        || value.op().isTerminator()
                        || value.op().is(Property.IN_ENTRY)
                        || value.is(Mark.VOLATILE));
    }

    private static void run(Function function, Predicate<Value> isNeeded) {
        var live = new boolean[function.valueLimit()];
        var pending = new ArrayDeque<Value>();
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (isNeeded.test(value)) {
                    live[value.id()] = true;
                    pending.push(value);
                }
            }
        }
        while (!pending.isEmpty()) {
            for (Value operand : pending.pop().operands()) {
                if (!live[operand.id()]) {
                    live[operand.id()] = true;
                    pending.push(operand);
                }
            }
        }
        function.blocks().forEach(block -> block.values().removeIf(value -> !live[value.id()]));
    }
}
