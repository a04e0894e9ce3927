package ugoc.driver.builder;

import java.util.HexFormat;

/** Writes text as Go source. */
public final class GoText {
    private GoText() {}

    /** A string literal that stands for exactly this text. */
    public static String quote(String text) {
        var literal = new StringBuilder("\"");
        for (int character : text.codePoints().toArray()) {
            if (character == '"' || character == '\\') {
                literal.append('\\').appendCodePoint(character);
            } else if (character < ' ' || character == '\ufeff') {
                literal.append("\\u").append(HexFormat.of().toHexDigits((char) character));
            } else {
                literal.appendCodePoint(character);
            }
        }
        return literal.append('"').toString();
    }
}
