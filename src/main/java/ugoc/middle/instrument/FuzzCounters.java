package ugoc.middle.instrument;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/**
 * Under {@code -fuzz}: adds the counters by which the library's engine tells that an input has done something new.
 *
 * <p>Each way out of a branch has one. So has each comparison with a wide constant, or of strings, and it records how many
 * bytes agree. The engine keeps an input that gets one byte further, and so solves a comparison in time that grows with
 * its length, and not with its number of values.
 */
public final class FuzzCounters {
    private static final String SUPPORT = "internal/fuzz";
    private static final Type BYTE = BasicType.UINT8;
    private static final Type BYTE_POINTER = new PointerType(BYTE);

    /** A counter tells eight lengths apart. The overlay's {@code noteBytes} knows this number too. */
    private static final int COUNTERS_FOR_TEXT = 4;

    /** Hooked where they are called, or all callers would share the one comparison inside. */
    private static final Set<String> COMPARERS = Set.of("bytes.Equal", "bytes.HasPrefix", "strings.HasPrefix");

    private final String symbol;
    private int count;

    private FuzzCounters(String symbol) {
        this.symbol = symbol;
    }

    /** Needs a unit as lowering leaves it. */
    public static Unit addTo(Unit unit) {
        var counters = new FuzzCounters(Symbols.member(unit.packagePath(), ".fuzzing"));
        for (Function function : unit.functions()) {
            if (function.hasBody()
                    && !function.is(Trait.INITIALIZER)
                    && !function.is(Trait.NO_SPLIT)
                    && !function.is(Trait.WRAPPER)) {
                function.blocks().forEach(block -> counters.instrument(function, block));
            }
        }
        return counters.count == 0 ? unit : counters.register(unit);
    }

    private void instrument(Function function, Block block) {
        List<Value> values = List.copyOf(block.values());
        block.values().clear();
        var code = new Builder(function, block);
        boolean needsCounter = isChosen(block, function);
        for (Value value : values) {
            code.at(value.location());
            if (needsCounter && value.op() != Op.PHI) {
                needsCounter = false;
                Value address = newCounters(1, code);
                Value old = code.load(BYTE, address);
                // It stops at 255, since a block that wrapped to 0 would seem never to have run.
                code.store(address, code.emit(Op.MAX, BYTE, old, code.emit(Op.ADD, BYTE, old, code.integer(BYTE, 1))));
            }
            hookComparison(value, code);
            block.values().add(value);
        }
    }

    /** Whether a block starts the body or follows a branch. The way back from a panic must keep its shape. */
    private static boolean isChosen(Block block, Function function) {
        return block.predecessors().stream()
                .anyMatch(before -> before.equals(function.entry())
                        ? block.equals(before.successors().getLast())
                        : before.successors().size() > 1);
    }

    private void hookComparison(Value value, Builder code) {
        boolean isEquality = value.op() == Op.EQUAL || value.op() == Op.NOT_EQUAL;
        if (!isEquality
                && !(value.op() == Op.CALL
                        && value.function() instanceof FunctionRef.Declared callee
                        && COMPARERS.contains(callee.symbol()))) {
            return;
        }
        Value left = value.operand(0);
        Value right = value.operand(1);
        if (Types.isParameterized(left.type())) {
            return;
        }
        if (!isEquality || (Types.isString(left.type()) && !isEmptyString(left) && !isEmptyString(right))) {
            call(
                    code,
                    "noteBytes",
                    newCounters(COUNTERS_FOR_TEXT, code),
                    code.emit(Op.DATA, BYTE_POINTER, left),
                    code.emit(Op.LENGTH, BasicType.INT, left),
                    code.emit(Op.DATA, BYTE_POINTER, right),
                    code.emit(Op.LENGTH, BasicType.INT, right));
        } else if (isWideConstant(left) || isWideConstant(right)) {
            Value difference = code.emit(Op.XOR, left.type(), left, right);
            call(
                    code,
                    "noteInteger",
                    newCounters(1, code),
                    code.emit(Op.CONVERT, BasicType.UINT64, difference),
                    code.integer(Layout.sizeOf(left.type())));
        }
    }

    private static boolean isEmptyString(Value value) {
        return value.op().is(Property.FIXED) && !value.isNonEmptyString();
    }

    private static boolean isWideConstant(Value value) {
        BigInteger number = value.integerValue();
        return number != null && number.bitLength() > Byte.SIZE;
    }

    /** The array's length is not known yet, so its address is taken as that of a byte. */
    private Value newCounters(int wanted, Builder code) {
        Value first = code.emit(Op.GLOBAL, BasicType.UNSAFE_POINTER, new Attribute.Symbol(symbol));
        Value address = code.emit(Op.OFFSET, BasicType.UNSAFE_POINTER, first, code.integer(count));
        count += wanted;
        return code.emit(Op.CONVERT, BYTE_POINTER, address);
    }

    /** Defines the counters, and has the initializer hand them to the engine. */
    private Unit register(Unit unit) {
        // The engine reads eight at a time.
        int words = Math.ceilDiv(count, Long.BYTES);
        return Registration.add(
                unit,
                symbol,
                words,
                code -> call(
                        code,
                        "register",
                        code.emit(Op.GLOBAL, BasicType.UNSAFE_POINTER, new Attribute.Symbol(symbol)),
                        code.integer(words)));
    }

    /** By the symbol alone, since the callee's package may well import this one. */
    private static void call(Builder code, String name, Value... arguments) {
        code.emit(Op.CALL, Tuples.NONE, new FunctionRef.Declared("", Symbols.member(SUPPORT, name)), arguments);
    }
}
