package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Pointers;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** A builder for expanded code: scalars, calls of the runtime, checks, and choices that end in phis. */
final class ScalarBuilder extends Builder {
    static final BasicType POINTER = BasicType.UNSAFE_POINTER;

    private final ObjectContents output;

    private record NilAccess(Location line, long offset) {}

    /** The nil checks of one line that report the same address share their call to the runtime. */
    private final Map<NilAccess, Block> nilPanics = new HashMap<>();

    ScalarBuilder(Function function, ObjectContents output) {
        super(function);
        this.output = output;
    }

    ObjectContents output() {
        return output;
    }

    Value nil() {
        return zero(POINTER);
    }

    Value global(String symbol) {
        return emit(Op.GLOBAL, POINTER, new Attribute.Symbol(symbol));
    }

    Value code(String symbol) {
        return emit(Op.CODE, POINTER, new Attribute.Symbol(symbol));
    }

    Value descriptor(Type type) {
        return global(output.descriptors().of(type));
    }

    Value slot(long size, int alignment, Pointers pointers) {
        return emit(Op.STACK_SLOT, POINTER, new Attribute.Slot(size, alignment, pointers));
    }

    /** The address of a byte that is zero when the function starts. */
    Value flag() {
        Block current = block();
        Block scratch = newBlock();
        enter(scratch);
        Value flag = slot(1, 1, Pointers.NONE);
        store(flag, zero(BasicType.UINT8));
        function().entry().values().addAll(0, scratch.values());
        enter(current);
        return flag;
    }

    /** An address within the same object. */
    Value offset(Value address, long bytes) {
        return bytes == 0
                ? address
                : emit(Op.OFFSET, POINTER, address, integer(bytes)).mark(Mark.IN_BOUNDS);
    }

    Value element(Value address, Value index, long size) {
        return size == 0 ? address : emit(Op.ELEMENT, POINTER, new Attribute.Stride(size), address, index);
    }

    Value convert(Value scalar, BasicType type) {
        return scalar.type().equals(type) ? scalar : emit(Op.CONVERT, type, scalar);
    }

    Value binary(Op op, Value x, Value y) {
        return emit(op, x.type(), x, y);
    }

    Value compare(Op op, Value x, Value y) {
        return emit(op, BasicType.BOOL, x, y);
    }

    /** Compares two integers as unsigned, so that a negative one is larger than any length. */
    Value compareUnsigned(Op op, Value x, Value y) {
        return compare(op, convert(x, BasicType.UINT), convert(y, BasicType.UINT));
    }

    Value isZero(Value scalar) {
        return compare(Op.EQUAL, scalar, zero(scalar.type()));
    }

    Value isNotZero(Value scalar) {
        return compare(Op.NOT_EQUAL, scalar, zero(scalar.type()));
    }

    Value choose(Value condition, Value whenTrue, Value whenFalse) {
        return emit(Op.CHOOSE, whenTrue.type(), condition, whenTrue, whenFalse);
    }

    /** A bool is one bit while it is computed with, and a byte in memory and in calls. */
    Value widen(Value scalar) {
        return scalar.type().equals(BasicType.BOOL) ? convert(scalar, BasicType.UINT8) : scalar;
    }

    static Type widened(Type scalar) {
        return scalar.equals(BasicType.BOOL) ? BasicType.UINT8 : scalar;
    }

    /** Calls a function with one result or none. */
    Value call(RuntimeFunction callee, Value... arguments) {
        List<Value> results = callAll(callee, List.of(arguments));
        return results.isEmpty() ? block().values().getLast() : results.getFirst();
    }

    List<Value> callAll(RuntimeFunction callee, List<Value> arguments) {
        List<Type> parameters = callee.parameters();
        if (parameters.size() != arguments.size()) {
            throw new IllegalArgumentException("wrong number of arguments for " + callee);
        }
        var operands = new ArrayList<>(List.of(code(callee.symbol())));
        for (int i = 0; i < arguments.size(); i++) {
            operands.add(widen(convert(arguments.get(i), (BasicType) parameters.get(i))));
        }
        return machineCall(operands, new Attribute.Convention(false, false, callee.effect()), callee.results());
    }

    /** Returns the scalars that come back in registers. */
    List<Value> machineCall(List<Value> operands, Attribute.Convention convention, List<Type> scalars) {
        Type type = Tuples.of(scalars.stream().map(ScalarBuilder::widened).toList());
        Value call = emit(Op.MACHINE_CALL, type, convention, operands);
        var results = new ArrayList<Value>();
        for (int i = 0; i < scalars.size(); i++) {
            results.add(convert(scalars.size() == 1 ? call : extract(call, i), (BasicType) scalars.get(i)));
        }
        return results;
    }

    /** Ends the block with a call that does not return. */
    void panic(RuntimeFunction callee, Value... arguments) {
        call(callee, arguments);
        perform(Op.UNREACHABLE);
    }

    /** Goes on only if the condition holds. The failure ends its block. */
    void require(Value condition, Runnable failure) {
        Block failed = newBlock();
        Block passed = newBlock();
        branch(condition, passed, failed);
        enter(failed);
        failure.run();
        enter(passed);
    }

    void requireNotNil(Value pointer) {
        requireNotNil(pointer, 0);
    }

    /** @param offset how far from the pointer the access lies, for the report of a panic */
    void requireNotNil(Value pointer, long offset) {
        var line =
                new Location(location().file(), location().line(), 0, location().inlined());
        var access = new NilAccess(line, offset);
        Block failed = nilPanics.get(access);
        if (failed == null) {
            require(isNotZero(pointer), () -> {
                nilPanics.put(access, block());
                if (offset == 0) {
                    panic(RuntimeFunction.PANIC_NIL);
                } else {
                    panic(RuntimeFunction.PANIC_NIL_FIELD, integer(offset));
                }
            });
        } else {
            Block passed = newBlock();
            branch(isNotZero(pointer), passed, failed);
            enter(passed);
        }
    }

    /** Runs one of two pieces of code. Each gives scalars of the same types. */
    List<Value> either(Value condition, Supplier<List<Value>> whenTrue, Supplier<List<Value>> whenFalse) {
        Block first = newBlock();
        Block second = newBlock();
        Block join = newBlock();
        branch(condition, first, second);
        enter(first);
        List<Value> fromFirst = whenTrue.get();
        jump(join);
        enter(second);
        List<Value> fromSecond = whenFalse.get();
        jump(join);
        enter(join);
        var merged = new ArrayList<Value>();
        for (int i = 0; i < fromFirst.size(); i++) {
            merged.add(phi(fromFirst.get(i).type(), fromFirst.get(i), fromSecond.get(i)));
        }
        return merged;
    }

    /** As {@link #either}, for a condition that is rarely true. */
    List<Value> rarely(Value condition, Supplier<List<Value>> whenTrue, Supplier<List<Value>> whenFalse) {
        Block start = block();
        List<Value> merged = either(condition, whenTrue, whenFalse);
        start.terminator().become(Op.BRANCH, Attribute.Weights.RARELY, List.of(condition));
        return merged;
    }

    /** The value that the code gives if the condition holds, and otherwise zero. */
    Value orZero(Value condition, BasicType type, Supplier<Value> whenTrue) {
        return either(condition, () -> List.of(whenTrue.get()), () -> List.of(zero(type)))
                .getFirst();
    }

    /** Go's {@code &&}. */
    Value and(Value first, Supplier<Value> second) {
        return orZero(first, BasicType.BOOL, second);
    }

    void finish(List<Value> results) {
        leave(results.stream().map(this::widen).toList());
    }
}
