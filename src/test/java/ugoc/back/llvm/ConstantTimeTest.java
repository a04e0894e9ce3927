package ugoc.back.llvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Ugoc;

/**
 * Has valgrind follow secrets through the library's cryptography. None may choose an address, and one may choose a
 * branch only on a line where the source compares. {@code -Dugoc.flags=-O3} tries another level.
 */
class ConstantTimeTest {
    private static final Pattern REPORT = Pattern.compile("== (\\w.*)\n==\\d+== +at (0x\\w+)");
    private static final Pattern COMPARISON = Pattern.compile("\\s*(if|for|return) .*( [=!<>]=? |\\(.*\\) \\{).*");

    private final Ugoc ugoc =
            Ugoc.in(Golden.RESOURCES.resolve("secrets")).with("GOMAXPROCS", "1").with("GOGC", "off");

    @TestFactory
    Stream<DynamicTest> algorithms(@TempDir Path folder) throws Exception {
        assumeTrue(Architecture.host() == Architecture.AMD64);
        assumeTrue(ugoc.environment().findProgram("valgrind").isPresent() || System.getenv("CI") != null);
        Path program = folder.resolve("secrets");
        ugoc.run("build", System.getProperty("ugoc.flags", "-O2"), "-o", program)
                .succeeded();
        Path key = Files.writeString(
                folder.resolve("key"),
                ugoc.program(program, "key").run().succeeded().out());
        return Stream.of("RSA", "ECDSA", "Ed25519", "X25519", "P-256", "ML-KEM", "subtle")
                .map(algorithm -> DynamicTest.dynamicTest(algorithm, () -> follow(program, algorithm, key)));
    }

    private void follow(Path program, String algorithm, Path key) throws Exception {
        // By the size of the step, valgrind tells a switch of goroutines from a new frame, whose contents are
        // undefined.
        List<String> valgrind = List.of("valgrind", "-q", "--num-callers=1", "--max-stackframe=65536");
        String log = new Execution(ugoc.command(valgrind, program, algorithm))
                .input(key)
                .within(Duration.ofMinutes(3))
                .run()
                .succeeded()
                .err();
        List<MatchResult> reports = REPORT.matcher(log)
                .results()
                .filter(report -> report.group(1).contains("uninitialised value"))
                .toList();
        // Each algorithm checks something about its secrets, if only that they are valid.
        assertFalse(reports.isEmpty(), "the marks have not reached the algorithm:\n" + log);
        List<String> addresses = reports.stream().map(report -> report.group(2)).toList();
        List<String> places = ugoc.program(program, "lines", addresses)
                .run()
                .succeeded()
                .out()
                .lines()
                .toList();
        assertEquals(reports.size(), places.size());
        for (int i = 0; i < places.size(); i++) {
            String[] place = places.get(i).split(":");
            String line = Files.readAllLines(Path.of(place[0])).get(Integer.parseInt(place[1]) - 1);
            String fault = reports.get(i).group(1) + " at " + places.get(i) + ": " + line;
            assertTrue(reports.get(i).group(1).startsWith("Conditional jump"), fault);
            assertTrue(COMPARISON.matcher(line).matches(), fault);
        }
    }
}
