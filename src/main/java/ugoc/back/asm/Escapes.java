package ugoc.back.asm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.front.types.Constant;

/** The values of string and character literals, which are written as in Go. */
final class Escapes {
    private static final String LETTERS = "abfnrtv\\'\"";
    private static final String MEANINGS = "\007\b\f\n\r\t\013\\'\"";
    private static final Pattern PIECE =
            Pattern.compile("([^\\\\]+)|\\\\(?:([abfnrtv\\\\'\"])|([0-3][0-7]{2})|x(\\p{XDigit}{2})"
                    + "|(?:u|U00(?=0|10))((?<=u)\\p{XDigit}{4}|\\p{XDigit}{6}))");

    private Escapes() {}

    static Constant.StringValue string(Token literal) {
        String text = literal.text().substring(1, literal.text().length() - 1);
        var bytes = new ByteArrayOutputStream();
        Matcher piece = PIECE.matcher(text);
        for (int at = 0; at < text.length(); at = piece.end()) {
            if (!piece.region(at, text.length()).lookingAt()) {
                throw new Mistake(literal.position(), "unknown escape sequence in " + literal);
            } else if (piece.group(1) != null) {
                bytes.writeBytes(piece.group(1).getBytes(UTF_8));
            } else if (piece.group(2) != null) {
                bytes.write(MEANINGS.charAt(LETTERS.indexOf(piece.group(2))));
            } else if (piece.group(3) != null) {
                bytes.write(Integer.parseInt(piece.group(3), 8));
            } else if (piece.group(4) != null) {
                bytes.write(Integer.parseInt(piece.group(4), 16));
            } else {
                bytes.writeBytes(
                        Character.toString(Integer.parseInt(piece.group(5), 16)).getBytes(UTF_8));
            }
        }
        return Constant.StringValue.ofBytes(bytes.toByteArray());
    }

    static long character(Token literal) {
        byte[] bytes = string(literal).bytes();
        int[] characters = new String(bytes, UTF_8).codePoints().toArray();
        if (characters.length != 1) {
            throw new Mistake(literal.position(), "more than one character in " + literal);
        }
        return bytes.length == 1 ? Byte.toUnsignedLong(bytes[0]) : characters[0];
    }
}
