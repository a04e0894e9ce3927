package ugoc.front.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;

/** Go source is UTF-8 without NUL. When a file is not, these checks name the cause instead of its many symptoms. */
final class Encoding {
    /** The byte order mark, one character for each of its bytes. */
    static final String BYTE_ORDER_MARK = new String("\uFEFF".getBytes(UTF_8), ISO_8859_1);

    private static final String SAVE_AS_UTF_8 = "save the file as UTF-8";

    private Encoding() {}

    /** Checks a file and returns its bytes as the lexer wants them: one character each. */
    static String checkedBytes(SourceFile file, SyntaxErrors errors) {
        if (file.bytes().length > Parser.MAX_FILE_BYTES) {
            throw errors.abandonAsTooLarge((Parser.MAX_FILE_BYTES >> 20) + " MiB");
        }
        String bytes = new String(file.bytes(), ISO_8859_1);
        if (isWide(bytes)) {
            throw errors.abandon(Diagnostic.error(file.base(), "file is encoded as UTF-16 or UTF-32, not UTF-8")
                    .withHelp(SAVE_AS_UTF_8));
        }
        reportEach(file, bytes, "\0", 0, "invalid NUL character", errors);
        reportEach(file, bytes, BYTE_ORDER_MARK, 1, "invalid BOM (byte order mark) in the middle of the file", errors);
        reportInvalidUtf8(file, errors);
        return bytes;
    }

    /** A wide encoding shows in its byte order mark, or else in the zero bytes that pad the first two characters. */
    private static boolean isWide(String bytes) {
        if (bytes.startsWith("\377\376") || bytes.startsWith("\376\377")) {
            return true;
        }
        return bytes.length() >= 4
                && !bytes.startsWith("\0\0\0\0")
                && ((bytes.charAt(0) == 0 && bytes.charAt(2) == 0)
                        || (bytes.charAt(1) == 0 && bytes.charAt(3) == 0)
                        || bytes.startsWith("\0\0\376\377"));
    }

    private static void reportEach(
            SourceFile file, String bytes, String sought, int from, String message, SyntaxErrors errors) {
        for (int offset = bytes.indexOf(sought, from); offset >= 0; offset = bytes.indexOf(sought, offset + 1)) {
            errors.error(new Span(file.base() + offset, file.base() + offset + sought.length()), message);
        }
    }

    private static void reportInvalidUtf8(SourceFile file, SyntaxErrors errors) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer input = ByteBuffer.wrap(file.bytes());
        CharBuffer discarded = CharBuffer.allocate(4096);
        while (input.hasRemaining()) {
            CoderResult result = decoder.decode(input, discarded.clear(), true);
            if (result.isError()) {
                errors.report(Diagnostic.error(file.base() + input.position(), "invalid UTF-8 encoding")
                        .withHelp(SAVE_AS_UTF_8));
                input.position(input.position() + result.length());
            }
        }
    }

    /** To Go a carriage return is mere space, so such a file is one long line. */
    static boolean endsLinesWithCarriageReturns(SourceFile file) {
        String bytes = new String(file.bytes(), ISO_8859_1);
        boolean oneLine = file.lineEnd(1) >= file.end() - 1;
        return oneLine && !isWide(bytes) && bytes.replace("\r\n", "").contains("\r");
    }

    static Diagnostic carriageReturnError(SourceFile file) {
        int first = new String(file.bytes(), ISO_8859_1).indexOf('\r');
        return Diagnostic.error(file.base() + first, "lines end in a carriage return (CR) without a newline")
                .withHelp("save the file with LF or CRLF line endings");
    }
}
