package ugoc.back.llvm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static ugoc.testing.Project.assertFails;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.middle.contract.StackBudget;
import ugoc.platform.target.Architecture;
import ugoc.testing.Project;

class StackChecksTest {
    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder).module("");
    }

    @Test
    void aCheckCoversSpillsThatCouldNotBeForeseen() throws Exception {
        int count = 3000;
        project.with("a.go", """
                package a

                func next() int

                func Spill(into *[%d]int) {
                %s
                %s
                }
                """.formatted(count, lines(count, "v%d := next()"), lines(count, "into[%1$d] = v%1$d")))
                .with("a.s", "");
        project.ugoc()
                .targeting(Architecture.AMD64)
                .run("build", "-gcflags=-N", "--emit=asm", "-o", "code.txt")
                .succeeded();
        String code = Files.readString(project.path("code.txt"));
        Matcher sizes = Pattern.compile("\\.long\\s+(\\d+).*?subq\\s+\\$(\\d+), %rsp", Pattern.DOTALL)
                .matcher(code);
        assertTrue(sizes.find(), code);
        long frame = Long.parseLong(sizes.group(2));
        assertTrue(frame >= 8L * count, "the values are not all spilled");
        assertEquals(frame, Long.parseLong(sizes.group(1)), StackBudget.SMALL_FRAME / 16.0);
    }

    private static String lines(int count, String format) {
        return IntStream.range(0, count).mapToObj(format::formatted).collect(Collectors.joining("\n"));
    }

    @Test
    void aDeepChainWithoutChecksIsRefused() throws Exception {
        project.with("lower/lower.go", """
                package lower

                //go:nosplit
                //go:noinline
                func Inner(n int) int {
                	var cells [500]int
                	cells[n] = n
                	return cells[n*n]
                }
                """).with("main.go", """
                package main

                import "example.com/app/lower"

                //go:nosplit
                //go:noinline
                func outer(n int) int {
                	var cells, more [300]int
                	cells[n] = lower.Inner(n)
                	more[n] = lower.Inner(cells[n*n])
                	return cells[n+1] + more[n*n]
                }

                func main() { println(outer(1)) }
                """);
        assertFails(
                1,
                project.run("build"),
                "main.outer: nosplit stack over 8192 byte limit",
                "example.com/app/lower.Inner grows 4");
    }

    @Test
    void aCycleWithoutChecksIsRefusedIfItCanRun() throws Exception {
        String source = """
                package main

                //go:nosplit
                func depth(n int) int {
                	if n == 0 {
                		return 0
                	}
                	return depth(n-1)*3%%7 + 1
                }

                var n = 5

                func main() { println(%s) }
                """;
        project.with("main.go", source.formatted("depth(n)"));
        assertFails(1, project.run("build"), "main.depth: infinite cycle");
        assertEquals("5\n", project.with("main.go", source.formatted("n")).output());
    }

    @Test
    void assemblyIsPartOfAChainButItsJumpsTakeNoStack() throws Exception {
        project.with("main.go", """
                package main

                func ping()

                //go:nosplit
                func back() { ping() }

                var never bool

                func main() {
                	if never {
                		ping()
                	}
                }
                """);
        String routines = "TEXT ·ping(SB), 4, $0\nJMP pong<>(SB)\nTEXT pong<>(SB), 4, $0\n%s\nRET\n";
        project.with("a.s", routines.formatted("JMP ·ping(SB)")).run("build").succeeded();
        project.with("a.s", routines.formatted("CALL ·back(SB)"));
        assertFails(1, project.run("build"), "main.ping.abi0 grows", "infinite cycle");
    }
}
