package ugoc.driver.gotest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Source;
import ugoc.front.types.Constant.StringValue;
import ugoc.middle.instrument.Coverage;

/** Writes the main package of a test executable. */
public final class TestMain {
    private static final String SUFFIX = ".testmain";

    private static final String TEMPLATE = """
            package main

            import (
            	"os"
            	"testing"
            	"testing/internal/testdeps"
            %s)

            func init() {
            	testdeps.ModulePath = %s
            	testdeps.ImportPath = %s
            %s}

            func main() {
            	m := testing.MainStart(
            		testdeps.TestDeps{},
            		[]testing.InternalTest{%s},
            		[]testing.InternalBenchmark{%s},
            		[]testing.InternalFuzzTarget{%s},
            		[]testing.InternalExample{%s},
            	)
            	%s
            }
            """;

    /** A {@code TestMain} that returns leaves the status in a field that only reflection can reach. */
    private static final String AFTER_TEST_MAIN =
            "(m); os.Exit(int(reflect.ValueOf(m).Elem().FieldByName(\"exitCode\").Int()))";

    private static final String WITH_COVERAGE = """
            	testdeps.CoverMode = %s
            	testdeps.Covered = %s
            	testdeps.CoverSelectedPackages = []string{%s}
            	testdeps.CoverSnapshotFunc = cfile.Snapshot
            	testdeps.CoverProcessTestDirFunc = cfile.ProcessCoverTestDir
            	testdeps.CoverMarkProfileEmittedFunc = cfile.MarkProfileEmitted
            	cfile.Start(true)
            """;

    /**
     * What a test says of its coverage.
     *
     * @param scope the words after the percentage
     * @param packages those that count towards it
     */
    public record Report(String mode, String scope, List<String> packages) {}

    private TestMain() {}

    /** @param tested the package with its own tests, and the package of its external tests */
    public static LoadedPackage generate(
            Loader loader,
            Cache cache,
            PackageLocation location,
            List<LoadedPackage> tested,
            @Nullable Report coverage) {
        GoModule module = location.module();
        String modulePath = module == null ? "" : module.path();
        String path = location.path().equals(PackageLocation.NAMED_FILES) ? "" : location.path();
        // Finding the tests means parsing their files before any other work can start, and most edits are to other
        // files.
        Digest.Builder inputs = cache.key("test main").add(modulePath).add(path).add(String.valueOf(coverage));
        for (LoadedPackage loaded : tested) {
            List<Source> files = TestFunctions.filesOf(loaded);
            inputs.add(loaded.importPath()).add(files.size());
            files.forEach(file -> inputs.add(file.digest()));
        }
        Digest key = inputs.build();
        String text = cache.read(key, SUFFIX)
                .map(bytes -> new String(bytes, UTF_8))
                .orElseGet(() -> {
                    String written = write(modulePath, path, tested, coverage);
                    cache.write(key, SUFFIX, written.getBytes(UTF_8));
                    return written;
                });
        // A module's go line would hold back nothing that this code needs, but the build information names the module.
        var own = new PackageLocation(location.path() + ".test", location.folder(), module, false);
        return loader.generated(own, Source.generate(location.folder().resolve("_testmain.go"), text));
    }

    private static String write(String modulePath, String path, List<LoadedPackage> tested, @Nullable Report coverage) {
        var functions = new TestFunctions();
        var imports = new StringBuilder();
        for (LoadedPackage loaded : tested) {
            String qualifier = "tested" + tested.indexOf(loaded);
            functions.collect(loaded, qualifier);
            imports.append("\t" + (functions.uses(qualifier) ? qualifier : "_") + " "
                    + StringValue.quote(loaded.importPath()) + "\n");
        }
        if (functions.testMain().isPresent()) {
            imports.append("\t\"reflect\"\n");
        }
        String coverageSetup = "";
        if (coverage != null) {
            imports.append("\t\"" + Coverage.SUPPORT + "\"\n");
            coverageSetup = WITH_COVERAGE.formatted(
                    StringValue.quote(coverage.mode()),
                    StringValue.quote(coverage.scope()),
                    coverage.packages().stream().map(StringValue::quote).collect(Collectors.joining(", ")));
        }
        return TEMPLATE.formatted(
                imports,
                StringValue.quote(modulePath),
                StringValue.quote(path),
                coverageSetup,
                String.join(", ", functions.entries("Test")),
                String.join(", ", functions.entries("Benchmark")),
                String.join(", ", functions.entries("Fuzz")),
                String.join(", ", functions.entries("Example")),
                functions.testMain().map(function -> function + AFTER_TEST_MAIN).orElse("os.Exit(m.Run())"));
    }
}
