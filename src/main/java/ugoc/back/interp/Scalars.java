package ugoc.back.interp;

import java.math.BigInteger;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import ugoc.back.interp.Step.Operation;
import ugoc.front.types.BasicType;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Value;
import ugoc.platform.target.Architecture;

/** What the operations compute. The step then wraps each result to its type. */
final class Scalars {
    private static final int ILLEGAL_INSTRUCTION_SIGNAL = 4;
    private static final int BREAKPOINT_SIGNAL = 5;
    private static final double TWO_TO_63 = 0x1p63;

    private final AddressSpace memory;
    private final Architecture architecture;

    Scalars(AddressSpace memory, Architecture architecture) {
        this.memory = memory;
        this.architecture = architecture;
    }

    /** The contents of a cell of this type, from the low bits of a number. */
    static long wrap(BasicType type, long bits) {
        int unused = Long.SIZE - 8 * type.size();
        if (type.isBoolean()) {
            return bits & 1;
        }
        return type.isUnsigned() || type.isFloat() ? bits << unused >>> unused : bits << unused >> unused;
    }

    static long bits(BasicType type, double real) {
        return type.size() == Long.BYTES
                ? Double.doubleToRawLongBits(real)
                : Integer.toUnsignedLong(Float.floatToRawIntBits((float) real));
    }

    static double real(BasicType type, long bits) {
        return type.size() == Long.BYTES ? Double.longBitsToDouble(bits) : Float.intBitsToFloat((int) bits);
    }

    Operation operation(Value value) {
        var type = (BasicType) value.operand(0).type();
        return switch (value.op()) {
            case MOVE -> move();
            case FILL -> clear();
            case CONVERT -> conversion(type, (BasicType) value.type());
            default -> type.isFloat() ? floating(value, type) : integer(value, type.isUnsigned());
        };
    }

    private static Operation integer(Value value, boolean isUnsigned) {
        return switch (value.op()) {
            case SUBTRACT -> (x, y, _) -> x - y;
            case MULTIPLY -> (x, y, _) -> x * y;
            case DIVIDE -> isUnsigned ? (x, y, _) -> Long.divideUnsigned(x, y) : (x, y, _) -> x / y;
            case REMAINDER -> isUnsigned ? (x, y, _) -> Long.remainderUnsigned(x, y) : (x, y, _) -> x % y;
            case AND -> (x, y, _) -> x & y;
            case OR -> (x, y, _) -> x | y;
            case XOR -> (x, y, _) -> x ^ y;
            case SHIFT_LEFT -> (x, y, _) -> x << y;
            case SHIFT_RIGHT -> isUnsigned ? (x, y, _) -> x >>> y : (x, y, _) -> x >> y;
            case NEGATE -> (x, _, _) -> -x;
            case COMPLEMENT, NOT -> (x, _, _) -> ~x;
            case MIN -> (x, y, _) -> (isUnsigned ? Long.compareUnsigned(x, y) < 0 : x < y) ? x : y;
            case MAX -> (x, y, _) -> (isUnsigned ? Long.compareUnsigned(x, y) > 0 : x > y) ? x : y;
            default -> throw value.notExpanded();
        };
    }

    /** A double has more than twice a float's digits, so rounding its sum, product or quotient again is exact. */
    private static Operation floating(Value value, BasicType type) {
        return switch (value.op()) {
            case ADD -> binary(type, (x, y) -> x + y);
            case SUBTRACT -> binary(type, (x, y) -> x - y);
            case MULTIPLY -> binary(type, (x, y) -> x * y);
            case DIVIDE -> binary(type, (x, y) -> x / y);
            case MIN -> binary(type, Math::min);
            case MAX -> binary(type, Math::max);
            case NEGATE -> (x, _, _) -> x ^ signBit(type);
            case EQUAL -> (x, y, _) -> real(type, x) == real(type, y) ? 1 : 0;
            case NOT_EQUAL -> (x, y, _) -> real(type, x) != real(type, y) ? 1 : 0;
            case LESS -> (x, y, _) -> real(type, x) < real(type, y) ? 1 : 0;
            case LESS_EQUAL -> (x, y, _) -> real(type, x) <= real(type, y) ? 1 : 0;
            case GREATER -> (x, y, _) -> real(type, x) > real(type, y) ? 1 : 0;
            case GREATER_EQUAL -> (x, y, _) -> real(type, x) >= real(type, y) ? 1 : 0;
            default -> throw value.notExpanded();
        };
    }

    private static long signBit(BasicType type) {
        return 1L << (8 * type.size() - 1);
    }

    private static Operation binary(BasicType type, DoubleBinaryOperator operator) {
        return (x, y, _) -> bits(type, operator.applyAsDouble(real(type, x), real(type, y)));
    }

    private static Operation unary(BasicType type, DoubleUnaryOperator operator) {
        return (x, _, _) -> bits(type, operator.applyAsDouble(real(type, x)));
    }

    private Operation conversion(BasicType from, BasicType to) {
        if (!from.isFloat()) {
            // A number from 2^63 up is halved. Its last bit stays, because it may decide the rounding.
            return (x, _, _) -> from.isUnsigned() && x < 0
                    ? bits(to, 2 * rounded(to, (x >>> 1) | (x & 1)))
                    : bits(to, rounded(to, x));
        }
        return to.isFloat() ? (x, _, _) -> bits(to, real(from, x)) : (x, _, _) -> truncated(real(from, x), to);
    }

    /** In one step: rounding a long first to a double and then to a float could differ. */
    private static double rounded(BasicType type, long integer) {
        return type.size() == Long.BYTES ? (double) integer : (double) (float) integer;
    }

