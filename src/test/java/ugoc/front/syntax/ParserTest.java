package ugoc.front.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.testing.Golden;

class ParserTest {
    private static final int STACK_BYTES = 32 << 20;

    @Test
    void decodesStrings() {
        assertArrayEquals(
                new byte[] {'a', '\n', (byte) 0xFF, (byte) 0xFF, (byte) 0xC3, (byte) 0xBF, '"', '\\'},
                Literals.stringBytes(literal("\"a\\n\\xff\\377\\u00ff\\\"\\\\\"")));
        assertEquals("é\\n\n", Literals.stringText(literal("`é\\n\r\n`")));
    }

    @Test
    void decodesRunes() {
        assertEquals(0x1F600, Literals.runeValue(literal("'😀'")));
        assertEquals(0x10FFFF, Literals.runeValue(literal("'\\U0010ffff'")));
        assertEquals(255, Literals.runeValue(literal("'\\xff'")));
        assertEquals(11, Literals.runeValue(literal("'\\v'")));
    }

    private static Expr.Literal literal(String text) {
        Parsed parsed = Parsed.of("package p; var _ = " + text);
        assertEquals(List.of(), parsed.errors());
        return (Expr.Literal)
                ((Decl.Var) parsed.unit().decls().getFirst()).values().getFirst();
    }

    @Test
    void headerEndsAfterTheImports() {
        var diagnostics = new Diagnostics();
        byte[] bytes = "package p\nimport \"a\"\nimport (\"b\")\nfunc broken( $".getBytes(UTF_8);
        SourceUnit unit = Parser.parseHeader(new FileSet().add("a.go", bytes), diagnostics);
        assertEquals(List.of(), diagnostics.all());
        assertEquals(
                List.of("a", "b"),
                unit.imports().stream()
                        .map(spec -> Literals.stringText(spec.path()))
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> childrenLieInOrderWithinTheirParent() throws IOException {
        return Golden.each(
                "syntax/ast",
                ".go",
                path -> Nodes.walk(Parsed.of(path).unit(), parent -> {
                    int reached = parent.start();
                    for (Node child : Nodes.children(parent)) {
                        assertTrue(reached <= child.start() && child.end() <= parent.end(), child::toString);
                        reached = child.end();
                    }
                    return true;
                }));
    }

    @TestFactory
    Stream<DynamicTest> damagedFilesNeverCrashTheParser() throws IOException {
        return Golden.each("syntax", ".go", path -> {
            byte[] original = Files.readAllBytes(path);
            var random = new Random(1);
            for (int round = 0; round < 200; round++) {
                byte[] damaged = original.clone();
                for (int edit = 0; edit <= round % 4; edit++) {
                    damaged[random.nextInt(damaged.length)] = original[random.nextInt(original.length)];
                }
                assertDoesNotThrow(() -> Parsed.of("a.go", damaged).renderedErrors(), new String(damaged, UTF_8));
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            var _ =       | (          | 1   | )  | ''
            var _ =       | f(         | 1   | )  | ''
            var _ = T     | {          | 1   | }  | ''
            var _         | []         | int | '' | ''
            var _         | struct { a | int | }  | ''
            func f() {    | {          | ''  | }  | }
            """)
    void nestingHasALimit(String before, String open, String inner, String close, String after) throws Exception {
        for (int depth : new int[] {Parser.MAX_NESTING - 2, Parser.MAX_NESTING + 1}) {
            String text = String.join(
                    " ", "package p;", before, (open + " ").repeat(depth), inner, close.repeat(depth), after);
            List<String> expected = depth < Parser.MAX_NESTING
                    ? List.of()
                    : List.of("1: nesting is too deep: the limit is 10000 levels");
            assertEquals(expected, errorsOnLargeStack(text));
        }
    }

    private static List<String> errorsOnLargeStack(String text) throws InterruptedException, ExecutionException {
        var task = new FutureTask<>(() -> Parsed.of(text).errors());
        Thread.ofPlatform().stackSize(STACK_BYTES).start(task);
        return task.get();
    }

    @Test
    void chainsHaveALimit() {
        String longest = "package p; var _ = 1" + "+1".repeat(Parser.MAX_CHAIN);
        assertEquals(List.of(), Parsed.of(longest).errors());
        assertEquals(
                List.of("1: expression is too long: the limit is 100000 operations in a row"),
                Parsed.of(longest + "+1").errors());
    }

    @Test
    void tokenCountHasALimit() {
        assertEquals(
                List.of("1: file is too large: the limit is 5000000 tokens"),
                Parsed.of("package p" + ";".repeat(Parser.MAX_TOKENS)).errors());
    }

    @Test
    void fileSizeHasALimit() {
        assertEquals(
                List.of("1: file is too large: the limit is 32 MiB"),
                Parsed.of("a.go", new byte[Parser.MAX_FILE_BYTES + 1]).errors());
    }
}
