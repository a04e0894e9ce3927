package ugoc.front.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import org.antlr.v4.runtime.Token;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;
import ugoc.front.syntax.grammar.GoLexer;

/** Looks inside the tokens that the lexer has marked out, and says what is wrong with the bad ones. */
final class TokenChecks {
    private final SourceFile file;
    private final SyntaxErrors errors;

    TokenChecks(SourceFile file, SyntaxErrors errors) {
        this.file = file;
        this.errors = errors;
    }

    /** Reports an error whenever the answer is no. */
    boolean isWellFormed(Token token) {
        Span span = Tokenizer.span(file, token);
        return switch (token.getType()) {
            case GoLexer.NAME -> isAscii(span) || checkName(span);
            case GoLexer.STRING -> byteAt(span.start()) == '`' || countCharacters(span) >= 0;
            case GoLexer.RUNE -> checkRune(span);
            case GoLexer.MALFORMED_NUMBER -> refuse(span, numberFault(text(span).toLowerCase(Locale.ROOT)));
            case GoLexer.UNCLOSED_RUNE -> refuseUnclosed(span, "rune literal");
            case GoLexer.UNCLOSED_STRING -> refuseUnclosed(span, "string");
            case GoLexer.UNCLOSED_RAW_STRING -> refuse(Span.at(span.start()), "string not terminated");
            case GoLexer.UNCLOSED_COMMENT -> refuse(Span.at(span.start()), "comment not terminated");
            case GoLexer.ERROR -> refuseCharacter(span.start(), byteAt(span.start()), "");
            default -> true;
        };
    }

    private boolean checkName(Span span) {
        String name = text(span);
        int position = span.start();
        for (int character : name.codePoints().toArray()) {
            if (Character.isDigit(character)) {
                if (position == span.start()) {
                    return refuse(span, "identifier cannot begin with digit " + describe(character));
                }
            } else if (!Character.isLetter(character) && character != '_') {
                return refuseCharacter(position, character, position > span.start() ? " in identifier" : "");
            }
            position += byteLength(character);
        }
        return true;
    }

    private boolean refuseCharacter(int position, int character, String where) {
        var span = new Span(position, Math.min(position + byteLength(character), file.end()));
        String message = "invalid character " + describe(character);
        errors.report(
                switch (character) {
                    case '“', '”', '„', '«', '»' ->
                        Diagnostic.error(span, message + " (a typographic quote)")
                                .withHelp("write strings between straight quotes: \"");
                    case '‘', '’', '‚' ->
                        Diagnostic.error(span, message + " (a typographic quote)")
                                .withHelp("write runes between straight quotes: '");
                    case '–', '—', '−' ->
                        Diagnostic.error(span, message + " (a typographic dash)")
                                .withHelp("write a plain minus: -");
                    case 0xA0, 0x2007, 0x202F ->
                        Diagnostic.error(span, message + " (a non-breaking space)")
                                .withHelp("replace it with a plain space");
                    case '?' -> Diagnostic.error(span, message).withHelp("Go has no ?: operator; use an if statement");
                    case '#' -> Diagnostic.error(span, message).withHelp("a comment starts with //");
                    default ->
                        Diagnostic.error(span, message + (isVisible(character) ? where : " (an invisible character)"));
                });
        return false;
    }

    private boolean refuseUnclosed(Span span, String what) {
        boolean atEndOfFile = span.end() == file.end();
        errors.report(Diagnostic.error(span, atEndOfFile ? what + " not terminated" : "newline in " + what)
                .withLabel("the closing " + (char) byteAt(span.start()) + " is missing"));
        return false;
    }

    private boolean checkRune(Span span) {
        int count = countCharacters(span);
        if (count == 0) {
            return refuse(span, "empty rune literal or unescaped ' in rune literal");
        }
        if (count > 1) {
            errors.report(Diagnostic.error(span, "more than one character in rune literal")
                    .withHelp("write strings between double quotes"));
        }
        return count == 1;
    }

    /** The number of characters between the quotes, or -1 after reporting a bad escape. */
    private int countCharacters(Span literal) {
        int count = 0;
        int position = literal.start() + 1;
        while (position < literal.end() - 1) {
            if (byteAt(position) == '\\') {
                position = afterEscape(position, byteAt(literal.start()));
                if (position < 0) {
                    return -1;
                }
                count++;
            } else if (!isContinuationByte(byteAt(position++))) {
                count++;
            }
        }
        return count;
    }