    /** Go leaves the result for a float out of range to the machine. This gives what an executable gives. */
    private long truncated(double real, BasicType to) {
        boolean isSmall = to.size() < Integer.BYTES || (to.size() == Integer.BYTES && !to.isUnsigned());
        if (architecture == Architecture.ARM64) {
            if (isSmall || !to.isUnsigned()) {
                return isSmall ? (int) real : (long) real;
            }
            long large = real < TWO_TO_63 ? Math.max((long) real, 0) : (long) (real - TWO_TO_63) | Long.MIN_VALUE;
            return Double.isNaN(real) ? 0 : to.size() == Long.BYTES ? large : Math.clamp((long) real, 0, 0xFFFF_FFFFL);
        }
        if (isSmall) {
            return real < 0x1p31 ? (int) real : Integer.MIN_VALUE;
        }
        if (real < TWO_TO_63) {
            return (long) real;
        }
        return to.isUnsigned() && to.size() == Long.BYTES && real < 2 * TWO_TO_63
                ? (long) (real - TWO_TO_63) | Long.MIN_VALUE
                : Long.MIN_VALUE;
    }

    Operation intrinsic(Value value) {
        BasicType type = value.operands().isEmpty()
                ? BasicType.UINTPTR
                : (BasicType) value.operands().getLast().type();
        int width = 8 * type.size();
        int unused = Long.SIZE - width;
        long mask = -1L >>> unused;
        return switch (value.attribute(Intrinsic.class)) {
            case ATOMIC_SWAP -> update(type, (_, operand) -> operand);
            case ATOMIC_ADD -> update(type, Long::sum);
            case ATOMIC_AND -> update(type, (old, operand) -> old & operand);
            case ATOMIC_OR -> update(type, (old, operand) -> old | operand);
            case ATOMIC_COMPARE_AND_SWAP ->
                (address, old, replacement) -> {
                    if (memory.load(address, type.size()) != (old & mask)) {
                        return 0;
                    }
                    memory.store(address, type.size(), replacement);
                    return 1;
                };
            case LEADING_ZEROS -> (x, _, _) -> Long.numberOfLeadingZeros(x & mask) - unused;
            case TRAILING_ZEROS -> (x, _, _) -> Math.min(Long.numberOfTrailingZeros(x), width);
            case COUNT_ONES, POPCNT -> (x, _, _) -> Long.bitCount(x & mask);
            case REVERSE_BITS -> (x, _, _) -> Long.reverse(x) >>> unused;
            case REVERSE_BYTES -> (x, _, _) -> Long.reverseBytes(x) >>> unused;
            case ROTATE_LEFT -> (x, y, _) -> (x << (y & (width - 1))) | ((x & mask) >>> (-y & (width - 1)));
            case MULTIPLY_HIGH -> (x, y, _) -> Math.unsignedMultiplyHigh(x, y);
            case DIVQ -> Scalars::divideWide;
            case SUM -> (x, y, carry) -> x + y + carry;
            case DIFFERENCE -> (x, y, borrow) -> x - y - borrow;
            case CARRY -> (x, y, carry) -> isBelow(x + y, x) || isBelow(x + y + carry, x + y) ? 1 : 0;
            case BORROW -> (x, y, borrow) -> isBelow(x, y) || isBelow(x - y, borrow) ? 1 : 0;
            case CONCEAL -> (x, _, _) -> x;
            case SQUARE_ROOT -> unary(type, Math::sqrt);
            case ABSOLUTE -> (x, _, _) -> x & ~signBit(type);
            case FLOOR -> unary(type, Math::floor);
            case CEILING -> unary(type, Math::ceil);
            case TRUNCATE -> unary(type, x -> x < 0 ? Math.ceil(x) : Math.floor(x));
            case ROUND_TO_EVEN -> unary(type, Math::rint);
            case FUSED_MULTIPLY_ADD -> (x, y, z) -> bits(type, Math.fma(real(type, x), real(type, y), real(type, z)));
            case MOVE_MEMORY -> move();
            case CLEAR_MEMORY -> clear();
            case EQUAL_MEMORY -> (x, y, size) -> memory.compare(x, y, size) == 0 ? 1 : 0;
            // The minimal runtime does not probe the processor, and so takes it to lack the optional instructions.
            case TRAP, ROUNDSD, VFMADD ->
                (_, _, _) -> {
                    throw Stop.Exit.bySignal(
                            architecture == Architecture.AMD64 ? ILLEGAL_INSTRUCTION_SIGNAL : BREAKPOINT_SIGNAL);
                };
            default -> throw new IllegalStateException(value.attribute() + " is not part of the minimal runtime");
        };
    }

    private static long divideWide(long high, long low, long divisor) {
        BigInteger dividend = unsigned(high).shiftLeft(Long.SIZE).or(unsigned(low));
        return dividend.divide(unsigned(divisor)).longValue();
    }

    private static BigInteger unsigned(long word) {
        return new BigInteger(Long.toUnsignedString(word));
    }

    private static boolean isBelow(long x, long y) {
        return Long.compareUnsigned(x, y) < 0;
    }

    private Operation update(BasicType type, LongBinaryOperator change) {
        return (address, operand, _) -> {
            long old = memory.load(address, type.size());
            memory.store(address, type.size(), change.applyAsLong(old, operand));
            return old;
        };
    }

    private Operation move() {
        return (to, from, size) -> {
            memory.move(to, from, size);
            return 0;
        };
    }

    private Operation clear() {
        return (address, size, _) -> {
            memory.clear(address, size);
            return 0;
        };
    }
}
