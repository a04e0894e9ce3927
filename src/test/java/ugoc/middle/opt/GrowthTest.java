package ugoc.middle.opt;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Ugoc;

/** What keeps the inliner from making far more code than it saves time. */
class GrowthTest {
    private static final String GRAPH = """
            type node struct{ id, weight, depth int; parent *node }
            type graph struct{ nodes []*node; free *node; last int }
            """;

    /** It costs more than an ordinary function may, and less than a constructor. */
    private static final String NEW_NODE = """
            func (g *graph) make(parent *node, weight int) *node {
                n := &node{id: g.last, weight: weight, parent: parent}
                g.last++
                %s
                %s
                return n
            }
            func use(g *graph) int { return g.make(nil, 1).id }
            """;

    @TempDir
    Path folder;

    @Test
    void aRecursiveFunctionIsInlinedOnceForTheSakeOfItsCallback() throws IOException {
        String source = """
                func halve(from, to int, visit func(int)) {
                    if to-from > 1 {
                        halve(from, (from+to)/2, visit)
                        visit(from)
                        halve((from+to)/2, to, visit)
                    }
                }
                func use(n int) { halve(0, n, func(i int) { println(i) }) }
                """;
        assertEquals(1, timesInlined("halve", source));
    }

    @Test
    void aConstructorThatKeepsItsResultHasTheOrdinaryBudget() throws IOException {
        String work = "n.depth = n.depth*weight + g.last\n".repeat(12);
        assertEquals(1, timesInlined("(*graph).make", GRAPH + NEW_NODE.formatted(work, "g.free = parent")));
        assertEquals(0, timesInlined("(*graph).make", GRAPH + NEW_NODE.formatted(work, "g.free = n")));
    }

    private long timesInlined(String callee, String declarations) throws IOException {
        String source = "package growth\n" + declarations;
        Files.writeString(folder.resolve("growth.go"), source);
        return Ugoc.in(folder)
                .run("build", "--emit=obj", "-gcflags=-m", "-o", "growth.o", "growth.go")
                .succeeded()
                .err()
                .lines()
                .filter(line -> line.endsWith("inlining call to " + callee))
                .count();
    }
}
