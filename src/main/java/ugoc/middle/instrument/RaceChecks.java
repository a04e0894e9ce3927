package ugoc.middle.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Substitution;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.contract.RaceHook;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Copier;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Under {@code -race}: tells the race detector of each {@linkplain WatchedAccesses watched access}, and of each call and
 * return. It leaves out memory that escape analysis has kept in the frame, and {@linkplain CheckedPlaces repeated checks}.
 *
 * <p>A check may stand before or after its access, since nothing between the two can order goroutines. It comes after
 * if the operation may panic first.
 */
public final class RaceChecks {
    private static final Type POINTER = BasicType.UNSAFE_POINTER;

    private final Builder code;
    private final CheckedPlaces checked = new CheckedPlaces();
    private boolean hasChecks;

    private RaceChecks(Function function) {
        code = new Builder(function, function.entry());
    }

    /** Needs an optimized function. That may yet be inlined elsewhere, so the checks go into a copy. */
    public static Function addTo(Function original) {
        var function = new Function(original.symbol(), original.parameters(), original.results(), original.location());
        function.captures().addAll(original.captures());
        function.traits().addAll(original.traits());
        function.setSection(original.section());
        Copier.copy(original, function, Substitution.NONE, UnaryOperator.identity());
        boolean callsOthers = function.values().stream().anyMatch(value -> mayShowInReport(value.op()));
        var checks = new RaceChecks(function);
        function.blocks().forEach(checks::instrument);
        function.removeCopies();
        if ((checks.hasChecks || callsOthers) && !function.is(Trait.NO_RACE)) {
            checks.noteCallAndReturns(function);
        }
        return function;
    }

    private static boolean mayShowInReport(Op op) {
        return switch (op) {
            case MAP_LOOKUP, MAP_SLOT, MAP_DELETE, MAP_ITERATE, CLEAR, PANIC -> true;
            default -> CheckedPlaces.mayRelease(op);
        };
    }

    private void noteCallAndReturns(Function function) {
        function.traits().add(Trait.NO_INLINE); // The hook finds the caller in the frame.
        for (Block block : function.blocks()) {
            if (block.terminator().op() == Op.RETURN) {
                Value exit = block.values().removeLast();
                code.enter(block);
                code.at(exit.location());
                call(RaceHook.EXIT);
                block.values().add(exit);
            }
        }
        code.enter(function.entry());
        code.at(function.location());
        call(RaceHook.ENTER);
        function.entry().values().addFirst(function.entry().values().removeLast());
    }

    private void instrument(Block block) {
        List<Value> values = List.copyOf(block.values());
        block.values().clear();
        code.enter(block);
        checked.enter(block);
        for (Value value : values) {
            code.at(value.location());
            checked.pass(value);
            if (value.is(Mark.WATCHED) && value.op() == Op.INTRINSIC) {
                replaceAtomic(value);
                continue;
            }
            // A check between a large load and its use would make a copy necessary.
            if (value.is(Mark.WATCHED) && value.op() == Op.LOAD) {
                checkVariable(value.operand(0), value.type(), false);
            }
            block.values().add(value);
            if (value.is(Mark.WATCHED)) {
                checkAfter(value);
            }
        }
    }

    private void checkAfter(Value value) {
        switch (value.op()) {
            case STORE -> checkVariable(value.operand(0), value.operand(1).type(), true);
            case INDEX, DECODE_RUNE -> checkElement(value);
            case LENGTH -> {
                if (value.operand(0).type().underlying() instanceof MapType) {
                    checkVariable(value.operand(0), BasicType.INT, false);
                }
            }
            case CONVERT -> checkConversion(value);
            case APPEND, APPEND_SLICE, APPEND_ZEROS -> checkAppend(value);
            case COPY_SLICE -> {
                checkElements(value.operand(1), value, false);
                checkElements(value.operand(0), value, true);
            }
            case CLEAR -> {
                if (value.operand(0).type().underlying() instanceof SliceType) {
                    checkElements(value.operand(0), lengthOf(value.operand(0)), true);
                }
            }
            default -> {}
        }
    }

    /** Only {@code unsafe} can change a string's bytes, but that is a common way to make a race. */
    private void checkElement(Value index) {
        Value sequence = index.operand(0);
        if (sequence.type().underlying() instanceof ArrayType || isPrivate(sequence)) {
            return;
        }
        if (Types.isString(sequence.type())) {
            checkVariable(code.emit(Op.OFFSET, POINTER, dataOf(sequence), index.operand(1)), BasicType.UINT8, false);
        } else {
            checkVariable(element(index.type(), sequence, index.operand(1)), index.type(), false);
        }
    }

    private void checkConversion(Value convert) {
        Value slice = convert.operand(0);
        switch (Conversion.of(convert)) {
            case BYTES_TO_STRING, RUNES_TO_STRING -> checkElements(slice, lengthOf(slice), false);
            case SLICE_TO_ARRAY -> checkVariable(dataOf(slice), convert.type(), false);
            default -> {}
        }
    }

