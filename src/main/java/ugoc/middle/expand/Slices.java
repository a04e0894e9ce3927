package ugoc.middle.expand;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** The built-in functions on slices. A slice's parts are its elements' address, its length and its capacity. */
final class Slices {
    /** A slice of unknown size that does not escape gets this many bytes in the frame, in case they are enough. */
    private static final int SMALL_SLICE_BYTES = 32;

    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;
    private final AppendsInPlace inPlace;

    Slices(ScalarBuilder code, MemoryAccess memory, ExpandedValues operands, AppendsInPlace inPlace) {
        this.inPlace = inPlace;
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    List<Value> make(Value value) {
        Type element = elementOf(value);
        Value length = operands.asInt(value, 0);
        Value capacity = operands.asInt(value, value.operands().size() - 1);
        long room = value.is(Mark.LOCAL)
                ? roomInFrame(element, value.operands().getLast().integerValue())
                : 0;
        if (room == 0) {
            return List.of(makeOnHeap(element, length, capacity), length, capacity);
        }
        Value fits = code.binary(
                Op.AND,
                code.compareUnsigned(Op.LESS_EQUAL, length, capacity),
                code.compareUnsigned(Op.LESS_EQUAL, capacity, code.integer(room)));
        List<Value> data = code.either(
                fits,
                () -> List.of(memory.allocate(new ArrayType(room, element), true)),
                () -> List.of(makeOnHeap(element, length, capacity)));
        return List.of(data.getFirst(), length, capacity);
    }

    private long roomInFrame(Type element, @Nullable BigInteger capacity) {
        long size = Math.max(1, Layout.sizeOf(element));
        if (capacity == null) {
            return SMALL_SLICE_BYTES / size;
        }
        boolean isSmall =
                capacity.signum() > 0 && capacity.compareTo(BigInteger.valueOf(memory.largestLocal(false) / size)) <= 0;
        return isSmall ? capacity.longValue() : 0;
    }

    private Value makeOnHeap(Type element, Value length, Value capacity) {
        return code.call(RuntimeFunction.MAKE_SLICE, memory.layout(element), length, capacity);
    }

    List<Value> append(Value value) {
        List<Value> slice = operands.of(value, 0);
        int count = value.operands().size() - 1;
        if (count == 0) {
            return slice;
        }
        Type element = elementOf(value);
        List<Value> grown = grow(value, code.integer(count));
        Value end = code.element(grown.get(0), slice.get(1), Layout.sizeOf(element));
        for (int i = 0; i < count; i++) {
            operands.store(code.offset(end, i * Layout.sizeOf(element)), value.operand(i + 1));
        }
        return grown;
    }

    List<Value> appendSlice(Value value) {
        Type element = elementOf(value);
        List<Value> slice = operands.of(value, 0);
        List<Value> added = operands.of(value, 1);
        List<Value> grown = grow(value, added.get(1));
        memory.move(
                element, code.element(grown.get(0), slice.get(1), Layout.sizeOf(element)), added.get(0), added.get(1));
        return grown;
    }

    List<Value> appendZeros(Value value) {
        Type element = elementOf(value);
        List<Value> slice = operands.of(value, 0);
        Value count = operands.asInt(value, 1);
        // make would refuse the count, and with the right message.
        code.rarely(
                code.compare(Op.LESS, count, code.integer(0)),
                () -> List.of(makeOnHeap(element, count, count)),
                () -> List.of(code.nil()));
        List<Value> grown = grow(value, count);
        memory.clear(element, code.element(grown.get(0), slice.get(1), Layout.sizeOf(element)), count);
        return grown;
    }

    /** The slice made longer by so many elements, which the caller stores. */
    private List<Value> grow(Value append, Value added) {
        Type element = elementOf(append);
        List<Value> slice = operands.of(append, 0);
        boolean isLocal = append.op() == Op.APPEND && append.is(Mark.LOCAL);
        Value length = code.binary(Op.ADD, slice.get(1), added);
        Supplier<List<Value>> onHeap = () -> {
            List<Value> larger = code.callAll(
                    RuntimeFunction.GROW_SLICE,
                    List.of(slice.get(0), length, slice.get(2), added, memory.layout(element)));
            return List.of(larger.get(0), larger.get(2));
        };
        List<Value> room = code.rarely(
                code.compareUnsigned(Op.GREATER, length, slice.get(2)),
                () -> moved(append, isLocal ? startInFrame(element, slice.get(1), added, onHeap) : onHeap.get()),
                () -> List.of(slice.get(0), slice.get(2)));
        return List.of(room.get(0), length, room.get(1));
    }

    private List<Value> moved(Value append, List<Value> arrayAndCapacity) {
        if (inPlace.isInPlace(append)) {
            Value place = operands.scalar(append.operand(0), 0);
            code.store(place, arrayAndCapacity.get(0));
            code.store(code.offset(place, 2L * Layout.WORD), arrayAndCapacity.get(1));
        }
        return arrayAndCapacity;
    }

    /** The rest of one of the {@link AppendsInPlace}. */
    void storeLength(Value store) {
        code.store(
                code.offset(operands.scalar(store, 0), Layout.WORD),
                operands.of(store, 1).get(1));
    }

    /** An empty slice that does not escape gets its first few elements in the frame, once in each call of the function. */
    private List<Value> startInFrame(Type element, Value oldLength, Value added, Supplier<List<Value>> onHeap) {
        long size = Layout.sizeOf(element);
        long room = size == 0 ? 0 : SMALL_SLICE_BYTES / size;
        if (Objects.requireNonNull(added.integerValue()).longValue() > room) {
            return onHeap.get();
        }
        Value isTaken = code.flag();
        Value isFree = code.binary(Op.AND, code.isZero(oldLength), code.isZero(code.load(BasicType.UINT8, isTaken)));
        return code.either(
                isFree,
                () -> {
                    code.store(isTaken, code.integer(BasicType.UINT8, 1));
                    return List.of(memory.allocate(new ArrayType(room, element), true), code.integer(room));
                },
                onHeap);
    }

    Value copy(Value value) {
        List<Value> to = operands.of(value, 0);
        List<Value> from = operands.of(value, 1);
        // A known count lets a few pointers be moved one by one, after which LLVM needs no array for them.
        BigInteger room = to.get(1).integerValue();
        BigInteger length = from.get(1).integerValue();
        Value count = room != null && length != null
                ? code.integer(room.min(length).longValue())
                : code.binary(Op.MIN, to.get(1), from.get(1));
        memory.move(elementOf(value.operand(0)), to.get(0), from.get(0), count);
        return count;
    }

    void clear(Value value) {
        List<Value> slice = operands.of(value, 0);
        memory.clear(elementOf(value.operand(0)), slice.get(0), slice.get(1));
    }

    /** {@code unsafe.Slice} and {@code unsafe.String}. The runtime is called only to look at a doubtful case. */
    List<Value> fromData(Value value) {
        boolean isString = Types.isString(value.type());
        long size = isString ? 1 : Layout.sizeOf(elementOf(value));
        Value data = operands.scalar(value, 0);
        Value length = operands.asInt(value, 1);
        // An address from 1 to 2^63 and a size below 2^62 cannot wrap around together.
        Value isLong = code.compareUnsigned(Op.GREATER, length, code.integer((1L << 62) / Math.max(size, 1)));
        Value isOdd = code.compare(Op.LESS_EQUAL, code.convert(data, BasicType.INT), code.integer(0));
        code.rarely(
                code.binary(Op.OR, isLong, isOdd),
                () -> isString
                        ? code.callAll(RuntimeFunction.CHECK_UNSAFE_STRING, List.of(data, length))
                        : code.callAll(RuntimeFunction.CHECK_UNSAFE_SLICE, List.of(code.integer(size), data, length)),
                List::of);
        return isString ? List.of(data, length) : List.of(data, length, length);
    }

    private static Type elementOf(Value slice) {
        return ((SliceType) slice.type().underlying()).element();
    }
}
