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
    void aRecursiveFunctionIsNotInlinedForTheSakeOfItsCallback() throws IOException {
        assertEquals(0, timesInlined("halve", """
                func halve(from, to int, visit func(int)) {
                    if to-from > 1 {
                        halve(from, (from+to)/2, visit)
                        visit(from)
                        halve((from+to)/2, to, visit)
                    }
                }
                func use(n int) { halve(0, n, func(i int) { println(i) }) }
                """));
    }

    @Test
    void aConstructorThatKeepsItsResultHasTheOrdinaryBudget() throws IOException {
        String work = "n.depth = n.depth*weight + g.last\n".repeat(12);
        assertEquals(1, timesInlined("(*graph).make", GRAPH + NEW_NODE.formatted(work, "g.free = parent")));
        assertEquals(0, timesInlined("(*graph).make", GRAPH + NEW_NODE.formatted(work, "g.free = n")));
    }

    @Test
    void manyCallsShareABudgetButEachKeepsThatOfGc() throws IOException {
        assertEquals(8, timesInlined("mix", mixing(25, 8)));
        assertEquals(0, timesInlined("mix", mixing(25, 30)));
        assertEquals(30, timesInlined("mix", mixing(19, 30)));
    }

    /** Each round costs two. */
    private static String mixing(int rounds, int calls) {
        return "func mix(x, y int) int {\n" + "x = x*y + 1\n".repeat(rounds) + "return x\n}\n"
                + "func use(x, y int) int {\n" + "x = mix(x, y)\n".repeat(calls) + "return x\n}\n";
    }

    /** In the function {@code use}, which comes last. */
    private long timesInlined(String callee, String declarations) throws IOException {
        String source = "package growth\n" + declarations;
        long start = source.substring(0, source.indexOf("func use")).lines().count();
        Files.writeString(folder.resolve("growth.go"), source);
        return Ugoc.in(folder)
                .run("build", "--emit=obj", "-gcflags=-m", "-o", "growth.o", "growth.go")
                .succeeded()
                .err()
                .lines()
                .filter(line -> line.endsWith("inlining call to " + callee))
                .filter(line -> Long.parseLong(line.split(":", -1)[1]) > start)
                .count();
    }
}
