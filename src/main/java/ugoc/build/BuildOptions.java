package ugoc.build;

import java.util.function.Function;
import ugoc.load.LoadedPackage;

/**
 * How to compile a graph of packages.
 *
 * @param compile the options of each package, which differ under {@code -gcflags}
 * @param trimsPaths whether programs name their files by import path, so that the folder leaves no trace in them
 * @param rebuildsAll whether to ignore what the cache held before this build
 * @param threads how many packages may be compiled at once
 */
public record BuildOptions(
        Function<LoadedPackage, CompileOptions> compile, boolean trimsPaths, boolean rebuildsAll, int threads) {}
