package ugoc.front.source;

/**
 * The source line of a span as a terminal will show it, and the cells of that line that the span covers.
 *
 * @param column how many cells lie before the span
 * @param width how many cells the span takes on this line; at least one
 */
record Excerpt(String text, int column, int width) {
    private static final int TAB_WIDTH = 4;

    /** A longer line, as in generated code, is cut to this many bytes on either side of the span's start. */
    private static final int MAX_CONTEXT = 120;

    private static final char REPLACEMENT = '\uFFFD';

    /** The first and last code point of each block of East Asian characters and emoji, which take two cells. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0x303E},
        {0x3041, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF01, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x20000, 0x3FFFD}
    };

    static Excerpt of(SourceFile file, Span span) {
        int line = file.line(span.start());
        int lineStart = file.lineStart(line);
        int lineEnd = file.lineEnd(line);
        int from = characterStart(file, Math.max(lineStart, span.start() - MAX_CONTEXT), lineStart);
        int to = characterStart(file, Math.min(lineEnd, span.start() + MAX_CONTEXT), span.start());
        int spanEnd = Math.clamp(span.end(), span.start(), to);

        var text = new StringBuilder(from > lineStart ? "…" : "");
        int column = layOut(file.text(from, span.start()), text, text.length());
        int afterSpan = layOut(file.text(span.start(), spanEnd), text, column);
        layOut(file.text(spanEnd, to), text, afterSpan);
        text.append(to < lineEnd ? "…" : "");
        return new Excerpt(text.toString().stripTrailing(), column, Math.max(1, afterSpan - column));
    }

    /** Steps back from the middle of a character to its first byte. */
    private static int characterStart(SourceFile file, int position, int limit) {
        int start = position;
        while (start > limit && start < file.end() && (file.bytes()[start - file.base()] & 0xC0) == 0x80) {
            start--;
        }
        return start;
    }

    /** Appends text that starts at some cell, and returns the cell after it. */
    private static int layOut(String source, StringBuilder out, int firstCell) {
        int cell = firstCell;
        for (int character : source.codePoints().toArray()) {
            if (character == '\t' || character == '\r') {
                int spaces = character == '\t' ? TAB_WIDTH - cell % TAB_WIDTH : 1;
                out.repeat(' ', spaces);
                cell += spaces;
            } else if (Character.isISOControl(character)) {
                out.append(REPLACEMENT);
                cell++;
            } else if (Character.getType(character) != Character.FORMAT) {
                out.appendCodePoint(character);
                cell += cells(character);
            }
        }
        return cell;
    }

    private static int cells(int character) {
        int type = Character.getType(character);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
            return 0;
        }
        for (int[] block : WIDE) {
            if (character >= block[0] && character <= block[1]) {
                return 2;
            }
        }
        return Character.isEmojiPresentation(character) ? 2 : 1;
    }

    /** Messages quote the program, and a control character in it must not reach the terminal as a command. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\n\t]]", String.valueOf(REPLACEMENT));
    }
}
