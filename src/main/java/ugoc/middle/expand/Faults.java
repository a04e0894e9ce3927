package ugoc.middle.expand;

import java.util.HashSet;
import java.util.List;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Sort;
import ugoc.middle.ssa.Value;

/**
 * Lets a program go on after a fault. LLVM takes it that no load or store fails, and so keeps a counter in a register
 * through a loop, or stores it first. Volatile accesses are all made, and in their order, so whoever recovers sees the
 * stores before the fault and none after it.
 *
 * <p>Only the accesses in the function itself, with what was inlined into it, are covered. Those of its callees are
 * not.
 */
final class Faults {
    private Faults() {}

    /** @param defers whether a deferred function may look at the frame; if not, nobody sees it after a fault */
    static void keepAccessesInOrder(Function function, boolean defers) {
        List<Value> values = function.values();
        var used = new HashSet<Value>();
        values.forEach(value -> used.addAll(value.operands()));
        for (Value value : values) {
            // As under gc, `_ = b[7]` checks the bounds and reads nothing.
            boolean isMade = value.op().effect() == Effect.ACTS || used.contains(value);
            for (int i = 0; isMade && i < value.operands().size(); i++) {
                if (value.op().form().operand(i) == Sort.ACCESSED && (defers || !isInFrame(value.operand(i)))) {
                    value.mark(Mark.VOLATILE);
                }
            }
        }
    }

    private static boolean isInFrame(Value address) {
        return switch (address.op()) {
            case OFFSET, ELEMENT -> isInFrame(address.operand(0));
            case STACK_SLOT, ARGUMENT_BLOCK -> true;
            default -> false;
        };
    }
}
