package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** {@code -cover} and {@code -fuzz}. */
class CountersTest {
    private final Ugoc ugoc = Ugoc.in(Golden.RESOURCES.resolve("coverage"));

    @TempDir
    Path folder;

    /** Each {@code .want} has the output and the profile of {@code go test}, which {@code -Dugoc.update=true} asks again. */
    @TestFactory
    Stream<DynamicTest> profileIsGos() throws Exception {
        return Golden.tests("coverage", ".args", ".want", file -> {
            Path profile = folder.resolve(file.getFileName() + ".out");
            List<Object> words = List.of(
                    "test",
                    "-count=1",
                    "-p=1",
                    "-coverprofile=" + profile,
                    List.of(Execution.read(file).strip().split(" ")));
            Outcome outcome = Boolean.getBoolean("ugoc.update")
                    ? new Execution(ugoc.command(Ugoc.goRoot().resolve("bin/go"), words)).run()
                    : ugoc.run(words);
            // The go command adds each package to the profile as it gets to it.
            return outcome.succeeded().out().replaceAll("\\d+\\.\\d+s", "TIME")
                    + String.join(
                            "\n", Files.readAllLines(profile).stream().sorted().toList()) + "\n";
        });
    }

    @Test
    void programWritesItsCountersHoweverItEnds() throws Exception {
        Path tool = folder.resolve("tool");
        ugoc.run("build", "-cover", "-o", tool, "./tool").succeeded();
        assertEquals(
                "warning: GOCOVERDIR not set, no coverage data emitted\n",
                ugoc.with("GOCOVERDIR", "").program(tool).run().err());
        Ugoc measured = ugoc.with("GOCOVERDIR", folder.toString());
        assertEquals(0, measured.program(tool).run().status());
        assertEquals(4, measured.program(tool, "exit").run().status());
        assertEquals(
                List.of("covcounters", "covcounters", "covmeta", "tool"),
                Stream.of(folder.toFile().list())
                        .map(name -> name.replaceFirst("\\..*", ""))
                        .sorted()
                        .toList());
    }

    /** Blind mutation would need billions of runs for each of the two comparisons. */
    @Test
    void fuzzingSolvesComparisonsAndSavesTheInput() throws Exception {
        Project project = new Project(folder).module("").with("a_test.go", """
                package app

                import "testing"

                func FuzzHeader(f *testing.F) {
                	f.Add("........")
                	f.Fuzz(func(t *testing.T, s string) {
                		if len(s) < 8 || s[:4] != "ugoc" {
                			return
                		}
                		if uint32(s[4])<<24|uint32(s[5])<<16|uint32(s[6])<<8|uint32(s[7]) == 0x5a17c3e9 {
                			t.Fatal("planted fault")
                		}
                	})
                }
                """);
        Ugoc fuzzer = project.ugoc().with("GOCACHE", folder.resolve("cache").toString());
        Outcome found = fuzzer.run("test", "-fuzz=Header", "-fuzztime=5m", "-fuzzminimizetime=200x", "-parallel=1");
        assertTrue(found.out().contains("Failing input written to testdata/fuzz/FuzzHeader/"), found.out());
        assertTrue(Files.isDirectory(folder.resolve("cache/fuzz/example.com/app/FuzzHeader")));
        Outcome replayed = fuzzer.run("test");
        assertTrue(replayed.status() == 1 && replayed.out().contains("planted fault"), replayed.out());
    }
}
