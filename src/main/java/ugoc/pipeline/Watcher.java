package ugoc.pipeline;

import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import ugoc.front.check.CheckedPackage;
import ugoc.middle.opt.Observer;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Unit;

/**
 * Is shown each stage of one package's compilation, in the order of these methods. A watched package is compiled even
 * if the cache has it, and to the same result.
 */
public interface Watcher {
    Watcher NONE = new Watcher() {};

    /** What to generate for the watcher, besides what the build needs. */
    default Set<CodeForm> outputs() {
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

    default void generated(Map<CodeForm, byte[]> outputs) {}
}
