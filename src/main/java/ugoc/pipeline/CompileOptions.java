package ugoc.pipeline;

import ugoc.back.llvm.OptimizationLevel;
import ugoc.middle.profile.Guidance;
import ugoc.platform.target.Target;

/**
 * The flags that change one package's code. Its text is part of the cache key.
 *
 * @param debugInfo {@code -g}: describe variables and types too, and not only lines
 * @param inlines false for {@code -gcflags=-l}
 * @param optimizes false for {@code -gcflags=-N}, which also makes the level {@code O0}
 * @param runsPasses false for {@code interp --no-passes}: what lowering made is expanded as it is
 * @param guidance from the user's profile
 * @param usesLibraryProfile whether the one that comes with ugoc fills in what that leaves open
 */
public record CompileOptions(
        Target target,
        OptimizationLevel level,
        boolean minimalRuntime,
        boolean debugInfo,
        boolean inlines,
        boolean optimizes,
        boolean runsPasses,
        Guidance guidance,
        boolean usesLibraryProfile) {}