    /** The position after an escape, or -1 after reporting it. */
    private int afterEscape(int backslash, int quote) {
        int letter = byteAt(backslash + 1);
        if (letter == quote || "abfnrtv\\".indexOf(letter) >= 0) {
            return backslash + 2;
        }
        return switch (letter) {
            case '0', '1', '2', '3', '4', '5', '6', '7' -> afterDigits(backslash, backslash + 1, 3, 8);
            case 'x' -> afterDigits(backslash, backslash + 2, 2, 16);
            case 'u' -> afterDigits(backslash, backslash + 2, 4, 16);
            case 'U' -> afterDigits(backslash, backslash + 2, 8, 16);
            default -> {
                errors.report(Diagnostic.error(new Span(backslash, backslash + 2), "unknown escape sequence")
                        .withHelp(
                                letter == '\'' || letter == '"'
                                        ? "this quote needs no backslash here"
                                        : "write \\\\ for a backslash"));
                yield -1;
            }
        };
    }

    private int afterDigits(int backslash, int first, int count, int radix) {
        long value = 0;
        // The closing quote is no digit, so this stays within the literal.
        for (int position = first; position < first + count; position++) {
            int digit = Character.digit(byteAt(position), radix);
            if (digit < 0) {
                String kind = radix == 8 ? "octal" : "hexadecimal";
                refuse(new Span(backslash, position), "invalid escape: it needs " + count + " " + kind + " digits");
                return -1;
            }
            value = value * radix + digit;
        }
        var escape = new Span(backslash, first + count);
        if (radix == 8 && value > 255) {
            refuse(escape, "octal escape value " + value + " > 255");
            return -1;
        }
        if (value > Character.MAX_CODE_POINT
                || (value >= Character.MIN_SURROGATE && value <= Character.MAX_SURROGATE)) {
            refuse(escape, "escape is invalid Unicode code point U+%04X".formatted(value));
            return -1;
        }
        return escape.end();
    }

    /** Why the text, in lower case, is not a number. */
    private static String numberFault(String text) {
        String prefix = text.matches("0[box].*") ? text.substring(0, 2) : "";
        String digits = text.substring(prefix.length());
        String base =
                switch (prefix) {
                    case "0b" -> "binary";
                    case "0o" -> "octal";
                    case "0x" -> "hexadecimal";
                    default -> text.matches("0[0-9_]+") ? "octal" : "decimal";
                };
        boolean hexadecimal = prefix.equals("0x");
        if (!prefix.isEmpty() && digits.matches("[_.]*([pi].*)?")) {
            return base + " literal has no digits";
        }
        if (!prefix.isEmpty() && !hexadecimal && digits.contains(".")) {
            return "invalid radix point in " + base + " literal";
        }
        if (!hexadecimal && digits.matches("[0-9_.]*p[0-9]*")) {
            return "'p' exponent requires hexadecimal mantissa";
        }
        if (digits.matches(hexadecimal ? "[0-9a-f_.]*pi?" : "[0-9_.]*ei?")) {
            return "exponent has no digits";
        }
        if (hexadecimal && digits.matches("[0-9a-f_]*\\.[0-9a-f_]*i?")) {
            return "hexadecimal mantissa requires a 'p' exponent";
        }
        String stray = digits.replaceAll(
                switch (base) {
                    case "binary" -> "[01_]|i$";
                    case "octal" -> "[0-7_]|i$";
                    case "hexadecimal" -> "[0-9a-fp_.]|i$";
                    default -> "[0-9e_.]|i$";
                },
                "");
        if (!stray.isEmpty()) {
            String what = Character.isDigit(stray.charAt(0)) ? "digit" : "character";
            return "invalid " + what + " '" + stray.charAt(0) + "' in " + base + " literal";
        }
        return text.contains("_") ? "'_' must separate successive digits" : "malformed " + base + " literal";
    }

    private static String describe(int character) {
        String number = "U+%04X".formatted(character);
        return isVisible(character) ? number + " '" + Character.toString(character) + "'" : number;
    }

    private static boolean isVisible(int character) {
        return !Character.isISOControl(character)
                && !Character.isSpaceChar(character)
                && Character.getType(character) != Character.FORMAT;
    }

    private static int byteLength(int character) {
        return Character.toString(character).getBytes(UTF_8).length;
    }

    private static boolean isContinuationByte(int value) {
        return (value & 0xC0) == 0x80;
    }

    private boolean isAscii(Span span) {
        for (int position = span.start(); position < span.end(); position++) {
            if (byteAt(position) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private boolean refuse(Span span, String message) {
        errors.error(span, message);
        return false;
    }

    private int byteAt(int position) {
        return Byte.toUnsignedInt(file.bytes()[position - file.base()]);
    }

    private String text(Span span) {
        return file.text(span.start(), span.end());
    }
}
