package ugoc.middle.lower;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Value;

/**
 * Finds one of many constant cases by halving them, down to chains of tests that LLVM makes one jump table each.
 *
 * @param isBelow whether the subject is less than a case's constant
 * @param test ends the current block with the test of a case, which goes on to the given block if it fails
 */
record CaseSearch<T>(Builder code, Function<T, Value> isBelow, BiConsumer<T, Block> test) {
    /** LLVM joins only about 128 comparisons into one table, and would try such tables in turn. */
    static final int LONGEST_CHAIN = 120;

    /** Ends the current block. The cases are in the order of their constants. */
    void among(List<T> cases, Block none) {
        if (cases.size() > LONGEST_CHAIN) {
            int middle = cases.size() / 2;
            Block lower = code.newBlock();
            Block upper = code.newBlock();
            code.branch(isBelow.apply(cases.get(middle)), lower, upper);
            code.enter(lower);
            among(cases.subList(0, middle), none);
            code.enter(upper);
            among(cases.subList(middle, cases.size()), none);
            return;
        }
        for (T each : cases) {
            Block next = code.newBlock();
            test.accept(each, next);
            code.enter(next);
        }
        code.jump(none);
    }
}
