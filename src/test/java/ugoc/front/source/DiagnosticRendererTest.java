package ugoc.front.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticRendererTest {
    private final FileSet files = new FileSet();

    /** An error on {@code marked}, in a file made of the three parts. */
    private Diagnostic errorOn(String before, String marked, String after) {
        SourceFile file = files.add("a.go", (before + marked + after).getBytes(UTF_8));
        int start = file.base() + before.getBytes(UTF_8).length;
        return Diagnostic.error(new Span(start, start + marked.getBytes(UTF_8).length), "wrong");
    }

    private String render(Diagnostic diagnostic) {
        return new DiagnosticRenderer(files, false).render(diagnostic);
    }

    @Test
    void showsLabelAndRemarks() {
        Diagnostic error = errorOn("\n\ttotal = ", "count", "\r\n");
        assertEquals(
                """
                a.go:2:10: wrong
                    2 |     total = count
                      |             ^^^^^ this is an int
                      = help: convert it
                      = note: a.go:1:1: declared here
                """,
                render(error.withLabel("this is an int").withHelp("convert it").withNote(1, "declared here")));
    }

    @Test
    void columnsCountBytesButCaretsCountCells() {
        assertEquals("""
                a.go:1:12: wrong
                    1 | 世界e\u0301 +名
                      |        ^^
                """, render(errorOn("世界e\u0301 +", "名", "")));
    }

    @Test
    void underlinesOnlyTheFirstLineOfASpan() {
        assertEquals("a.go:1:3: wrong\n    1 | a {b\n      |   ^^\n", render(errorOn("a ", "{b\nc}", "")));
    }

    @Test
    void cutsLongLinesAroundTheSpan() {
        List<String> lines = render(errorOn("é".repeat(5000) + " ", "x", "é".repeat(5000)))
                .lines()
                .toList();
        assertTrue(lines.get(1).length() < 150);
        assertEquals(lines.get(1).indexOf('x'), lines.get(2).indexOf('^'));
    }

    @Test
    void controlCharactersInSourceDoNotReachTheTerminal() {
        assertFalse(render(errorOn("\033[2J", "x", "").withHelp("\033[2J")).contains("\033"));
    }

    @Test
    void colourAddsNothingButEscapeSequences() {
        Diagnostic error = errorOn("a ", "b", "").withHelp("fix it");
        String coloured = new DiagnosticRenderer(files, true).render(error);
        assertTrue(coloured.contains("\033["));
        assertEquals(render(error), coloured.replaceAll("\033\\[[0-9;]*m", ""));
    }

    @Test
    void needsNoPosition() {
        assertEquals("wrong\n", render(Diagnostic.error(Span.NONE, "wrong")));
    }
}
