package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ugoc.testing.Project.assertFails;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** The build modes with C. The hosts are in {@code src/test/resources/libraries}, and GCC links them, as a user's would. */
class LibrariesTest {
    private static final Path HOSTS = Golden.RESOURCES.resolve("libraries").toAbsolutePath();
    private static final String THREADS_OUTPUT = """
            started with 42 and 3
            0 faults, collected: 1
            waited for Terminated
            """;
    private static final int ABORTED = 134;

    @TempDir
    private Path scratch;

    @ParameterizedTest
    @EnumSource
    void eightThreadsCallAnArchiveAndASharedLibrary(Architecture architecture) throws Exception {
        Ugoc ugoc = guest(architecture).with("GODEBUG", "gccheckmark=1");
        for (Path library : List.of(build(ugoc, "c-archive", "libguest.a"), build(ugoc, "c-shared", "libguest.so"))) {
            Path host = compile(architecture, "threads.c", library);
            assertEquals(THREADS_OUTPUT, ugoc.program(host).run().succeeded().out());
        }
    }

    @ParameterizedTest
    @EnumSource
    void twoSharedLibrariesCallEachOther(Architecture architecture) throws Exception {
        Ugoc ugoc = guest(architecture);
        Path first = build(ugoc, "c-shared", "libguest.so");
        Path second = Files.copy(first, scratch.resolve("second.so"));
        assertEquals(
                "counts: 2 and 1\n0 faults\nthe host has handled its own\n",
                ugoc.program(compile(architecture, "two.c"), first, second)
                        .run()
                        .succeeded()
                        .out());
    }

    @Test
    void anArchiveKeepsExceptionsBesideAnotherAndAbortsOnAPanic() throws Exception {
        Ugoc ugoc = guest(Architecture.host());
        Path library = build(ugoc, "c-archive", "libguest.a", "-tags=exceptions");
        Path other = build(ugoc.at(Path.of("examples/library").toAbsolutePath()), "c-archive", "other.a");
        Path host = compile(
                Architecture.host(), "threads.c", library, "-uAdd", other, "-lstdc++", "-no-pie", "-Wl,--gc-sections");
        assertEquals(THREADS_OUTPUT, ugoc.program(host).run().succeeded().out());
        assertFails(ABORTED, ugoc.program(host, "crash").run(), "panic: in the guest", "main.Crash");
    }

    @Test
    void theMinimalRuntimeHasNoThreadsOrHandlers() throws Exception {
        Ugoc ugoc = guest(Architecture.host());
        Path host =
                compile(Architecture.host(), "quiet.c", build(ugoc, "c-archive", "libguest.a", "--runtime=minimal"));
        assertEquals(
                "started with 42 and 3, called back with 7\n1 thread, 0 handlers, SIGPIPE blocked: 0\n8002 calls\n",
                ugoc.program(host).run().succeeded().out());
    }

    @Test
    void pythonLoadsTheExample() throws Exception {
        Ugoc ugoc = guest(Architecture.host()).at(Path.of("examples/library").toAbsolutePath());
        assumeTrue(ugoc.environment().findProgram("python3").isPresent() || System.getenv("CI") != null);
        Path library = build(ugoc, "c-shared", "libexample.so");
        Outcome outcome = new Execution(ugoc.command("python3", "use.py", library)).run();
        assertEquals("""
                Hello from Go, Python!
                2 + 3 = 5
                4 primes below 10
                168 primes below 1000
                9592 primes below 100000
                """, outcome.succeeded().out());
        String header = Files.readString(scratch.resolve("libexample.h"));
        assertTrue(header.contains("what a call costs.\nextern int Add(int a, int b);\n"), header);
        assertFalse(header.contains("#line"), header);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-static"})
    void anExecutableWithCIsPositionIndependent(String flag) throws Exception {
        assumeTrue(Ugoc.canUseC(Architecture.host()));
        Project project = new Project(scratch).module("").with("main.go", """
                package main

                // #include <stdlib.h>
                // int count = 3;
                import "C"
                import "unsafe"

                func main() { println(C.atoi(C.CString("39"))+C.count, uintptr(unsafe.Pointer(&C.count)) > 1<<32) }
                """);
        assertEquals("42 true\n", project.output("-buildmode=pie", "-ldflags=-extldflags=" + flag));
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(project.path("program")));
        assertEquals(3, file.order(ByteOrder.LITTLE_ENDIAN).getShort(16), "the type of a movable ELF file");
    }

    @Test
    void refusesWhatALibraryCannotBe() throws Exception {
        Ugoc ugoc = guest(Architecture.host());
        assertFails(2, ugoc.run("run", "-buildmode=c-shared", "."), "is for build and not for run");
        assertFails(2, ugoc.with("CGO_ENABLED", "0").run("build", "-buildmode=c-archive"), "needs cgo");
        assertFails(1, ugoc.run("build", "-buildmode=c-archive", "errors"), "not a main package");

        Files.writeString(scratch.resolve("own.h"), "int mine;\n");
        assertFails(
                1, ugoc.run("build", "-buildmode=c-shared", "-o", scratch.resolve("own.so")), "not a generated header");
        assertFalse(Files.exists(scratch.resolve("own.so")));
    }

    private static Ugoc guest(Architecture architecture) {
        assumeTrue(Ugoc.canUseC(architecture) && Ugoc.canRun(architecture));
        assumeTrue(architecture == Architecture.host() || Boolean.getBoolean("ugoc.all"));
        return Ugoc.in(HOSTS.resolve("guest")).targeting(architecture).with("GUEST", "abc");
    }

    private Path build(Ugoc ugoc, String mode, String name, String... flags) {
        ugoc.run("build", "-buildmode=" + mode, "-o", scratch.resolve(name), List.of(flags))
                .succeeded();
        return scratch.resolve(name);
    }

    private Path compile(Architecture architecture, String source, Object... more) throws Exception {
        String compiler = architecture == Architecture.host() ? "gcc" : architecture.linuxName() + "-linux-gnu-gcc";
        List<Object> words =
                List.of("-pthread", "-I" + scratch, HOSTS.resolve(source), List.of(more), "-ldl", "-o", "host");
        Outcome outcome =
                new Execution(Ugoc.in(scratch).command(compiler, words)).run().succeeded();
        assertEquals("", outcome.err(), "the host's compiler and linker have no complaint");
        return scratch.resolve("host");
    }
}
