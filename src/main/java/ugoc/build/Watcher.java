package ugoc.build;

import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import ugoc.check.CheckedPackage;
import ugoc.opt.Observer;
import ugoc.ssa.MachineUnit;
import ugoc.ssa.Unit;

/**
 * Is shown each stage of one package's compilation, in the order of these methods. A watched package is compiled even
 * if the cache has it, and to the same result.
 */
public interface Watcher {
    Watcher NONE = new Watcher() {};

    /** What to generate for the watcher, besides what the build needs. */
    default Set<Output> outputs() {
        return Set.of();
    }

    /**
     * Is called even if the checker found errors.
     *
     * @param fileNames from the name of a source file to the one in the locations of instructions
     */
    default void checked(CheckedPackage checked, UnaryOperator<String> fileNames) {}

    default void lowered(Unit unit) {}

    default Observer optimizing() {
        return Observer.NONE;
    }

    default void expanded(MachineUnit unit) {}

    default void generated(Map<Output, byte[]> outputs) {}
}
