package ugoc.back.asm;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import ugoc.front.types.Constant;

/** A cursor in preprocessed tokens, which also reads constant expressions. They have Go's precedences, in 64 bits. */
final class TokenCursor {
    private static final Set<String> SUMS = Set.of("+", "-", "|", "^");
    private static final Set<String> PRODUCTS = Set.of("*", "/", "%", "<<", ">>", "&");

    private final List<Token> tokens;
    private int at;

    TokenCursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(at + ahead, tokens.size() - 1));
    }

    Token next() {
        Token token = peek();
        at++;
        return token;
    }

    boolean accept(String punctuation) {
        boolean found = peek().is(punctuation);
        at += found ? 1 : 0;
        return found;
    }

    void expect(String punctuation) {
        if (!accept(punctuation)) {
            throw expected(punctuation);
        }
    }

    String name() {
        if (peek().kind() != Token.Kind.NAME) {
            throw expected("a name");
        }
        return next().text();
    }

    Mistake expected(String what) {
        return new Mistake(peek().position(), "syntax error: unexpected " + peek() + ", expected " + what);
    }

    long expression() {
        long value = term();
        while (SUMS.contains(peek().text())) {
            value = apply(value, next(), term());
        }
        return value;
    }

    private long term() {
        long value = factor();
        while (PRODUCTS.contains(peek().text())) {
            value = apply(value, next(), factor());
        }
        return value;
    }

    long factor() {
        if (accept("+")) {
            return factor();
        } else if (accept("-")) {
            return -factor();
        } else if (accept("~")) {
            return ~factor();
        } else if (accept("(")) {
            long value = expression();
            expect(")");
            return value;
        }
        return switch (peek().kind()) {
            case INTEGER -> integer(next());
            case CHARACTER -> Escapes.character(next());
            case NAME -> throw new Mistake(peek().position(), "undefined: " + peek());
            default -> throw expected("a number");
        };
    }

    /** Whether a floating-point number follows, perhaps after signs and parentheses. */
    boolean atReal() {
        int ahead = 0;
        while (peek(ahead).is("(") || peek(ahead).is("-") || peek(ahead).is("+")) {
            ahead++;
        }
        return peek(ahead).kind() == Token.Kind.FLOAT;
    }

    double real() {
        if (accept("(")) {
            double value = real();
            expect(")");
            return value;
        } else if (accept("-")) {
            return -real();
        } else if (accept("+")) {
            return real();
        }
        Token token = next();
        try {
            return Double.parseDouble(token.text());
        } catch (NumberFormatException _) {
            throw new Mistake(token.position(), "invalid number " + token);
        }
    }

    Constant.StringValue string() {
        return Escapes.string(next());
    }

    private static long apply(long left, Token operator, long right) {
        boolean divides = operator.is("/") || operator.is("%");
        if (divides && right == 0) {
            throw new Mistake(operator.position(), "division by zero");
        } else if ((divides || operator.is(">>")) && left < 0) {
            throw new Mistake(operator.position(), "the left operand of " + operator + " has its high bit set");
        } else if ((operator.is("<<") || operator.is(">>")) && right < 0) {
            throw new Mistake(operator.position(), "negative shift count");
        }
        return switch (operator.text()) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "*" -> left * right;
            case "/" -> Long.divideUnsigned(left, right);
            case "%" -> Long.remainderUnsigned(left, right);
            case "<<" -> right < Long.SIZE ? left << right : 0;
            case ">>" -> right < Long.SIZE ? left >>> right : 0;
            default -> left & right;
        };
    }

    private static long integer(Token token) {
        String text = token.text().replace("_", "").toLowerCase(Locale.ROOT);
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0b") ? 2 : text.startsWith("0") ? 8 : 10;
        try {
            var value = new BigInteger(text.replaceFirst("^0[xbo]", ""), radix);
            if (value.bitLength() > Long.SIZE) {
                throw new Mistake(token.position(), token + " does not fit in 64 bits");
            }
            return value.longValue();
        } catch (NumberFormatException _) {
            throw new Mistake(token.position(), "invalid number " + token);
        }
    }
}
