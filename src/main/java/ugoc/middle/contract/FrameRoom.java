package ugoc.middle.contract;

import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Trait;

/** How large an object may be to live in a function's frame. Larger ones go to the heap even if they do not escape. */
public final class FrameRoom {
    /** These two figures are gc's. */
    private static final long LARGEST_VARIABLE = 128 * 1024;

    private static final long LARGEST_OBJECT = 64 * 1024;

    /**
     * Our escape analysis keeps objects in the frame that gc's does not. These limits see to it that a program which
     * counts on a small frame still has one: in a deep recursion, and where there is no stack check.
     */
    private static final long LARGEST_IN_RECURSION = 16 * 1024;

    private static final long LARGEST_WITHOUT_CHECK = StackBudget.SMALL_FRAME;

    private FrameRoom() {}

    /** In bytes. */
    public static long largest(Function function, boolean isDeclared) {
        // The runtime is written for ugoc, and must not allocate unawares.
        if (!Symbols.isOfRuntime(function.symbol())) {
            if (function.is(Trait.NO_SPLIT)) {
                return LARGEST_WITHOUT_CHECK;
            } else if (function.is(Trait.RECURSIVE)) {
                return LARGEST_IN_RECURSION;
            }
        }
        return isDeclared ? LARGEST_VARIABLE : LARGEST_OBJECT;
    }
}
