package ugoc.front.syntax.ast;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** Decodes string and rune literals, which the lexer has already found to be well formed. */
public final class Literals {
    private static final String ESCAPE_LETTERS = "abfnrtv\\'\"";
    private static final String ESCAPE_VALUES = "\007\b\f\n\r\t\013\\'\"";

    private Literals() {}

    /** The bytes that a string literal stands for. They need not be UTF-8. */
    public static byte[] stringBytes(Expr.Literal literal) {
        String body = body(literal);
        if (literal.text().charAt(0) == '`') {
            return body.replace("\r", "").getBytes(UTF_8);
        }
        var bytes = new ByteArrayOutputStream(body.length());
        int done = 0;
        for (int backslash = body.indexOf('\\'); backslash >= 0; backslash = body.indexOf('\\', done)) {
            bytes.writeBytes(body.substring(done, backslash).getBytes(UTF_8));
            char letter = body.charAt(backslash + 1);
            int value = escapeValue(body, backslash);
            if (letter == 'u' || letter == 'U') {
                bytes.writeBytes(Character.toString(value).getBytes(UTF_8));
            } else {
                bytes.write(value);
            }
            done = backslash + escapeLength(letter);
        }
        bytes.writeBytes(body.substring(done).getBytes(UTF_8));
        return bytes.toByteArray();
    }

    /** A string literal as Java text, for import paths and the like. */
    public static String stringText(Expr.Literal literal) {
        return new String(stringBytes(literal), UTF_8);
    }

    /** The code point that a rune literal stands for. */
    public static int runeValue(Expr.Literal literal) {
        String body = body(literal);
        return body.charAt(0) == '\\' ? escapeValue(body, 0) : body.codePointAt(0);
    }

    private static String body(Expr.Literal literal) {
        return literal.text().substring(1, literal.text().length() - 1);
    }

    private static int escapeValue(String text, int backslash) {
        char letter = text.charAt(backslash + 1);
        int end = backslash + escapeLength(letter);
        return switch (letter) {
            case 'x', 'u', 'U' -> Integer.parseInt(text, backslash + 2, end, 16);
            case '0', '1', '2', '3' -> Integer.parseInt(text, backslash + 1, end, 8);
            default -> ESCAPE_VALUES.charAt(ESCAPE_LETTERS.indexOf(letter));
        };
    }

    private static int escapeLength(char letter) {
        return switch (letter) {
            case 'x', '0', '1', '2', '3' -> 4;
            case 'u' -> 6;
            case 'U' -> 10;
            default -> 2;
        };
    }
}
