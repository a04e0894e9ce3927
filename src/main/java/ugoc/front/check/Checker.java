package ugoc.front.check;

import java.util.List;
import ugoc.front.source.Diagnostics;
import ugoc.front.syntax.ast.SourceUnit;

/** Checks one package. */
public final class Checker {
    /**
     * How strict to be.
     *
     * @param version that of the package's module
     * @param allowUnusedImports for files in which the overlay has replaced declarations
     * @param allowBodylessFunctions whether the bodies may be elsewhere, as in a package with assembly
     * @param library whether the package may use the pragmas that are reserved for the standard library
     */
    public record Options(
            LanguageVersion version, boolean allowUnusedImports, boolean allowBodylessFunctions, boolean library) {
        /** For a package of the standard library or the runtime. */
        public static final Options LIBRARY = new Options(LanguageVersion.LATEST, true, true, true);

        /** For a user's package that is all Go. */
        public static Options user(LanguageVersion version) {
            return new Options(version, false, false, false);
        }
    }

    private Checker() {}

    /**
     * Checks files that have parsed without errors. The result may be compiled only if nothing was reported.
     *
     * @param path the package's import path, or {@code main} for a command
     * @param files at least one, in the order that decides the order of initialization
     */
    public static CheckedPackage check(
            String path, List<SourceUnit> files, Options options, Importer importer, Diagnostics diagnostics) {
        var check = new PackageCheck(path, files, options, diagnostics);
        var imports = new FileImports(check, importer);
        List<Runnable> bodies = new PackageCollector(check, imports).declareAll();
        for (Runnable body : bodies) {
            body.run();
            check.agenda.runPostponed();
        }
        var pragmas = new PragmaChecks(check);
        pragmas.apply();
        check.initializationOrder.compute();
        check.usage.reportUnusedVariables();
        if (!options.allowUnusedImports()) {
            imports.reportUnused();
        }
        // The rest asks whether a valid program can be compiled. Each step needs the one before it to have passed.
        List<Runnable> lastSteps = List.of(
                check.instantiationGraph::reportCycles,
                () -> check.limits.report(check.facts),
                pragmas::reportMissingBodies);
        for (Runnable step : lastSteps) {
            if (!check.report.hasErrors()) {
                step.run();
            }
        }
        return new CheckedPackage(check.goPackage, files, check.facts);
    }
}
