package ugoc.middle.opt;

import java.util.List;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Recognizes phrases that Go programmers expect not to allocate.
 *
 * <p>It sees a phrase only within one block, and only if nothing else uses the value in between. Needs {@link DeadCode}
 * to have run, since a dead use counts too.
 */
public final class Idioms {
    private Idioms() {}

    /** {@code append(s, make([]T, n)...)} extends s by n zeros, with no slice in between. */
    public static void run(Function function) {
        if (!function.contains(Op.APPEND_SLICE)) {
            return;
        }
        var uses = new int[function.valueLimit()];
        function.values().forEach(value -> value.operands().forEach(operand -> uses[operand.id()]++));
        for (Block block : function.blocks()) {
            for (Value append : List.copyOf(block.values())) {
                Value made = append.op() == Op.APPEND_SLICE ? append.operand(1) : append;
                if (made.op() == Op.MAKE_SLICE
                        && !made.equals(append)
                        && made.operands().size() == 1
                        && uses[made.id()] == 1
                        && comesJustBefore(made, append, block)) {
                    append.become(Op.APPEND_ZEROS, Attribute.NONE, List.of(append.operand(0), made.operand(0)));
                    block.values().remove(made);
                }
            }
        }
    }

    /** The length is checked later now, so nothing may be seen to happen in between. */
    private static boolean comesJustBefore(Value first, Value second, Block block) {
        int start = block.values().indexOf(first);
        return start >= 0
                && block.values().subList(start + 1, block.values().indexOf(second)).stream()
                        .allMatch(between -> between.op().effect() == Effect.PURE || between.op() == Op.NIL_CHECK);
    }
}
