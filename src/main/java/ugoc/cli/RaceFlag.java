package ugoc.cli;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import ugoc.driver.builder.BuildMode;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.LoadOptions;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.middle.instrument.Instruments;
import ugoc.platform.target.Architecture;

/** What {@code -race} needs, and which packages it instruments. */
final class RaceFlag {
    private RaceFlag() {}

    static void check(Arguments arguments, BuildMode buildMode, LoadOptions options) {
        Architecture architecture = options.target().architecture();
        if (architecture != Architecture.AMD64) {
            throw new WrongUsage("-race is not supported on linux/" + architecture.goName());
        }
        if (buildMode != BuildMode.EXE) {
            throw new WrongUsage("-buildmode=" + buildMode.word() + " is not supported when -race is enabled");
        }
        if (options.minimalRuntime()) {
            throw new WrongUsage("-race needs the full runtime");
        }
        if (!CFiles.isEnabled(options.environment(), architecture)) {
            throw new WrongUsage(
                    CFiles.hasLibrary(architecture)
                            ? "-race requires cgo; enable cgo by setting CGO_ENABLED=1"
                            : "-race requires cgo; install the C library's headers");
        }
        String mode = arguments.find(Flags.COVERMODE).orElse("atomic");
        if (!mode.equals("atomic")) {
            throw new WrongUsage("-covermode must be \"atomic\", not \"" + mode + "\", when -race is enabled");
        }
    }

    /** The runtime and its imports run where the detector cannot be called, and synchronize in ways that it cannot see. */
    static Function<LoadedPackage, Instruments> instruments(Loader loader) {
        Set<String> ofRuntime = LoadedPackage.closure(List.of(loader.runtime())).stream()
                .map(LoadedPackage::importPath)
                .collect(Collectors.toSet());
        return loaded -> new Instruments(null, false, !ofRuntime.contains(loaded.importPath()));
    }
}
