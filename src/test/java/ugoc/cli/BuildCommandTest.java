package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

class BuildCommandTest {
    private static final String MINIMAL = "--runtime=minimal";
    private static final String PRINTLN = "package main\n\nfunc main() { println(\"hello\") }\n";
    private static final String FMT = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(\"hello\", 1.5) }\n";

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).with("hello.go", PRINTLN);
    }

    @ParameterizedTest
    @CsvSource({"AMD64, x86-64", "ARM64, aarch64"})
    void minimalHelloFitsInFourKilobytes(Architecture architecture, String target) throws Exception {
        project.run("build", "--target", target, MINIMAL, "-ldflags=-s", "hello.go")
                .succeeded();
        assertTrue(Files.size(project.path("hello")) <= 4096, Files.size(project.path("hello")) + " bytes");
        assumeTrue(Ugoc.canRun(architecture));
        assertEquals(
                "hello\n",
                project.ugoc()
                        .targeting(architecture)
                        .program(Path.of("hello"))
                        .run()
                        .succeeded()
                        .err());
    }

    @Test
    void sectionsShareNoBytes() throws IOException {
        project.run("build", MINIMAL, "hello.go").succeeded();
        var file = ByteBuffer.wrap(Files.readAllBytes(project.path("hello"))).order(ByteOrder.LITTLE_ENDIAN);
        int withoutBytes = 8;
        var taken = new BitSet();
        for (int index = 0; index < file.getChar(0x3C); index++) {
            int header = (int) file.getLong(0x28) + 64 * index;
            int start = (int) file.getLong(header + 24);
            int end = start + (int) file.getLong(header + 32);
            if (file.getInt(header + 4) != withoutBytes) {
                assertTrue(taken.get(start, end).isEmpty(), "section " + index);
                taken.set(start, end);
            }
        }
    }

    @Test
    void fmtPrintsOnTheMinimalRuntime() throws Exception {
        assertEquals("hello 1.5\n", project.with("hello.go", FMT).output(MINIMAL, "hello.go"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"build", "check"})
    void minimalRuntimeRefusesGoStatements(String command) throws IOException {
        project.with("hello.go", "package main\n\nfunc main() {\n\tgo main()\n}\n");
        Project.assertFails(1, project.run(command, MINIMAL, "hello.go"), "./hello.go:4:2: ", "minimal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--entry=main.start", "-ldflags=-E=main.start"})
    void entryRunsOneFunctionAndInitializesNothing(String flag) throws Exception {
        project.with(
                "hello.go", "package main\n\nfunc init() { println(\"init\") }\nfunc start() { println(\"start\") }\n");
        assertEquals("start\n", project.output(flag, "hello.go"));
        Project.assertFails(
                1, project.run("build", "--entry=main.absent", "hello.go"), "main.absent is not a function");
    }

    @Test
    void linkerSetsStringVariables() throws Exception {
        project.with(
                "hello.go", "package main\n\nvar a, b, n = \"old\", \"kept\", 1\n\nfunc main() { println(a, b) }\n");
        assertEquals(
                "two \"words\" kept\n",
                project.output(MINIMAL, "-ldflags=-X 'main.a=two \"words\"' -X main.absent=1", "hello.go"));
        Project.assertFails(
                1, project.run("build", MINIMAL, "-ldflags=-X main.n=2", "hello.go"), "not a var of type string");
    }

    @Test
    void wholeProgramIrIsAllThatClangNeeds() throws Exception {
        project.with("hello.go", """
                        package main

                        import "strconv"
                        import "syscall"

                        func main() { syscall.Write(1, append(strconv.AppendFloat([]byte("hello "), 1.5, 'g', -1, 64), 10)) }
                        """)
                .run("emit-ll", "--whole-program", "-o", "hello.ll", "hello.go")
                .succeeded();
        String clang = project.run("env", "UGOC_CLANG").out().strip();
        List<String> flags = List.of("-nostdlib", "-static", "-fuse-ld=lld", "-Wl,--gc-sections");
        new Execution(project.ugoc().command(clang, flags, "hello.ll", "-o", "hello"))
                .within(Duration.ofMinutes(5))
                .run()
                .succeeded();
        assertEquals(
                "hello 1.5\n",
                project.ugoc().program(Path.of("hello")).run().succeeded().out());
    }

    @Test
    void packageIsEmittedInEachForm() throws IOException {
        project.with("sum.go", "package sum\n\nfunc Of(a, b int) int { return a + b }\n");
        assertTrue(project.run("emit-ll", MINIMAL, "sum.go").succeeded().out().contains("command-line-arguments.Of"));
        // The second round replaces the files of the first.
        for (int round = 0; round < 2; round++) {
            project.run("emit-ll", MINIMAL, "-o", "sum.ll", "sum.go").succeeded();
            project.run("emit-ll", MINIMAL, "--optimized", "-o", "sum.ll", "sum.go")
                    .succeeded();
            project.run("build", MINIMAL, "--emit=obj", "sum.go").succeeded();
            project.run("build", MINIMAL, "--emit=asm", "sum.go").succeeded();
            project.run("build", MINIMAL, "--emit=archive", "hello.go").succeeded();
        }
        for (String file : List.of("sum.ll", "sum.o", "sum.s")) {
            assertTrue(Execution.read(project.path(file)).contains("command-line-arguments.Of"), file);
        }
        assertTrue(Execution.read(project.path("hello.a")).startsWith("!<arch>\n"));
    }

    @Test
    void outputNeverReplacesTheUsersFile() throws IOException {
        Project.assertFails(1, project.run("build", MINIMAL, "-o", "hello.go", "hello.go"), "is not an object file");
        Project.assertFails(1, project.run("emit-ll", MINIMAL, "-o", "hello.go", "hello.go"), "is not LLVM IR");
        project.with("empty.go", "").with("by-hand.s", "\t.file\t\"a.c\"\n");
        Files.createSymbolicLink(project.path("link"), project.path("hello.go"));
        for (String name : List.of("empty.go", "by-hand.s", "link")) {
            Project.assertFails(1, project.run("build", MINIMAL, "-o", name, "hello.go"), "is not an object file");
        }
        assertEquals(PRINTLN, Files.readString(project.path("hello.go")));
        project.with("hello/keep", "");
        Project.assertFails(1, project.run("build", MINIMAL, "hello.go"), "is a directory");
    }

    @Test
    void failedBuildLeavesTheOldExecutableAndNothingElse() throws Exception {
        project.run("build", MINIMAL, "hello.go").succeeded();
        project.with(
                "hello.go",
                "package main\n\nimport _ \"unsafe\"\n\n//go:linkname f absent.f\nfunc f()\nfunc main() { f() }\n");
        Project.assertFails(1, project.run("build", MINIMAL, "hello.go"), "absent.f");
        assertEquals(
                Set.of("hello", "hello.go"), Set.of(project.folder().toFile().list()));
        assertEquals("hello\n", project.ugoc().program(Path.of("hello")).run().err());
    }

    @Test
    void commandsAreNamedAsByTheGoCommand() throws IOException {
        project.module("")
                .with("cmd/one/main.go", PRINTLN)
                .with("cmd/two/v2/main.go", PRINTLN)
                .with("lib/a.go", "package lib\n");
        project.run("build", MINIMAL, "./...").succeeded();
        assertFalse(Files.exists(project.path("app")));
        project.run("build", MINIMAL, "-o", "bin/", "./...").succeeded();
        assertEquals(
                Set.of("app", "one", "two"), Set.of(project.path("bin").toFile().list()));
        project.run("-C", "cmd/one", "build", MINIMAL).succeeded();
        assertTrue(Files.isExecutable(project.path("cmd/one/one")));
        Project.assertFails(1, project.run("build", "-o", "all", "./..."), "cannot write multiple packages");
    }

    @Test
    void awkwardNamesAreOnlyNames() throws Exception {
        String file = "-a \"quoted\" $(földer) @x/it's.go";
        project.with(file, PRINTLN)
                .run("build", MINIMAL, "-o", "-out put", "--", file)
                .succeeded();
        assertEquals(
                "hello\n", project.ugoc().program(Path.of("-out put")).run().err());
    }

    @Test
    void trimpathGivesTheSameBytesFromAnyFolder() throws IOException {
        for (String place : List.of("here", "somewhere/else")) {
            new Project(project.path(place))
                    .module("")
                    .with("main.go", PRINTLN)
                    .run("build", "-a", MINIMAL, "-trimpath")
                    .succeeded();
        }
        assertEquals(-1, Files.mismatch(project.path("here/app"), project.path("somewhere/else/app")));
        assertFalse(Execution.read(project.path("here/app"))
                .contains(project.folder().toString()));
    }

    @Test
    void compilersOwnTrimpathRewritesNames() throws Exception {
        project.with("where.go", """
                package main

                import "runtime"

                func main() { _, file, _, _ := runtime.Caller(0); print(file) }
                """);
        String folder = project.folder().toString();
        Map<String, String> names = Map.of(
                folder,
                "where.go",
                "/none;" + folder + "=>app",
                "app/where.go",
                folder.substring(0, folder.length() - 1),
                folder + "/where.go");
        for (Map.Entry<String, String> entry : names.entrySet()) {
            String flags = "all=-trimpath=" + entry.getKey();
            project.run("build", "-gcflags", flags, "-asmflags", flags, "where.go")
                    .succeeded();
            assertEquals(
                    entry.getValue(),
                    project.ugoc().program(project.path("where")).run().err());
        }
    }

    @Test
    void longestFileNameIsWritten() {
        String name = "語".repeat(85);
        project.run("build", MINIMAL, "-o", name, "hello.go").succeeded();
        assertTrue(Files.isExecutable(project.path(name)));
    }
}
