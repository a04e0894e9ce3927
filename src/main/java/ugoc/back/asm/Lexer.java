package ugoc.back.asm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.front.source.SourceFile;

/** Splits a file into tokens. */
final class Lexer {
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    /** Matched against bytes, so that offsets are positions. Every byte of a non-ASCII character counts as a letter. */
    private static final Pattern TOKEN = Pattern.compile("""
            (?<SPACE> [\\ \\t\\r\\f]+ | //[^\\n]* | /\\*(?s:.*?)\\*/ )
            | (?<NEWLINE> \\n )
            | (?<CONTINUATION> \\\\ [\\ \\t\\r]* (?: //[^\\n]* | /\\*.*?\\*/[\\ \\t\\r]* )? \\n )
            | (?<NAME> [A-Za-z_\\x80-\\xff] [\\w\\x80-\\xff]* )
            | (?<FLOAT> (?: \\d+\\.\\d* | \\.\\d+ ) (?: [eE][-+]?\\d+ )? | \\d+[eE][-+]?\\d+
                      | 0[xX][\\p{XDigit}.]+[pP][-+]?\\d+ )
            | (?<INTEGER> \\d\\w* )
            | (?<CHARACTER> '(?: [^'\\\\\\n] | \\\\. )++' )
            | (?<STRING> "(?: [^"\\\\\\n] | \\\\. )*+" )
            | (?<PUNCTUATION> << | >> | -> | @> | (?!/\\*) [-+*/%&|^~$\\#(),.:;<>\\[\\]=!{}] )
            """, Pattern.COMMENTS);

    private Lexer() {}

    /** The last token ends the last line. */
    static List<Token> tokens(SourceFile file) {
        String bytes = new String(file.bytes(), ISO_8859_1);
        Matcher matcher = TOKEN.matcher(bytes);
        var tokens = new ArrayList<Token>();
        boolean followsSpace = false;
        for (int at = bytes.startsWith(BYTE_ORDER_MARK) ? 3 : 0; at < bytes.length(); at = matcher.end()) {
            int position = file.base() + at;
            if (!matcher.region(at, bytes.length()).lookingAt()) {
                throw new Mistake(position, describeFault(bytes, at));
            }
            boolean isSpace = matcher.start("SPACE") >= 0;
            if (!isSpace) {
                String text = file.text(position, file.base() + matcher.end());
                tokens.add(new Token(kindOf(matcher), text, position, followsSpace));
            }
            followsSpace = isSpace;
        }
        tokens.add(new Token(Token.Kind.NEWLINE, "\n", file.end(), false));
        return tokens;
    }

    private static Token.Kind kindOf(Matcher matcher) {
        for (Token.Kind kind : Token.Kind.values()) {
            if (matcher.start(kind.name()) >= 0) {
                return kind;
            }
        }
        throw new IllegalStateException("a token of no kind: " + matcher.group());
    }

    private static String describeFault(String bytes, int at) {
        return switch (bytes.charAt(at)) {
            case '/' -> "comment not terminated";
            case '"', '\'' -> "literal not terminated";
            case 0 -> "invalid NUL character: assembly must be saved as UTF-8";
            default -> "invalid character U+%04X".formatted((int) bytes.charAt(at));
        };
    }
}
