package ugoc.middle.opt;

import java.util.ArrayDeque;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Deletes instructions that no effect depends on. Leaves the control-flow graph alone. */
public final class DeadCode {
    private DeadCode() {}

    public static void run(Function function) {
        var live = new boolean[function.valueLimit()];
        var pending = new ArrayDeque<Value>();
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (hasEffect(value)) {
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

    /** "May panic" is an effect: a division by zero must panic even if nobody reads the result. */
    private static boolean hasEffect(Value value) {
        return switch (value.op().effect()) {
            case NONE -> false;
            case MAY_PANIC -> mayPanic(value);
            case SOME -> !(value.attribute() instanceof Intrinsic intrinsic && intrinsic.isPure());
            case ENDS_BLOCK -> true;
        };
    }

    private static boolean mayPanic(Value value) {
        return switch (value.op()) {
            case DIVIDE, REMAINDER -> Types.isInteger(value.type());
            case SHIFT_LEFT, SHIFT_RIGHT -> !Types.isUnsigned(value.operand(1).type());
            case EQUAL, NOT_EQUAL ->
                value.operand(0).op() != Op.ZERO
                        && value.operand(1).op() != Op.ZERO
                        && !Types.isStrictlyComparable(value.operand(0).type());
            case CONVERT -> {
                Conversion kind = Conversion.of(value);
                yield kind == Conversion.SLICE_TO_ARRAY || kind == Conversion.SLICE_TO_ARRAY_POINTER;
            }
            default -> !value.is(Mark.IN_BOUNDS);
        };
    }
}
