package ugoc.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.testing.Ugoc;

/** A fixed sample of the Go tree's tests. {@code scripts/conformance} runs them all. */
class ConformanceTest {
    @ParameterizedTest
    @CsvSource({"RUN, 12", "DIRS, 12", "COMPILE, 12", "REJECT, 1"})
    void sampleHasOnlyTheKnownFailures(Suite suite, int every) throws Exception {
        assumeTrue(
                System.getenv("CI") != null || Files.isDirectory(Ugoc.goRoot().resolve("test")));
        var conformance = new Conformance();
        conformance.suites = List.of(suite);
        conformance.every = every;
        conformance.call();
        assertEquals(List.of(), conformance.surprises());
    }

    @Test
    void interpreterRunsASampleBeforeAndAfterThePasses() throws Exception {
        assumeTrue(
                System.getenv("CI") != null || Files.isDirectory(Ugoc.goRoot().resolve("test")));
        var conformance = new Conformance();
        conformance.suites = List.of(Suite.RUN);
        conformance.interprets = true;
        conformance.imports = Pattern.compile("unsafe");
        conformance.only = Pattern.compile("/");
        conformance.every = 5;
        conformance.call();
        assertEquals(List.of(), conformance.surprises());
    }
}
