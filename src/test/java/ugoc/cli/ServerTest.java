package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.driver.cache.AtomicFile;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Each test has a folder of servers to itself. */
class ServerTest {
    private static final Path LAUNCHER = Path.of("scripts/ugoc").toAbsolutePath();
    private static final String MINIMAL = "--runtime=minimal";

    private Project project;
    private Ugoc ugoc;
    private Path servers;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).module("").with("main.go", printing("first"));
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("ugoc")).resolve("tools"),
                project.ugoc().environment().toolsFolder());
        ugoc = project.ugoc().with("XDG_CACHE_HOME", folder.toString()).with("UGOC_SERVER", "60");
        servers = ugoc.environment().serversFolder();
    }

    @AfterEach
    void serversLeaveWithTheirFolder() throws Exception {
        List<ProcessHandle> running = running();
        AtomicFile.deleteTree(servers);
        for (ProcessHandle server : running) {
            awaitEnd(server);
        }
    }

    private static String printing(String word) {
        return "package main\n\nfunc main() { print(\"" + word + "\") }\n";
    }

    /** A process whose parent has gone may stay a zombie, which has no arguments. */
    private static void awaitEnd(ProcessHandle process) throws InterruptedException {
        for (int tries = 0; process.info().arguments().isPresent(); tries++) {
            assertTrue(tries < 600, "it is still running");
            Thread.sleep(50);
        }
    }

    private List<ProcessHandle> running() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("ServerMain " + servers))
                .toList();
    }

    private static Outcome launch(Ugoc ugoc, Object... words) throws Exception {
        return new Execution(ugoc.command(LAUNCHER, List.of(words)))
                .within(Duration.ofMinutes(10))
                .run();
    }

    private String printed(Ugoc ugoc) throws Exception {
        return launch(ugoc, "run", MINIMAL, ".").succeeded().err();
    }

    @Test
    void oneServerSeesEachCommandsFilesFolderAndVariables() throws Exception {
        assertEquals("first", printed(ugoc));
        List<ProcessHandle> first = running();
        assertEquals(1, first.size());

        project.with("main.go", printing("other"))
                .with("inner/a.go", "//go:build !b\n\n" + printing("a"))
                .with("inner/b.go", "//go:build b\n\n" + printing("b"));
        assertEquals("other", printed(ugoc));
        assertEquals("a", printed(ugoc.at(Path.of("inner"))));
        assertEquals("b", printed(ugoc.at(Path.of("inner")).with("GOFLAGS", "-tags=b")));
        assertTrue(launch(ugoc, "build", MINIMAL, "--emit=asm", "-o", "/dev/stdout")
                .out()
                .contains("main.main"));
        project.with("main.go", "package main\n\nfunc main() { x }\n");
        Project.assertFails(1, launch(ugoc, "build", MINIMAL), "./main.go:3:15: undefined: x");
        assertEquals(first, running());

        first.getFirst().destroyForcibly();
        awaitEnd(first.getFirst());
        assertEquals("a", printed(ugoc.at(Path.of("inner")).with("UGOC_SERVER", "0")));
        for (ProcessHandle idle : running()) {
            awaitEnd(idle);
        }
    }

    @Test
    void anotherUmaskGetsAnotherServer() throws Exception {
        for (String mask : List.of("022", "077")) {
            String script = "umask $0 && exec \"$1\" build --runtime=minimal -o $0";
            new Execution(ugoc.command("bash", "-c", script, mask, LAUNCHER))
                    .run()
                    .succeeded();
        }
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(project.path("077"))));
    }

    @Test
    void folderThatOthersCanReachIsNotUsed() throws Exception {
        Files.setPosixFilePermissions(Files.createDirectory(servers), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertEquals("first", printed(ugoc));
        assertEquals(List.of(), running());
    }

    @Test
    void testsAreTheClientsChildrenAndSurviveTheServer() throws Exception {
        project.with("main_test.go", """
                package main

                import (
                	"fmt"
                	"os"
                	"testing"
                	"time"
                )

                func TestWait(*testing.T) {
                	fmt.Println(os.Getpid())
                	if os.Remove("hang") == nil {
                		fmt.Println("hanging")
                		time.Sleep(time.Minute)
                	}
                }
                """);
        for (boolean endsClient : List.of(true, false)) {
            project.with("hang", "");
            Process client = ugoc.command(LAUNCHER, "test").start();
            try (BufferedReader out = client.inputReader()) {
                ProcessHandle test =
                        ProcessHandle.of(Long.parseLong(out.readLine())).orElseThrow();
                assertEquals("hanging", out.readLine());
                assertEquals(client.toHandle(), test.parent().orElseThrow());
                assertTrue(
                        endsClient
                                ? client.toHandle().destroy()
                                : running().getFirst().destroyForcibly());
                assertTrue(client.waitFor(1, TimeUnit.MINUTES));
                awaitEnd(test);
                if (endsClient) {
                    assertNotEquals(0, client.exitValue());
                    assertFalse(running().isEmpty());
                } else {
                    assertEquals(0, client.exitValue());
                    assertTrue(out.lines().anyMatch("PASS"::equals));
                }
            } finally {
                client.destroyForcibly();
            }
        }
    }
}
