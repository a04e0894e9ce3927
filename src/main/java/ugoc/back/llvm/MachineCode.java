package ugoc.back.llvm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import ugoc.middle.abi.UncheckedFrame;

/**
 * What LLVM has made of a module, with stack checks that are known to cover their frames.
 *
 * @param bytes an object file or assembly
 */
public record MachineCode(byte[] bytes, List<UncheckedFrame> unchecked) {
    public enum Form {
        OBJECT,
        ASSEMBLY,
        /** Assembly with {@link Origins}. */
        LISTING
    }

    /**
     * A check must be in place before registers are allocated, and so starts from a guess. If the real frame proves
     * larger, the code is generated again with the real size. The check is no part of the frame, so that is the last time.
     *
     * <p>A function for which registers run out is generated again without stack maps. Its frame is then scanned whole.
     *
     * @param optimized makes the module anew for each attempt, since generating code uses it up
     */
    public static MachineCode of(Supplier<LlvmModule> optimized, Form form) {
        Map<String, Long> measured = new HashMap<>();
        Set<String> withoutMaps = new HashSet<>();
        while (true) {
            try (LlvmModule module = optimized.get()) {
                StackChecks checks = module.finish(measured);
                module.addStackMaps(withoutMaps);
                FrameSizes sizes = module.measureFrames();
                byte[] bytes = module.generate(form, sizes);
                Map<String, Long> underestimated = checks.underestimated(sizes);
                if (underestimated.isEmpty()) {
                    return new MachineCode(bytes, checks.unchecked(sizes));
                }
                measured.putAll(underestimated);
            } catch (OutOfRegisters failure) {
                if (!withoutMaps.addAll(failure.functions())) {
                    throw failure;
                }
            }
        }
    }

    /** The same module as text, for clang to compile with its default of no optimization, which has the largest frames. */
    public static byte[] textForClang(Function<OptimizationLevel, LlvmModule> merged, OptimizationLevel level) {
        Map<String, Long> measured;
        try (LlvmModule trial = merged.apply(OptimizationLevel.O0)) {
            StackChecks checks = trial.finish(Map.of());
            FrameSizes sizes = trial.measureFrames();
            var _ = trial.generate(Form.OBJECT, sizes);
            measured = checks.underestimated(sizes);
        }
        try (LlvmModule module = merged.apply(level)) {
            module.finish(measured);
            return module.text();
        }
    }

    /** The optimized module with our own additions, as text. Its checks have the guessed sizes. */
    public static byte[] text(LlvmModule optimized) {
        optimized.finish(Map.of());
        return optimized.text();
    }
}
