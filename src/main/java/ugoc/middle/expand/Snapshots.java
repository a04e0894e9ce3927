package ugoc.middle.expand;

import java.util.List;
import ugoc.middle.abi.Shape;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * Finds the loads of large values that need no copy. A load gives the value as it was then, so one that is held in
 * memory is copied to the frame, unless its one user reads it before anything can be written.
 *
 * <p>It looks only a short way ahead in one block, and takes whatever {@linkplain Effect#ACTS acts} to write the memory
 * that was loaded. In doubt there is a copy.
 */
final class Snapshots {
    private static final int FARTHEST_USER = 32;

    private final int[] uses;

    Snapshots(Function function) {
        uses = new int[function.valueLimit()];
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                value.operands().forEach(operand -> uses[operand.id()]++);
            }
        }
    }

    boolean isUnused(Value value) {
        return uses[value.id()] == 0;
    }

    /** @param following the instructions after the load in its block */
    boolean isNeedless(Value load, List<Value> following) {
        if (uses[load.id()] != 1) {
            return isUnused(load);
        }
        for (int i = 0; i < Math.min(following.size(), FARTHEST_USER); i++) {
            Value next = following.get(i);
            if (next.operands().contains(load)) {
                return switch (next.op()) {
                    case STORE, EQUAL, NOT_EQUAL, RETURN, MAP_LOOKUP, CLOSURE -> true;
                    // Their results may point into the operand.
                    case FIELD, INDEX, CONVERT ->
                        !Shape.of(next.type()).inMemory()
                                || isNeedless(next, following.subList(i + 1, following.size()));
                    default -> next.op().is(Property.CALLS);
                };
            }
            if (next.op().effect() == Effect.ACTS) {
                return false;
            }
        }
        return false;
    }
}
