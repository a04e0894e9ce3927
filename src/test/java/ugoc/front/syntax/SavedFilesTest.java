package ugoc.front.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ugoc.front.source.Position;

/** However an editor saved it, a file gives the clean file's tree or one message that names the cause. */
class SavedFilesTest {
    private static final String CLEAN = """
            //go:build linux

            package p

            //go:noinline
            func f() string { // café
                return `one
            two`
            }
            """;

    private static void assertSameAsClean(String text) {
        Parsed parsed = Parsed.of(text);
        assertEquals(List.of(), parsed.errors());
        assertEquals(AstPrinter.print(Parsed.of(CLEAN).unit()), AstPrinter.print(parsed.unit()));
    }

    @Test
    void windowsLineEnds() {
        assertSameAsClean(CLEAN.replace("\n", "\r\n"));
    }

    @Test
    void byteOrderMark() {
        assertSameAsClean("\uFEFF" + CLEAN);
    }

    @Test
    void noFinalNewline() {
        assertSameAsClean(CLEAN.strip());
    }

    @Test
    void lineDirectiveWithWindowsLineEnd() {
        Parsed parsed = Parsed.of("//line c:\\x.y:7\r\npackage p\r\n");
        assertEquals(
                new Position("c:\\x.y", 7, 0),
                parsed.files().position(parsed.unit().packageName().start()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void wideEncodings(String charset) {
        for (String mark : List.of("", "\uFEFF")) {
            assertEquals(
                    List.of("1: file is encoded as UTF-16 or UTF-32, not UTF-8"),
                    Parsed.of("a.go", (mark + CLEAN).getBytes(Charset.forName(charset)))
                            .errors());
        }
    }

    @Test
    void latin1() {
        assertEquals(
                List.of("6: invalid UTF-8 encoding"),
                Parsed.of("a.go", CLEAN.getBytes(ISO_8859_1)).errors());
        assertEquals(
                List.of("1: invalid UTF-8 encoding"),
                Parsed.of("a.go", "package é".getBytes(ISO_8859_1)).errors());
    }

    @Test
    void nul() {
        assertEquals(
                List.of("7: invalid NUL character"),
                Parsed.of(CLEAN.replace("one", "\0")).errors());
    }

    @Test
    void carriageReturnsAlone() {
        assertEquals(
                List.of("1: lines end in a carriage return (CR) without a newline"),
                Parsed.of(CLEAN.replace('\n', '\r')).errors());
    }

    @Test
    void twoFilesJoined() {
        assertEquals(
                List.of("2: invalid BOM (byte order mark) in the middle of the file"),
                Parsed.of("a.go", "\uFEFFpackage p\n\uFEFFvar x int\n".getBytes(UTF_8))
                        .errors());
    }

    @Test
    void emptyFile() {
        assertEquals(
                List.of("1: syntax error: missing package clause: the file is empty or holds only comments"),
                Parsed.of("").errors());
    }
}
