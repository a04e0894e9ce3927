package ugoc.front.check;

import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Constant;
import ugoc.front.types.Rational;

/** Computes the exact values of numeric literals, which the lexer has found to be well formed. */
final class NumberLiterals {
    private static final int LONGEST = 10_000;

    /** A value beyond two to this power is an overflow, and one below its inverse is zero. */
    static final long LARGEST_MAGNITUDE = Integer.MAX_VALUE;

    private NumberLiterals() {}

    /** Null if the literal is absurdly long or large. */
    static @Nullable Constant value(Expr.Literal literal) {
        String text = literal.text().replace("_", "").toLowerCase(Locale.ROOT);
        if (text.length() > LONGEST) {
            return null;
        }
        if (literal.kind() == Expr.Literal.Kind.INT) {
            return new Constant.IntegerValue(integer(text));
        }
        boolean imaginary = literal.kind() == Expr.Literal.Kind.IMAGINARY;
        Rational value = real(imaginary ? text.substring(0, text.length() - 1) : text);
        if (value == null) {
            return null;
        }
        return imaginary ? new Constant.ComplexValue(Rational.ZERO, value) : new Constant.FloatValue(value);
    }

    /** Whether a number is written in a way that came with Go 1.13. */
    static boolean isModern(Expr.Literal literal) {
        String text = literal.text().toLowerCase(Locale.ROOT);
        return switch (literal.kind()) {
            case INT -> text.contains("_") || text.startsWith("0b") || text.startsWith("0o");
            case FLOAT, IMAGINARY -> text.contains("_") || radix(text) != 10;
            case RUNE, STRING -> false;
        };
    }

    private static BigInteger integer(String text) {
        int radix = radix(text);
        if (radix != 10) {
            return new BigInteger(text.substring(2), radix);
        }
        return new BigInteger(text, text.startsWith("0") ? 8 : 10);
    }

    private static @Nullable Rational real(String text) {
        int radix = radix(text);
        int mark = text.indexOf(radix == 16 ? 'p' : 'e');
        String digits = text.substring(radix == 10 ? 0 : 2, mark < 0 ? text.length() : mark);
        int fractionDigits = digits.contains(".") ? digits.length() - digits.indexOf('.') - 1 : 0;
        var mantissa = new BigInteger(digits.replace(".", ""), radix);
        BigInteger exponent = mark < 0 ? BigInteger.ZERO : new BigInteger(text.substring(mark + 1));
        if (exponent.bitLength() >= Integer.SIZE) {
            return exponent.signum() < 0 || mantissa.signum() == 0 ? Rational.ZERO : null;
        }
        return radix == 10
                ? Rational.of(mantissa).multiply(Rational.powerOfTen(exponent.longValue() - fractionDigits))
                : Rational.of(mantissa, BigInteger.ONE, exponent.longValue() - 4L * fractionDigits);
    }

    private static int radix(String text) {
        return switch (text.length() > 1 && text.charAt(0) == '0' ? text.charAt(1) : ' ') {
            case 'x' -> 16;
            case 'o' -> 8;
            case 'b' -> 2;
            default -> 10;
        };
    }
}
