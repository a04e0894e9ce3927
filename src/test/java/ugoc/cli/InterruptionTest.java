package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** A build that is stopped from outside leaves the old executable, no litter, and a cache that can be trusted. */
class InterruptionTest {
    private static final List<String> BUILD = List.of("build", "--runtime=minimal", "-x", "-o", "program", "main.go");

    private Project project;

    @BeforeEach
    void buildOldProgram(@TempDir Path folder) throws IOException {
        project = new Project(folder).with("main.go", "package main\n\nfunc main() { print(\"old\") }\n");
        project.run(BUILD).succeeded();
        project.with("main.go", "package main\n\nfunc main() { print(\"new\") }\n");
    }

    /** @param lastLine part of the line of {@code -x} at which the signal is sent */
    @ParameterizedTest
    @CsvSource({"TERM, # compile", "TERM, clang --target", "KILL, # compile", "KILL, clang --target"})
    void signal(String signal, String lastLine) throws Exception {
        // The linker waits for ever to read this script, so the build cannot finish before the signal.
        project.shell("mkfifo script").succeeded();
        Process build = project.ugoc()
                .command(
                        Ugoc.inOwnProcess(), "build", "-ldflags=-extldflags=-Wl,script", BUILD.subList(1, BUILD.size()))
                .start();
        String line;
        try (BufferedReader steps = build.errorReader()) {
            do {
                line = steps.readLine();
            } while (!line.contains(lastLine));
            if (signal.equals("KILL")) {
                build.toHandle().destroyForcibly();
            } else {
                build.toHandle().destroy();
            }
            assertNotEquals(0, build.waitFor());
        } finally {
            // This releases a linker that is left.
            project.shell(": <>script; rm script").succeeded();
        }
        if (signal.equals("TERM")) {
            List<Path> scratch = Stream.of(line.split(" "))
                    .filter(word -> word.endsWith(".o"))
                    .map(Path::of)
                    .toList();
            assertTrue(scratch.stream().noneMatch(Files::exists), line);
        }
        assertNothingLost();
    }

    /** To a program, the limit on a file's size looks like a full disk. */
    @Test
    void fullDisk() throws Exception {
        Project.assertFails(
                1, project.shell("ulimit -f 1; \"$@\"", Ugoc.inOwnProcess(), BUILD), "cannot write", "File too large");
        assertNothingLost();
    }

    @Test
    void outputThatIsCutShortIsAFailure() throws Exception {
        Project.assertFails(
                1, project.shell("ulimit -f 1; \"$@\" help test >help", Ugoc.inOwnProcess()), "standard output");
    }

    private void assertNothingLost() throws Exception {
        assertEquals(
                Set.of("program", "main.go"), Set.of(project.folder().toFile().list()));
        assertEquals("old", project.ugoc().program(Path.of("program")).run().err());
        assertEquals("new", project.output("--runtime=minimal", "main.go"));
    }
}
