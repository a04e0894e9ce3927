package ugoc.build;

import java.util.function.Function;
import ugoc.load.GoModule;
import ugoc.load.LoadedPackage;
import ugoc.load.Location;
import ugoc.load.Source;

/**
 * How to compile a graph of packages.
 *
 * @param compile the options of each package, which differ under {@code -gcflags}
 * @param watch who is shown the stages of each package
 * @param trimsPaths whether programs name their files by import path, so that the folder leaves no trace in them
 * @param trimsLibraryPaths likewise for the library alone, so that its prebuilt packages fit wherever they are installed
 * @param rebuildsAll whether to ignore what the cache held before this build
 * @param threads how many packages may be compiled at once
 */
public record BuildOptions(
        Function<LoadedPackage, CompileOptions> compile,
        Function<LoadedPackage, Watcher> watch,
        boolean trimsPaths,
        boolean trimsLibraryPaths,
        boolean rebuildsAll,
        int threads) {
    /** How the locations of instructions, and so tracebacks, name one of a package's files. */
    String nameAtRunTime(LoadedPackage loaded, Source source) {
        if (!trimsPaths && !(trimsLibraryPaths && loaded.location().isLibrary())) {
            return source.path().toString();
        }
        GoModule module = loaded.location().module();
        String path = loaded.importPath();
        if (module != null && !module.isMain()) {
            path = module.path() + "@" + module.version()
                    + path.substring(module.path().length());
        }
        return (path.equals(Location.NAMED_FILES) ? "." : path) + "/" + source.name();
    }
}
