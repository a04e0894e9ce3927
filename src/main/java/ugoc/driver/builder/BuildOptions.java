package ugoc.driver.builder;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Source;
import ugoc.middle.instrument.Instruments;
import ugoc.pipeline.CompileOptions;
import ugoc.pipeline.Watcher;

/**
 * How to compile a graph of packages.
 *
 * @param compile the options of each package, which differ under {@code -gcflags}
 * @param instruments the counters of each package
 * @param watch who is shown the stages of each package
 * @param rewrites the changes to the names of each package's files, unless {@code trimsPaths}
 * @param trimsPaths whether programs name their files by import path, so that the folder leaves no trace in them
 * @param trimsLibraryPaths likewise for the library alone, so that its prebuilt packages fit wherever they are installed
 * @param libraryFolder where all of the library's files seem to be, also those of the runtime and the overlay, since
 *     programs tell frames by it. Empty if a debugger must be able to open them
 * @param rebuildsAll whether to ignore what the cache held before this build
 * @param threads how many packages may be compiled at once
 */
public record BuildOptions(
        Function<LoadedPackage, CompileOptions> compile,
        Function<LoadedPackage, Instruments> instruments,
        Function<LoadedPackage, Watcher> watch,
        Function<LoadedPackage, PathRewrites> rewrites,
        boolean trimsPaths,
        boolean trimsLibraryPaths,
        Optional<Path> libraryFolder,
        boolean rebuildsAll,
        int threads) {
    BuildOptions with(Function<LoadedPackage, Instruments> others) {
        return new BuildOptions(
                compile,
                loaded -> instruments.apply(loaded).withCountersOf(others.apply(loaded)),
                watch,
                rewrites,
                trimsPaths,
                trimsLibraryPaths,
                libraryFolder,
                rebuildsAll,
                threads);
    }

    /** How the locations of instructions, and so tracebacks, name one of a package's files. */
    String nameAtRunTime(LoadedPackage loaded, Source source) {
        if (!trimsPaths && !(trimsLibraryPaths && loaded.location().isLibrary())) {
            Path file = libraryFolder
                    .filter(_ -> loaded.location().isLibrary())
                    .map(folder ->
                            folder.resolve(loaded.location().folderPath()).resolve(source.name()))
                    .orElse(source.path());
            return rewrites.apply(loaded).applyTo(file.toString());
        }
        GoModule module = loaded.location().module();
        String path = loaded.location().folderPath();
        if (module != null && !module.isMain()) {
            path = module.path() + "@" + module.version()
                    + path.substring(module.path().length());
        }
        return (path.equals(PackageLocation.NAMED_FILES) ? "." : path) + "/" + source.name();
    }
}
