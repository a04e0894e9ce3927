package ugoc.front.syntax;

import java.math.BigInteger;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;

/** Reads {@code //line file:line:column}, with which generated code points back at what it was generated from. */
final class LineDirectives {
    private static final BigInteger MAX_NUMBER = BigInteger.ONE.shiftLeft(30);

    private LineDirectives() {}

    /**
     * Records a directive in its file.
     *
     * @param span what follows the word {@code line}
     * @param from the first position that the directive governs
     */
    static void apply(SourceFile file, Span span, int from, SyntaxErrors errors) {
        String text = file.text(span.start(), span.end());
        if (text.endsWith("\r")) {
            text = text.substring(0, text.length() - 1);
        }
        // A file name may hold colons, so the numbers are taken from the right.
        int lastColon = text.lastIndexOf(':');
        if (lastColon < 0) {
            return;
        }
        int colonBefore = text.lastIndexOf(':', lastColon - 1);
        String last = text.substring(lastColon + 1);
        String middle = text.substring(colonBefore + 1, lastColon);
        boolean hasColumn = colonBefore >= 0 && isNumber(middle) && isNumber(last);
        String line = hasColumn ? middle : last;
        if (hasColumn && !isInRange(last)) {
            errors.error(span, "invalid column number: " + last);
        } else if (!isInRange(line)) {
            errors.error(span, "invalid line number: " + line);
        } else {
            String name = text.substring(0, hasColumn ? colonBefore : lastColon);
            if (name.isEmpty() && hasColumn) {
                name = file.position(span.start()).file();
            }
            int column = hasColumn ? Integer.parseInt(last) : 0;
            file.addLineDirective(from, new Position(name, Integer.parseInt(line), column));
        }
    }

    private static boolean isNumber(String text) {
        return text.matches("[0-9]{1,20}");
    }

    private static boolean isInRange(String text) {
        return isNumber(text) && new BigInteger(text).signum() > 0 && new BigInteger(text).compareTo(MAX_NUMBER) <= 0;
    }
}
