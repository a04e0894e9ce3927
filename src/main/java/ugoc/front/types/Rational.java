package ugoc.front.types;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A real number of a constant expression: {@code numerator / denominator * 2^exponent}, in lowest terms.
 *
 * <p>It is exact while the fraction stays below a few thousand bits. Past that it is rounded to a 512-bit mantissa,
 * twice what the spec asks for. The separate exponent keeps {@code 1e1000000} cheap.
 */
public final class Rational implements Comparable<Rational> {
    public static final Rational ZERO = new Rational(BigInteger.ZERO, BigInteger.ONE, 0);
    public static final Rational ONE = new Rational(BigInteger.ONE, BigInteger.ONE, 0);

    private static final int EXACT_BITS = 4096;
    private static final int ROUNDED_BITS = 512;

    private final BigInteger numerator;
    private final BigInteger denominator;
    private final long exponent;

    private Rational(BigInteger numerator, BigInteger denominator, long exponent) {
        this.numerator = numerator;
        this.denominator = denominator;
        this.exponent = exponent;
    }

    public static Rational of(BigInteger value) {
        return of(value, BigInteger.ONE, 0);
    }

    /** The exact value of a finite double. */
    public static Rational of(double value) {
        int exponent = Math.getExponent(value) - 52;
        return of(BigInteger.valueOf((long) Math.scalb(value, -exponent)), BigInteger.ONE, exponent);
    }

    public static Rational of(BigInteger numerator, BigInteger denominator, long exponent) {
        if (numerator.signum() == 0) {
            return ZERO;
        }
        BigInteger common = denominator.equals(BigInteger.ONE) ? denominator : numerator.gcd(denominator);
        common = denominator.signum() < 0 ? common.negate() : common;
        BigInteger top = numerator.divide(common);
        BigInteger bottom = denominator.divide(common);
        int topZeros = top.getLowestSetBit();
        int bottomZeros = bottom.getLowestSetBit();
        var exact = new Rational(
                top.shiftRight(topZeros), bottom.shiftRight(bottomZeros), exponent + topZeros - bottomZeros);
        boolean small = Math.max(exact.numerator.bitLength(), exact.denominator.bitLength()) <= EXACT_BITS;
        return small ? exact : exact.round(ROUNDED_BITS, Long.MIN_VALUE);
    }

    /** Ten to the given power, which may be negative. */
    public static Rational powerOfTen(long power) {
        Rational result = ONE;
        Rational square = of(BigInteger.TEN);
        for (long rest = Math.abs(power); rest > 0; rest >>= 1) {
            result = (rest & 1) == 0 ? result : result.multiply(square);
            square = square.multiply(square);
        }
        return power < 0 ? ONE.divide(result) : result;
    }

    public BigInteger numerator() {
        return numerator;
    }

    public BigInteger denominator() {
        return denominator;
    }

    public long exponent() {
        return exponent;
    }

    public int signum() {
        return numerator.signum();
    }

    /** The base-2 logarithm of the absolute value, give or take one. */
    public long magnitude() {
        return exponent + numerator.abs().bitLength() - denominator.bitLength();
    }

    public boolean isInteger() {
        return exponent >= 0 && denominator.equals(BigInteger.ONE);
    }

    /** The value, which must be an integer of a reasonable {@link #magnitude}. */
    public BigInteger toInteger() {
        return numerator.shiftLeft(Math.toIntExact(exponent));
    }

    public Rational negate() {
        return new Rational(numerator.negate(), denominator, exponent);
    }

    public Rational add(Rational other) {
        if (signum() == 0 || other.signum() == 0) {
            return signum() == 0 ? other : this;
        }
        // A term that would be lost in rounding is not worth shifting into place.
        long gap = magnitude() - other.magnitude();
        if (Math.abs(gap) > 4 * EXACT_BITS) {
            return gap > 0 ? this : other;
        }
        long lower = Math.min(exponent, other.exponent);
        BigInteger left = numerator.multiply(other.denominator).shiftLeft((int) (exponent - lower));
        BigInteger right = other.numerator.multiply(denominator).shiftLeft((int) (other.exponent - lower));
        return of(left.add(right), denominator.multiply(other.denominator), lower);
    }

    public Rational subtract(Rational other) {
        return add(other.negate());
    }

    public Rational multiply(Rational other) {
        return of(
                numerator.multiply(other.numerator),
                denominator.multiply(other.denominator),
                exponent + other.exponent);
    }

    public Rational divide(Rational other) {
        return of(
                numerator.multiply(other.denominator),
                denominator.multiply(other.numerator),
                exponent - other.exponent);
    }

    /** The nearest double; infinite if the value is too large. A constant is never negative zero. */
    public double toDouble() {
        return round(53, -1074).exactDouble();
    }

    /** The nearest float, rounded once; infinite if the value is too large. */
    public float toFloat() {
        return (float) round(24, -149).exactDouble();
    }

    private double exactDouble() {
        return Math.scalb(numerator.doubleValue(), Math.clamp(exponent, -5000, 5000));
    }

    /** Rounds to nearest, ties to even, keeping so many significant bits but none below {@code 2^lowestBit}. */
    public Rational round(int bits, long lowestBit) {
        if (signum() == 0) {
            return this;
        }
        BigInteger top = numerator.abs();
        int lengthGap = top.bitLength() - denominator.bitLength();
        boolean reaches =
                top.shiftLeft(Math.max(0, -lengthGap)).compareTo(denominator.shiftLeft(Math.max(0, lengthGap))) >= 0;
        long highestBit = exponent + lengthGap - (reaches ? 0 : 1);
        long unit = Math.max(highestBit - bits + 1, lowestBit);
        if (unit > highestBit + 1) {
            return ZERO;
        }
        int shift = (int) (exponent - unit);
        BigInteger divisor = denominator.shiftLeft(Math.max(0, -shift));
        BigInteger[] division = top.shiftLeft(Math.max(0, shift)).divideAndRemainder(divisor);
        int half = division[1].shiftLeft(1).compareTo(divisor);
        boolean up = half > 0 || (half == 0 && division[0].testBit(0));
        BigInteger mantissa = up ? division[0].add(BigInteger.ONE) : division[0];
        return of(signum() < 0 ? mantissa.negate() : mantissa, BigInteger.ONE, unit);
    }

    @Override
    public int compareTo(Rational other) {
        return subtract(other).signum();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rational that
                && exponent == that.exponent
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return Objects.hash(numerator, denominator, exponent);
    }

    /** Six significant digits, as Go's {@code %.6g} writes them. */
    @Override
    public String toString() {
        long scale = Math.abs(magnitude()) < 1000 ? 0 : (long) (magnitude() * Math.log10(2));
        BigDecimal digits = new BigDecimal(divide(powerOfTen(scale)).toDouble())
                .round(new MathContext(6))
                .stripTrailingZeros();
        int point = digits.precision() - digits.scale() - 1;
        long power = scale + point;
        if (power >= -4 && power < 6) {
            return digits.toPlainString();
        }
        return String.format(
                Locale.ROOT,
                "%se%+03d",
                digits.movePointLeft(point).stripTrailingZeros().toPlainString(),
                power);
    }
}