    /** The runtime reports its reading of the old elements, if it moves them. */
    private void checkAppend(Value append) {
        Value start = lengthOf(append.operand(0));
        Type element = elementOf(append);
        if (append.op() == Op.APPEND) {
            for (int i = 1; i < append.operands().size(); i++) {
                Value index = code.emit(Op.ADD, BasicType.INT, start, code.integer(i - 1));
                checkVariable(element(element, append, index), element, true);
            }
            return;
        }
        Value count = code.emit(Op.SUBTRACT, BasicType.INT, lengthOf(append), start);
        if (append.op() == Op.APPEND_SLICE) {
            checkElements(append.operand(1), count, false);
        }
        checkRange(element(element, append, start), element, count, true);
    }

    private void checkElements(Value sequence, Value count, boolean writes) {
        checkRange(dataOf(sequence), elementOf(sequence), count, writes);
    }

    private void checkRange(Value address, Type element, Value count, boolean writes) {
        long size = Layout.sizeOf(element);
        if (size > 0 && !isPrivate(address)) {
            Value bytes = code.emit(Op.MULTIPLY, BasicType.INT, count, code.integer(size));
            call(writes ? RaceHook.WRITE_RANGE : RaceHook.READ_RANGE, address, bytes);
        }
    }

    /** Without {@code unsafe}, two accesses of what has no parts start at the same byte or do not overlap. */
    private void checkVariable(Value address, Type type, boolean writes) {
        long size = Layout.sizeOf(type);
        boolean isRange = hasParts(type) || (size > 1 && Types.isInteger(type) && isReinterpreted(address));
        if (size == 0 || isPrivate(address) || !checked.add(address, isRange ? size : 1, writes)) {
            return;
        }
        if (isRange) {
            call(writes ? RaceHook.WRITE_RANGE : RaceHook.READ_RANGE, address, code.integer(size));
        } else {
            call(writes ? RaceHook.WRITE : RaceHook.READ, address);
        }
    }

    private static boolean hasParts(Type type) {
        return switch (type.underlying()) {
            case StructType struct ->
                struct.fields().size() != 1 || hasParts(struct.field(0).type());
            case ArrayType array -> array.length() != 1 || hasParts(array.element());
            default -> false;
        };
    }

    /** As when bytes are read a word at a time. */
    private static boolean isReinterpreted(Value address) {
        return address.op() == Op.CONVERT
                && address.operand(0).type().underlying().equals(POINTER);
    }

    /** Whether a pointer, slice or string leads only to memory that needs no check. */
    private static boolean isPrivate(Value value) {
        return switch (value.op()) {
            case ALLOCATE, MAKE_SLICE, MAKE_MAP -> value.is(Mark.LOCAL);
            case HOLD, CONSTANT, ZERO -> true;
            case MAP_SLOT -> true; // The whole map has just counted as written.
            case FIELD_ADDRESS, SLICE, DATA -> isPrivate(value.operand(0));
            case INDEX_ADDRESS -> !isAddressOfSequence(value.operand(0)) && isPrivate(value.operand(0));
            default -> false;
        };
    }

    /** Generic code indexes a variable by its address, and the elements of a slice are not in the variable. */
    private static boolean isAddressOfSequence(Value sequence) {
        return sequence.type().underlying() instanceof PointerType(Type pointee)
                && !(pointee.underlying() instanceof ArrayType);
    }

    private void replaceAtomic(Value atomic) {
        Intrinsic operation = atomic.attribute(Intrinsic.class);
        Type type = operation == Intrinsic.ATOMIC_LOAD
                ? atomic.type()
                : atomic.operand(1).type();
        var arguments = new ArrayList<>(List.of(
                code.integer(RaceHook.ATOMICS.indexOf(operation)),
                code.integer(Layout.sizeOf(type)),
                atomic.operand(0)));
        for (int i = 1; i <= 2; i++) {
            arguments.add(
                    i < atomic.operands().size()
                            ? code.emit(Op.CONVERT, BasicType.UINTPTR, atomic.operand(i))
                            : code.zero(BasicType.UINTPTR));
        }
        Value result = code.emit(Op.CALL, BasicType.UINTPTR, reference(RaceHook.ATOMIC), arguments);
        if (operation == Intrinsic.ATOMIC_COMPARE_AND_SWAP) {
            atomic.replaceWith(code.emit(Op.NOT_EQUAL, BasicType.BOOL, result, code.zero(BasicType.UINTPTR)));
        } else if (operation != Intrinsic.ATOMIC_STORE) {
            atomic.replaceWith(code.emit(Op.CONVERT, type, result));
        }
    }

    private Value element(Type type, Value sequence, Value index) {
        return code.emit(Op.INDEX_ADDRESS, new PointerType(type), sequence, index)
                .mark(Mark.IN_BOUNDS);
    }

    private Value dataOf(Value sequence) {
        return code.emit(Op.DATA, POINTER, sequence);
    }

    private Value lengthOf(Value sequence) {
        return code.emit(Op.LENGTH, BasicType.INT, sequence);
    }

    private static Type elementOf(Value sequence) {
        return sequence.type().underlying() instanceof SliceType slice ? slice.element() : BasicType.UINT8;
    }

    private void call(RaceHook hook, Value... arguments) {
        hasChecks = true;
        code.emit(Op.CALL, Tuples.NONE, reference(hook), arguments);
    }

    private static FunctionRef reference(RaceHook hook) {
        return new FunctionRef.Declared("", hook.symbol());
    }
}
