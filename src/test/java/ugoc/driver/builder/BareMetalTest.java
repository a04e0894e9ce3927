package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ugoc.testing.Project.assertFails;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** {@code GOOS=none}, on copies of {@code examples/kernel}. */
class BareMetalTest {
    private static final List<String> FLAGS = List.of("-Os", "-ldflags=-s -extldflags=-Tkernel.lds");
    private static final String OUTPUT = """
            Hello from Go on none/%s
            the timer has interrupted 3 times
            the area of the tile is 9
            recovered from: runtime error: invalid memory address or nil pointer dereference
            the area of the circle is -1
            powering off with status 3
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource
    void theKernelBootsAndIsSmall(Architecture architecture) throws Exception {
        Outcome outcome = boot(kernel(), architecture);
        assertEquals(OUTPUT.formatted(architecture.goName()), outcome.out(), outcome.err());
        assertEquals(architecture == Architecture.AMD64 ? 2 * 3 + 1 : 3, outcome.status());
        long size = Files.size(folder.resolve("kernel"));
        assertTrue(size < 64_000, size + " bytes");
    }

    @Test
    void fmtWorksButNotOnAFile() throws Exception {
        assumeTrue(Boolean.getBoolean("ugoc.all"), "it compiles much of the library again");
        Project project = kernel().with("more.go", """
                package main

                import ("errors"; "fmt"; "io/fs"; "os"; "time")

                func init() {
                	println(fmt.Sprintf("%v %.2f %v %v", time.Now(), 1.25, map[int]any{1: nil}, errors.Is(os.ErrExist, fs.ErrExist)))
                }
                """);
        assertEquals(
                "1970-01-01 00:00:00 +0000 UTC 1.25 map[1:<nil>] true\n" + OUTPUT.formatted("amd64"),
                boot(project, Architecture.AMD64, "-tags=fmt").out());

        project.with(
                "more.go",
                "package main\nimport \"fmt\"\n//go:noinline\nfunc say() { fmt.Println() }\nfunc init() { say() }\n");
        assertFails(
                1,
                build(project),
                "GOOS=none has no system calls",
                "main.say\n\tos.(*File).Write, through an interface\n");
    }

    @Test
    void aPanicHasItsPositionAndMemoryEnds() throws Exception {
        Project project = kernel().with("more.go", "package main\n\nfunc init() { panic(1.5) }\n");
        String report = boot(project, Architecture.AMD64).out();
        assertTrue(report.matches("(?s)panic: \\+0x3p-1\n.*more.go:3\\b.*with status 2\n"), report);

        project.with("more.go", """
                package main

                import ("runtime"; "unsafe")

                var dirty = [4]uint64{1, 2, 3, 4}
                var kept *[3]uint64

                func init() {
                	start := uintptr(unsafe.Pointer(&dirty))
                	runtime.UseMemory(start, start+32)
                	for {
                		kept = new([3]uint64)
                		println(kept[0], kept[2])
                	}
                }
                """);
        assertEquals(
                "0 0\nfatal error: out of memory: a program for GOOS=none never frees any\npowering off with status 2\n",
                boot(project, Architecture.AMD64).out());
    }

    @Test
    void aDriverGetsEachAccessAndItsSections() throws Exception {
        Project project = kernel().with("more.go", """
                package main

                import "runtime"

                //ugoc:section .shared
                var mailbox uint16 = 1

                //ugoc:section .early
                func ring() {
                	runtime.VolatileStore(&mailbox, 7)
                	runtime.VolatileStore(&mailbox, 7)
                	runtime.VolatileLoad(&mailbox)
                }
                """);
        String code =
                bare(project).run("emit-ll", "-Os", "--optimized").succeeded().out();
        assertTrue(code.matches("(?s).*@main.mailbox = [^\n]*section \".shared\".*"), code);
        String ring = code.substring(code.indexOf(" @main.ring("));
        assertTrue(
                ring.substring(0, ring.indexOf("\n}"))
                        .matches("(?s).*section \".early\"(.*store volatile i16 7){2}.*load volatile i16.*"),
                ring);
        assertTrue(code.contains(" noredzone "));

        project.with("more.go", "package main\n\n//ugoc:section .bss.zeros\nvar one = 1\n");
        assertFails(1, build(project), "main.one has an initial value");
        project.with("more.go", "package main\n\n//ugoc:section .types\ntype T int\n");
        assertFails(1, build(project), "misplaced compiler directive");
    }

    @Test
    void aSystemCallIsRefusedWithItsChain() throws Exception {
        Project project = kernel();
        project.with("more.go", "package main\n\nimport \"runtime\"\n\nfunc init() { runtime.Breakpoint() }\n");
        assertFails(1, build(project), "has no system calls", "main.init\n\truntime.Breakpoint");
    }

    @Test
    void saysWhatTheProgramMustSupply() throws Exception {
        Project project = kernel();
        String source = Files.readString(project.path("main.go"));
        project.with("main.go", source.replace("//go:linkname write runtime.machineWrite\n", ""));
        assertFails(1, build(project), "must define runtime.machineWrite", "main.main\n");
        project.with("main.go", source.replace("clock() int64 { return", "clock(float64) (_, _ int64) { return 0,"));
        assertFails(1, build(project), "definition does not fit runtime.machineClock");

        project.with("main.go", source);
        project.with(
                "boot_amd64.S", Files.readString(project.path("boot_amd64.S")).replaceAll("\\b_start", "_begin"));
        assertFails(1, build(project), "must define _start");
        assertFalse(Files.exists(project.path("kernel")));

        assertFails(2, bare(project).run("run", "."), "needs -exec");
        assertFails(2, bare(project).run("test"), "needs a system");
        assertFails(2, bare(project).run("build", "-buildmode=pie"), "cannot have -buildmode=pie");
        project.with("more.go", "package main\n\nimport \"C\"\n");
        assertFails(1, build(project), "which GOOS=none lacks");
    }

    private Project kernel() throws Exception {
        try (Stream<Path> files = Files.list(Path.of("examples/kernel"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        return new Project(folder);
    }

    private static Ugoc bare(Project project) {
        return project.ugoc().with("GOOS", "none").targeting(Architecture.AMD64);
    }

    private static Outcome build(Project project) {
        return bare(project).run("build", FLAGS);
    }

    /** Takes the emulator's command from the manual. */
    private static Outcome boot(Project project, Architecture architecture, String... flags) throws Exception {
        String emulator = "qemu-system-" + architecture.linuxName();
        assumeTrue(project.ugoc().environment().findProgram(emulator).isPresent() || System.getenv("CI") != null);
        bare(project)
                .targeting(architecture)
                .run("build", FLAGS, List.of(flags))
                .succeeded();
        String manual = Files.readString(Path.of("docs/systems.md"));
        int start = manual.indexOf("'" + emulator) + 1;
        List<String> words =
                List.of(manual.substring(start, manual.indexOf('\'', start)).split(" "));
        return new Execution(project.ugoc().command(words, "kernel")).run();
    }
}
