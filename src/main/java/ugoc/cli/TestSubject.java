package ugoc.cli;

import java.util.List;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.front.source.SourceFile;

/**
 * A package that {@code test} is to test.
 *
 * @param tested the packages with tests, which {@code main} runs; if none, {@code main} is the package itself
 */
record TestSubject(Root root, Loader loader, LoadedPackage main, List<LoadedPackage> tested) {
    List<LoadedPackage> own() {
        return tested.isEmpty() ? List.of(main) : tested;
    }

    /** What the go command calls a package, which tells apart one that is compiled with tests. */
    String nameOf(LoadedPackage loaded) {
        boolean hasTests =
                loaded.sources().stream().anyMatch(file -> file.name().endsWith("_test.go"));
        return loaded.importPath() + (hasTests ? " [" + root.location().path() + ".test]" : "");
    }

    /** The package with the first error. */
    LoadedPackage culprit(Refusal refusal) {
        Refusal.Report first = refusal.reports().getFirst();
        SourceFile file = first.files().file(first.errors().getFirst().span().start());
        return LoadedPackage.closure(own()).stream()
                .filter(loaded -> file != null
                        && loaded.sources().stream()
                                .anyMatch(source -> source.path().toString().equals(file.name())))
                .findFirst()
                .orElse(own().getFirst());
    }
}
