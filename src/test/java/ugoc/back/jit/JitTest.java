package ugoc.back.jit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static ugoc.testing.Project.assertFails;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** The JIT runs inside this JVM, so a crash that was not contained would end all the tests. */
@Isolated("A forked program holds the open files of all other tests.")
class JitTest {
    private static final Path CALLS = Golden.RESOURCES.resolve("jit/calls.go");

    @ParameterizedTest
    @ValueSource(strings = {"--runtime=full", "--runtime=minimal"})
    void exampleAddsAndPanics(String runtime) throws Exception {
        assertEquals(new Outcome(0, "5\n", ""), jit(runtime, "examples/foo.go", "foo", 3, 2));
        assertFails(
                2,
                jit(runtime, "examples/foo.go", "divide", 1, 0),
                "panic: runtime error: integer divide by zero\n",
                "main.divide()",
                "examples/foo.go:9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lookup answer                                 | 42
            kinds -128 18446744073709551615 0.1 -0 true é | -128 18446744073709551615 0.1 -0 false é!
            kinds 0x7f 0b1_0 NaN -Inf false -x            | 127 2 NaN -Inf true -x!
            kinds 010 0 1e3 0x1p-2 false "                | 8 0 1000 0.25 true "!
            many a b c d e f                              | f e d c b a
            checked 1                                     | 1 <nil>
            checked -1                                    | 0 negative
            concurrent 21                                 | 42
            """)
    void printsResults(String call, String results) throws Exception {
        assertEquals(new Outcome(0, results + "\n", ""), jit(CALLS, List.of(call.split(" "))));
    }

    @Test
    void functionWithoutResultsPrintsNothingMore() throws Exception {
        assertEquals(new Outcome(0, "", "aside\n"), jit(CALLS, "nothing"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            absent                   | package calls has no function absent
            initialized              | package calls has no function initialized
            checked                  | func checked(int) (int, error): not enough arguments: have 0, want 1
            checked 1 2              | too many arguments: have 2, want 1
            checked one              | argument 1, "one", is not a valid int
            checked 1.5              | is not a valid int
            checked 09               | is not a valid int
            kinds 128 0 0 0 true s   | argument 1, "128", is out of range for int8
            kinds 0 -1 0 0 true s    | argument 2, "-1", is out of range for uint64
            kinds 0 0 1e39 0 true s  | is out of range for float32
            kinds 0 0 0 1d true s    | is not a valid float64
            kinds 0 0 0 0 yes s      | argument 5, "yes", is not a valid bool
            identity 1               | cannot call a generic function
            sum 1 2                  | can pass only integers, floats, bools and strings
            list                     | can print only numbers, bools, strings and errors
            """)
    void refusesWrongArguments(String call, String message) throws Exception {
        assertFails(2, jit(CALLS, List.of(call.split(" "))), message);
    }

    @Test
    void faultsEndOnlyTheProgram(@TempDir Path folder) throws Exception {
        assertFails(2, jit(CALLS, "wild"), "fault", "calls.go:");
        Project project =
                new Project(folder).with("a.go", "package a\n\nfunc endless(n int) int { return endless(n+1) + 1 }\n");
        assertFails(2, jit("--runtime=minimal", project.path("a.go"), "endless", 0), "stack overflow");
    }

    @Test
    void whatCannotBeLinkedIsNamedAtItsPosition(@TempDir Path folder) throws Exception {
        Project project = new Project(folder)
                .module("")
                .with("a.go", "package a\n\nfunc absent()\n\nfunc uses() { absent() }\n\nfunc one() int { return 1 }\n")
                .with("a.s", "")
                .with("c/c.go", "package c\n\nimport \"C\"\n\nfunc f() {}\n");
        assertEquals(
                "1\n",
                project.ugoc().inMemory("jit", ".", "one").run().succeeded().out());
        assertFails(1, project.ugoc().inMemory("jit", ".", "uses").run(), "a.go:3:6: missing function body");
        assertFails(1, project.ugoc().inMemory("jit", "./c", "f").run(), "c.go:3:8: the JIT cannot run C code");
    }

    /** Between them, these read all the tables that the JIT joins in the linker's place. */
    @ParameterizedTest
    @ValueSource(strings = {"callers", "collector_layouts", "preemption", "reflect_calls"})
    void runsWholePrograms(String name) throws Exception {
        Path programs = Golden.RESOURCES.resolve("programs");
        assertEquals(
                Execution.read(programs.resolve(name + ".want")),
                jit(programs.resolve(name + ".go"), "main").succeeded().out());
    }

    private static Outcome jit(Object... words) throws Exception {
        return Ugoc.in(Path.of(""))
                .inMemory(Stream.concat(Stream.of("jit"), Stream.of(words)).toArray())
                .run();
    }
}
