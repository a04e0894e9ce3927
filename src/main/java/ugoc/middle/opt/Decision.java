package ugoc.middle.opt;

import java.util.List;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Value;

/** Something that the optimizer chose for one function, with the reason. */
public sealed interface Decision {
    /** The function is small enough for any call of it to be inlined. */
    record CanInline(int cost) implements Decision {}

    /** An ordinary call of the function is not inlined. Some calls have a larger budget. */
    record CannotInline(String reason) implements Decision {}

    /** The call is about to be replaced by the callee's body. */
    record Inlined(Value call, Function callee) implements Decision {}

    record NotInlined(Value call, Function callee, String reason) implements Decision {}

    /** The memory that the value allocates is in the frame. */
    record StaysLocal(Value allocation) implements Decision {}

    /** @param path the instructions that carry the pointer, in order, from the allocation to where it is lost */
    record Escapes(Value allocation, List<Value> path, Exit exit) implements Decision {}

    /** Why a frame cannot hold an allocation. */
    enum Exit {
        /** The pointer gets to a place that the analysis does not follow. */
        HEAP,
        RESULT,
        /** The pointer is still held when a loop makes the allocation again. */
        NEXT_ITERATION
    }
}
