package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/** {@code -race}. The Go tree's own tests of it take too long to build here: {@code scripts/race} runs them. */
class RaceTest {
    private static final Path SOURCES = Golden.RESOURCES.resolve("race");

    private final Ugoc ugoc = Ugoc.in(SOURCES);

    @TempDir
    Path folder;

    @BeforeEach
    void needsAmd64() {
        assumeTrue(Architecture.host() == Architecture.AMD64);
    }

    /** {@code verdicts.want} is from {@code go run -race}, which only misses "word of bytes". */
    @Test
    void verdictsAreGcs() throws Exception {
        Outcome outcome = run("verdicts.go", "exitcode=7 log_path=" + folder.resolve("log"));
        assertEquals(Execution.read(SOURCES.resolve("verdicts.want")), outcome.err());
        assertEquals(7, outcome.status());
    }

    @Test
    void reportHasBothStacksAndNoneOfARecoveredPanic() throws Exception {
        Outcome outcome = run("report.go", "");
        assertLinesMatch("""
                ==================
                WARNING: DATA RACE
                Write at 0x\\w+ by main goroutine:
                  main.main()
                      .*/report.go:23 \\+0x\\w+

                Previous write at 0x\\w+ by goroutine \\d+:
                  main.add()
                      .*/report.go:6 \\+0x\\w+
                  main.main.func1()
                      .*/report.go:18 \\+0x\\w+

                Goroutine \\d+ \\(\\w+\\) created at:
                  main.main()
                      .*/report.go:13 \\+0x\\w+
                ==================
                Found 1 data race(s)
                """.lines(), outcome.err().lines());
        assertEquals(66, outcome.status());
    }

    private Outcome run(String file, String options) throws Exception {
        Path program = folder.resolve("program");
        ugoc.run("build", "-race", "-o", program, file).succeeded();
        return ugoc.with("GORACE", "atexit_sleep_ms=0 " + options)
                .program(program)
                .run();
    }
}
