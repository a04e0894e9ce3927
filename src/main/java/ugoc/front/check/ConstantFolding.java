package ugoc.front.check;

import java.math.BigInteger;
import java.util.Objects;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Rational;

/** Exact arithmetic on constants. The operands of an operation have one type, and so are of the same variant. */
final class ConstantFolding {
    private ConstantFolding() {}

    static Constant negate(Constant operand) {
        return switch (operand) {
            case Constant.IntegerValue(BigInteger value) -> new Constant.IntegerValue(value.negate());
            case Constant.FloatValue(Rational value) -> new Constant.FloatValue(value.negate());
            case Constant.ComplexValue(Rational real, Rational imaginary) ->
                new Constant.ComplexValue(real.negate(), imaginary.negate());
            case Constant.BoolValue(boolean value) -> Constant.of(!value);
            case Constant.StringValue _ -> throw new IllegalArgumentException("cannot negate a string");
        };
    }

    /** {@code ^x} flips the bits of an unsigned type, and all of the infinitely many otherwise. */
    static Constant complement(BigInteger value, BasicType type) {
        BigInteger ones = BigInteger.ONE.shiftLeft(8 * type.size()).subtract(BigInteger.ONE);
        return new Constant.IntegerValue(type.isUnsigned() ? value.xor(ones) : value.not());
    }

    /** Any operator but a shift or a comparison. A divisor must not be zero. */
    static Constant binary(BinaryOperator operator, Constant left, Constant right) {
        return switch (left) {
            case Constant.BoolValue(boolean a) -> {
                boolean b = ((Constant.BoolValue) right).value();
                yield Constant.of(operator == BinaryOperator.LOGICAL_AND ? a && b : a || b);
            }
            case Constant.StringValue(String a) ->
                new Constant.StringValue(a + ((Constant.StringValue) right).latin1());
            case Constant.IntegerValue(BigInteger a) ->
                new Constant.IntegerValue(integer(operator, a, ((Constant.IntegerValue) right).value()));
            case Constant.FloatValue(Rational a) ->
                new Constant.FloatValue(real(operator, a, ((Constant.FloatValue) right).value()));
            case Constant.ComplexValue a -> complex(operator, a, (Constant.ComplexValue) right);
        };
    }

    static boolean compare(BinaryOperator operator, Constant left, Constant right) {
        return switch (operator) {
            case EQUAL -> left.equals(right);
            case NOT_EQUAL -> !left.equals(right);
            case LESS -> order(left, right) < 0;
            case LESS_EQUAL -> order(left, right) <= 0;
            case GREATER -> order(left, right) > 0;
            case GREATER_EQUAL -> order(left, right) >= 0;
            default -> throw new IllegalArgumentException("not a comparison: " + operator);
        };
    }

    static boolean isZero(Constant constant) {
        Rational real = constant.asReal();
        return real != null && real.signum() == 0;
    }

    private static int order(Constant left, Constant right) {
        if (left instanceof Constant.StringValue(String a) && right instanceof Constant.StringValue(String b)) {
            return a.compareTo(b);
        }
        return Objects.requireNonNull(left.asReal()).compareTo(Objects.requireNonNull(right.asReal()));
    }

    private static BigInteger integer(BinaryOperator operator, BigInteger a, BigInteger b) {
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> a.divide(b);
            case REMAINDER -> a.remainder(b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case AND_NOT -> a.andNot(b);
            default -> throw new IllegalArgumentException("not an integer operator: " + operator);
        };
    }

    private static Rational real(BinaryOperator operator, Rational a, Rational b) {
        Rational result =
                switch (operator) {
                    case ADD -> a.add(b);
                    case SUBTRACT -> a.subtract(b);
                    case MULTIPLY -> a.multiply(b);
                    case DIVIDE -> a.divide(b);
                    default -> throw new IllegalArgumentException("not a floating-point operator: " + operator);
                };
        return result.magnitude() < -NumberLiterals.LARGEST_MAGNITUDE ? Rational.ZERO : result;
    }

    private static Constant complex(BinaryOperator operator, Constant.ComplexValue x, Constant.ComplexValue y) {
        Rational a = x.real();
        Rational b = x.imaginary();
        Rational c = y.real();
        Rational d = y.imaginary();
        return switch (operator) {
            case MULTIPLY ->
                new Constant.ComplexValue(
                        a.multiply(c).subtract(b.multiply(d)), b.multiply(c).add(a.multiply(d)));
            case DIVIDE -> {
                Rational norm = c.multiply(c).add(d.multiply(d));
                yield new Constant.ComplexValue(
                        a.multiply(c).add(b.multiply(d)).divide(norm),
                        b.multiply(c).subtract(a.multiply(d)).divide(norm));
            }
            default -> new Constant.ComplexValue(real(operator, a, c), real(operator, b, d));
        };
    }
}
