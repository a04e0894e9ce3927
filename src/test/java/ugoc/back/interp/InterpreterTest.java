package ugoc.back.interp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import ugoc.platform.target.Architecture;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

@Isolated("Another test's child could hold a pipe open that should be broken.")
class InterpreterTest {
    private static final Path PROGRAMS = Golden.RESOURCES.resolve("programs").toAbsolutePath();

    /** These need little of the library, which has to be compiled for the minimal runtime twice over. */
    private static final List<String> SAMPLE = List.of(
            "callers.go",
            "captured_variables.go",
            "dispatch_and_pruning.go",
            "generic_operations.go",
            "library_assembly.go",
            "minimal_deadlock.go",
            "minimal_library.go",
            "minimal_overflow.go",
            "operand_order.go",
            "out_of_memory.go",
            "panic_report.go",
            "reflect_calls.go",
            "static_data.go");

    @TempDir
    Path folder;

    /** {@code -Dugoc.all=true} takes every program, and passes over those that need the full runtime. */
    @TestFactory
    Stream<DynamicTest> agreesWithTheExecutable() throws IOException {
        try (Stream<Path> files = Files.list(PROGRAMS)) {
            return files
                    .filter(Golden::isSelected)
                    .map(file -> file.getFileName().toString())
                    .filter(name -> Boolean.getBoolean("ugoc.all") ? name.endsWith(".go") : SAMPLE.contains(name))
                    .sorted()
                    .map(name -> DynamicTest.dynamicTest(name, () -> compare(name)))
                    .toList()
                    .stream();
        }
    }

    private void compare(String name) throws Exception {
        Path source = PROGRAMS.resolve(name);
        Ugoc ugoc = Ugoc.in(Files.createDirectory(folder.resolve(name)));
        Path executable = folder.resolve(name + ".exe");
        Outcome built = ugoc.run("build", "--runtime=minimal", "-o", executable, source);
        assumeTrue(built.status() == 0 || SAMPLE.contains(name), built.gist());
        Outcome wanted = ugoc.program(executable).run();
        String want = Execution.read(PROGRAMS.resolve(name.replace(".go", ".want")));
        assumeTrue(wanted.out().equals(want) || SAMPLE.contains(name), wanted.gist());
        assertEquals(
                placeless(wanted), placeless(ugoc.inMemory("interp", source).run()));
        // Without escape analysis every variable is on the heap, which endless recursion fills before the stack.
        if (!wanted.err().contains("stack overflow")) {
            assertEquals(
                    placeless(wanted),
                    placeless(ugoc.inMemory("interp", "--no-passes", source).run()),
                    "no passes");
        }
    }

    /** A traceback also shows offsets in the code, and which calls were inlined. */
    private static Outcome placeless(Outcome outcome) {
        String err = outcome.err().replaceAll(" \\+0x\\w+", "").replace("(...)\n", "()\n");
        return new Outcome(outcome.status(), outcome.out(), err);
    }

    @Test
    void programHasItsArgumentsInputFilesAndExitStatus() throws Exception {
        Project project = new Project(folder).with("input", "from stdin").with("main.go", """
                package main

                import (
                    "fmt"
                    "io"
                    "os"
                )

                func main() {
                    input, _ := io.ReadAll(os.Stdin)
                    fmt.Println(os.Args[1:], os.Getenv("GREETING"), os.WriteFile("copy", input, 0o600))
                    os.Stderr.Close()
                    os.Exit(7)
                }
                """);
        Outcome outcome = project.ugoc()
                .with("GREETING", "hello")
                .inMemory("interp", "main.go", "--trace", "é")
                .input(project.path("input"))
                .run();
        assertEquals(new Outcome(7, "[--trace é] hello <nil>\n", ""), outcome);
        assertEquals("from stdin", Files.readString(project.path("copy")));
    }

    @Test
    void traceShowsEachInstructionOfTheUsersCodeWithItsValue() throws Exception {
        Outcome outcome = interpret("""
                package main

                //go:noinline
                func area(w, h int) int { return w * h }

                func main() { println(area(6, 7)) }
                """, "--trace").succeeded();
        assertTrue(
                outcome.err().matches("(?s).*\nmain.area:\n.*main.go:4 +%2 int = multiply %0, %1  => 42\n.*"),
                outcome.err());
        assertFalse(outcome.err().contains("print.go"), outcome.err());
    }

    @Test
    void withoutPassesVariablesStayInMemory() throws Exception {
        String source = "package main\n\nfunc main() { x := 1; x++; _ = x }\n";
        assertTrue(interpret(source, "--trace", "--no-passes").err().contains("store"));
        assertFalse(interpret(source, "--trace").succeeded().err().contains("store"));
    }

    @Test
    void wildPointerEndsOnlyTheProgram() throws Exception {
        assertFails(2, interpret("""
                package main

                import "unsafe"

                func main() { *(*int)(unsafe.Pointer(uintptr(1 << 20))) = 1 }
                """), "invalid memory address");
    }

    @Test
    void aBrokenPipeEndsTheProgramOnlyIfItIsAStandardStream() throws Exception {
        assertFails(128 + 13, interpret("""
                package main

                import (
                    "os"
                    "syscall"
                )

                func main() {
                    ends := make([]int, 2)
                    syscall.Pipe(ends)
                    syscall.Close(ends[0])
                    _, err := syscall.Write(ends[1], []byte("x"))
                    println(err.Error())
                    syscall.Dup3(ends[1], 1, 0)
                    os.Stdout.WriteString("x")
                }
                """), "broken pipe");
    }

    @Test
    void whatCannotRunIsNamedAtItsPosition() throws Exception {
        assertFails(1, interpret("package main\n\nfunc main() { go main() }\n"), "main.go:3:15: ");
        assertFails(
                1,
                interpret("package main\n\nimport \"C\"\n\nfunc main() {}\n"),
                "main.go:3:8: the interpreter cannot run C code");
        assertFails(1, interpret("""
                package main

                import "syscall"

                func main() {
                    syscall.Exec("absent", nil, nil)
                }
                """), "main.go:6:", "the interpreter cannot start or watch another process");

        new Project(folder)
                .module("")
                .with("main.go", "package main\n\nfunc nothing()\n\nfunc main() {\n\tnothing()\n}\n")
                .with("nothing.s", "TEXT ·nothing(SB), 4, $0\n\tRET\n");
        assertFails(
                1,
                Ugoc.in(folder).inMemory("interp", ".").run(),
                "main.go:6:",
                "cannot call main.nothing, which is not written in Go");
    }

    @Test
    void refusesFlagsThatItCannotHonour() {
        Ugoc ugoc = Ugoc.in(Path.of("examples"));
        String other = Architecture.host() == Architecture.AMD64 ? "arm64" : "amd64";
        assertFails(2, ugoc.run("interp", "--runtime=full", "foo.go"), "only the minimal runtime");
        assertFails(2, ugoc.run("interp", "--target=" + other, "foo.go"), "for this machine only");
        assertFails(2, ugoc.run("interp", "-g", "foo.go"), "not defined: -g");
        assertFails(2, ugoc.run("interp"), "no program to run");
    }

    private Outcome interpret(String source, String... flags) throws Exception {
        return new Project(folder)
                .with("main.go", source)
                .ugoc()
                .inMemory("interp", List.of(flags), "main.go")
                .run();
    }
}
