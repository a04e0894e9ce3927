package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** {@code scripts/ugoc}, from another folder and through a link. */
class LauncherTest {
    /** The first use may have to build the compiler. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private Project project;
    private Path launcher;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder);
        launcher = Files.createSymbolicLink(
                folder.resolve("ugoc"), Path.of("scripts/ugoc").toAbsolutePath());
    }

    private Execution launch(Ugoc ugoc, Object... words) {
        return new Execution(ugoc.command(launcher, List.of(words))).within(PATIENCE);
    }

    @Test
    void runsTheExample() throws Exception {
        Path hello = Path.of("examples/hello.go").toAbsolutePath();
        assertEquals(
                "Hello, world!\n",
                launch(project.ugoc(), "run", hello).run().succeeded().out());
    }

    /** No cache holds a dump, so each of the two compiles the program. */
    @Test
    void prelinkedClassesDoWhatTheCompiledOnesDo() throws Exception {
        String tour = Path.of("examples/tour.go").toAbsolutePath().toString();
        assertEquals(
                project.run("dump", "ssa", "--after=all", tour).succeeded().out(),
                launch(project.ugoc(), "dump", "ssa", "--after=all", tour)
                        .run()
                        .succeeded()
                        .out());
    }

    @Test
    void runPassesArgumentsInputLocaleAndStatus() throws Exception {
        project.with("input", "typed\n").with("földer/echo.ugo", """
                package main

                import (
                	"fmt"
                	"io"
                	"os"
                )

                func main() {
                	fmt.Printf("%q %s\\n", os.Args[1:], os.Getenv("LC_ALL"))
                	io.Copy(os.Stdout, os.Stdin)
                	os.Exit(42)
                }
                """);
        Outcome outcome = launch(
                        project.ugoc().with("LC_ALL", "C"),
                        "run",
                        "-C",
                        "földer",
                        "echo.ugo",
                        "-v",
                        "a b",
                        "",
                        "é.go",
                        "--")
                .input(project.path("input"))
                .run();
        assertEquals(42, outcome.status(), outcome.err());
        assertEquals("[\"-v\" \"a b\" \"\" \"é.go\" \"--\"] C\ntyped\n", outcome.out());
    }

    @Test
    void runPassesInterrupts() throws Exception {
        project.with("wait.go", """
                package main

                import (
                	"fmt"
                	"os"
                	"os/signal"
                	"time"
                )

                func main() {
                	time.AfterFunc(time.Minute, func() { os.Exit(1) })
                	signals := make(chan os.Signal, 1)
                	signal.Notify(signals, os.Interrupt)
                	fmt.Println("ready")
                	fmt.Println(<-signals)
                	os.Exit(7)
                }
                """);
        Process process = project.ugoc()
                .command(launcher, "run", "wait.go")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader out = process.inputReader()) {
            assertEquals("ready", out.readLine());
            new Execution(project.ugoc().command("bash", "-c", "kill -INT " + process.pid()))
                    .run()
                    .succeeded();
            assertEquals("interrupt", out.readLine());
            assertEquals(7, process.waitFor());
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void runStartsAnEntryPointOfEitherTarget() throws Exception {
        assumeTrue(Ugoc.canRun(Architecture.ARM64));
        project.with("hello.ugo", "package main\n\nfunc start() { println(\"start\") }\n");
        Outcome outcome = launch(project.ugoc(), "run", "--target", "aarch64", "--entry=main.start", "hello.ugo")
                .run();
        assertEquals("start\n", outcome.succeeded().err());
    }

    @Test
    void runReportsItsOwnFailures() throws Exception {
        project.with("bad.go", "package main\n\nfunc main() { x }\n");
        Project.assertFails(1, launch(project.ugoc(), "run", "bad.go").run(), "./bad.go:3:15: undefined: x");
        assertTrue(launch(project.ugoc(), "run", "-h").run().succeeded().out().startsWith("Usage: ugoc run"));
    }

    @Test
    void downloadIsInstalledOnlyIfItsChecksumIsRight() throws Exception {
        project.with("tool-1.0/bin/tool", "").with("wrong", "0".repeat(64));
        String script = """
                tar -czf tool.tgz tool-1.0 && sha256sum tool.tgz >right
                . "$0"
                fetch() { cat "$1"; }
                from_maker "$PWD/installed" tool.tgz "$1" sha256sum
                """;
        Path library = Path.of("scripts/lib/tools.sh").toAbsolutePath();
        Project.assertFails(
                1, new Execution(project.ugoc().command("bash", "-c", script, library, "wrong")).run(), "checksum");
        assertFalse(Files.exists(project.path("installed")));
        new Execution(project.ugoc().command("bash", "-c", script, library, "right"))
                .run()
                .succeeded();
        assertTrue(Files.exists(project.path("installed/bin/tool")));
    }
}
