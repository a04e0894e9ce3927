package ugoc.cli;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Root;
import ugoc.driver.load.Source;
import ugoc.driver.load.Words;
import ugoc.middle.instrument.Coverage;
import ugoc.middle.instrument.Instruments;

/** Which packages the flags of coverage are for, and how they are counted. */
final class CoveredPackages {
    private final Session session;
    private final Coverage.Mode mode;
    private final List<String> patterns;

    /** The runtime and its imports run before there is a place to register counters. */
    private final Set<String> uncountable;

    CoveredPackages(Arguments arguments, Session session, Loader loader) {
        this.session = session;
        this.mode = Coverage.Mode.valueOf(arguments
                .find(Flags.COVERMODE)
                .orElse(arguments.has(Flags.RACE) ? "atomic" : "set")
                .toUpperCase(Locale.ROOT));
        this.patterns =
                Words.ofFlagValue(arguments.find(Flags.COVERPKG).orElse("").replace(',', ' '));
        this.uncountable = LoadedPackage.closure(List.of(loader.runtime())).stream()
                .map(LoadedPackage::importPath)
                .collect(Collectors.toSet());
    }

    Coverage.Mode mode() {
        return mode;
    }

    /** Those of {@code -coverpkg}. */
    List<String> patterns() {
        return patterns;
    }

    /** For programs. By default they count in the main modules, and in the packages on the command line. */
    Function<LoadedPackage, Instruments> ofPrograms(List<LoadedPackage> roots) {
        Set<String> matched = matchAmong(roots, "built");
        return loaded -> {
            GoModule module = loaded.location().module();
            boolean isCounted = patterns.isEmpty()
                    ? roots.contains(loaded) || (module != null && module.isMain())
                    : matched.contains(loaded.importPath());
            return isCounted || loaded.isCommand()
                    ? new Instruments(describe(loaded, isCounted, loaded.isCommand()), false)
                    : Instruments.NONE;
        };
    }

    /**
     * The paths that the patterns cover among some packages and their imports.
     *
     * @param verb for the warning about a pattern that covers none
     */
    Set<String> matchAmong(List<LoadedPackage> roots, String verb) {
        var paths = new TreeSet<String>();
        for (String pattern : patterns) {
            List<String> found = LoadedPackage.closure(roots).stream()
                    .filter(loaded -> Root.matches(
                            pattern, loaded.location(), session.environment().folder()))
                    .map(LoadedPackage::importPath)
                    .toList();
            if (found.isEmpty()) {
                session.err()
                        .println("warning: no packages being " + verb + " depend on matches for pattern " + pattern);
            }
            paths.addAll(found);
        }
        return paths;
    }

    boolean isCountable(LoadedPackage loaded) {
        return !uncountable.contains(loaded.importPath());
    }

    /** For a package that is counted in a test. */
    Coverage describe(LoadedPackage loaded) {
        return describe(loaded, true, false);
    }

    private Coverage describe(LoadedPackage loaded, boolean isCounted, boolean startsProgram) {
        PackageLocation location = loaded.location();
        // What the overlay adds lies in another folder, where no tool would find it.
        List<String> files = loaded.sources().stream()
                .filter(file -> isCounted
                        && isCountable(loaded)
                        && location.folder().equals(file.path().getParent()))
                .map(Source::name)
                .filter(name -> !name.endsWith("_test.go"))
                .toList();
        return new Coverage(
                mode,
                location.path(),
                location.module() == null ? "" : location.module().path(),
                location.path().equals(PackageLocation.NAMED_FILES)
                        ? location.folder().toString()
                        : location.path(),
                files,
                startsProgram);
    }
}
