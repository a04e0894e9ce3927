package ugoc.middle.expand;

import java.math.BigInteger;
import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Index and slice expressions, with their bounds checks. */
final class IndexExpansion {
    // The values of abi.BoundsErrorCode, which choose the panic's message.
    private static final int INDEX = 0;
    private static final int HIGH_ABOVE_LENGTH = 1;
    private static final int HIGH_ABOVE_CAPACITY = 2;
    private static final int LOW_ABOVE_HIGH = 3;
    private static final int MAX_ABOVE_LENGTH = 4;
    private static final int MAX_ABOVE_CAPACITY = 5;
    private static final int HIGH_ABOVE_MAX = 6;
    private static final int LOW_ABOVE_HIGH_OF_THREE = 7;
    private static final int TOO_SHORT_FOR_ARRAY = 8;
    private static final int UNSIGNED = 128;

    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;

    /** A string, an array or a slice, seen as a slice. */
    private record Sequence(Value data, Value length, Value capacity, long elementSize, boolean isSlice) {}

    private record Bound(Value value, boolean isUnsigned) {}

    IndexExpansion(ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    Value address(Value value) {
        Sequence sequence = sequence(value);
        Bound index = bound(value, 1);
        check(value, Op.LESS, index, sequence.length(), INDEX);
        return code.element(sequence.data(), index.value(), sequence.elementSize());
    }

    /** Whether the operand is an array that has no address, because it is short enough to be held as scalars. */
    boolean isScalarArray(Value index) {
        Type type = index.operand(0).type();
        return type.underlying() instanceof ArrayType && !memory.shape(type).inMemory();
    }

    List<Value> onlyElement(Value value) {
        long length = ((ArrayType) value.operand(0).type().underlying()).length();
        check(value, Op.LESS, bound(value, 1), code.integer(length), INDEX);
        return length == 0 ? memory.zero(value.type()) : operands.of(value, 0);
    }

    List<Value> slice(Value value) {
        Sequence sequence = sequence(value);
        var written = value.attribute(Attribute.Bounds.class);
        Bound low = written.hasLow() ? bound(value, 1) : new Bound(code.integer(0), false);
        Bound high = written.hasHigh() ? bound(value, written.hasLow() ? 2 : 1) : new Bound(sequence.length(), false);
        Bound max =
                written.hasMax() ? bound(value, value.operands().size() - 1) : new Bound(sequence.capacity(), false);

        // From right to left, so that each bound is compared with one that is known not to be negative.
        if (written.hasMax()) {
            check(
                    value,
                    Op.LESS_EQUAL,
                    max,
                    sequence.capacity(),
                    sequence.isSlice() ? MAX_ABOVE_CAPACITY : MAX_ABOVE_LENGTH);
            check(value, Op.LESS_EQUAL, high, max.value(), HIGH_ABOVE_MAX);
        } else if (written.hasHigh()) {
            check(
                    value,
                    Op.LESS_EQUAL,
                    high,
                    sequence.capacity(),
                    sequence.isSlice() ? HIGH_ABOVE_CAPACITY : HIGH_ABOVE_LENGTH);
        }
        boolean isString = Types.isString(value.type());
        if (!written.hasLow() || BigInteger.ZERO.equals(low.value().integerValue())) {
            return List.of(sequence.data(), high.value(), max.value()).subList(0, isString ? 2 : 3);
        }
        check(value, Op.LESS_EQUAL, low, high.value(), written.hasMax() ? LOW_ABOVE_HIGH_OF_THREE : LOW_ABOVE_HIGH);

        Value length = code.binary(Op.SUBTRACT, high.value(), low.value());
        Value capacity = isString ? length : code.binary(Op.SUBTRACT, max.value(), low.value());
        // An empty result must not point past the end, into the next object. The length adds nothing to the test,
        // but LLVM often knows that it is not zero, and then leaves the test out.
        Value isEmpty = code.isZero(code.binary(Op.OR, length, capacity));
        Value skipped = code.choose(isEmpty, code.integer(0), low.value());
        Value data = code.element(sequence.data(), skipped, sequence.elementSize());
        return isString ? List.of(data, length) : List.of(data, length, capacity);
    }

    /** The address of a slice's elements, which must be enough for the array. */
    Value asArray(Value conversion, Type array) {
        List<Value> slice = operands.of(conversion, 0);
        var needed = new Bound(code.integer(((ArrayType) array.underlying()).length()), false);
        check(conversion, Op.LESS_EQUAL, needed, slice.get(1), TOO_SHORT_FOR_ARRAY);
        return slice.get(0);
    }

    private Sequence sequence(Value user) {
        Value operand = user.operand(0);
        List<Value> parts = operands.of(operand);
        return switch (operand.type().underlying()) {
            case SliceType(Type element) ->
                new Sequence(parts.get(0), parts.get(1), parts.get(2), Layout.sizeOf(element), true);
            case ArrayType array -> array(parts.get(0), array);
            case PointerType(Type array) -> {
                if (!operand.isNeverNil() && !user.is(Mark.IN_BOUNDS)) {
                    code.requireNotNil(parts.get(0));
                }
                yield array(parts.get(0), (ArrayType) array.underlying());
            }
            default -> new Sequence(parts.get(0), parts.get(1), parts.get(1), 1, false);
        };
    }

    private Sequence array(Value address, ArrayType type) {
        Value length = code.integer(type.length());
        return new Sequence(address, length, length, Layout.sizeOf(type.element()), false);
    }

    private Bound bound(Value user, int operand) {
        return new Bound(
                operands.asInt(user, operand),
                Types.isUnsigned(user.operand(operand).type()));
    }

    private void check(Value user, Op relation, Bound bound, Value limit, int kind) {
        BigInteger knownBound = bound.value().integerValue();
        BigInteger knownLimit = limit.integerValue();
        boolean isKnownGood = knownBound != null
                && knownLimit != null
                && knownBound.signum() >= 0
                && knownBound.compareTo(knownLimit) < (relation == Op.LESS ? 0 : 1);
        if (!isKnownGood && !user.is(Mark.IN_BOUNDS)) {
            code.require(code.compareUnsigned(relation, bound.value(), limit), () -> {
                Value reason = code.integer(BasicType.UINT8, kind | (bound.isUnsigned() ? UNSIGNED : 0));
                code.panic(RuntimeFunction.PANIC_BOUNDS, bound.value(), limit, reason);
            });
        }
    }
}
