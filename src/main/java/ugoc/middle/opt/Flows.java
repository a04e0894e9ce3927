package ugoc.middle.opt;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.ArrayType;
import ugoc.front.types.Layout;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Shape;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Builds a function's {@link FlowGraph}: what each operation does with the pointers it is given.
 *
 * <p>The nodes are the values, a <em>cell</em> for the memory that each allocating value makes, the results, and the
 * heap, which stands for every place that we do not follow.
 *
 * <p>An edge too many only sends an object to the heap; a missing one leaves a pointer into a dead frame. So whatever
 * is passed to an unknown callee leaks, and so does whatever is stored through a pointer of unknown origin, unless it
 * came out of the same object.
 */
final class Flows {
    /** What is known of the functions that this one calls. */
    interface Callees {
        Function resolve(FunctionRef reference);
    }

    private final Callees callees;
    private final int valueLimit;
    private final FlowGraph graph;
    private final List<Value> allocations = new ArrayList<>();

    Flows(Function function, Callees callees) {
        this.callees = callees;
        this.valueLimit = function.valueLimit();
        this.graph = new FlowGraph(2 * valueLimit + 1 + function.results().size());
        for (Value value : function.values()) {
            add(value);
            graph.blame(value);
        }
    }

    FlowGraph graph() {
        return graph;
    }

    /** The values that may allocate memory. */
    List<Value> allocations() {
        return allocations;
    }

    int cell(Value allocation) {
        return valueLimit + allocation.id();
    }

    int heap() {
        return 2 * valueLimit;
    }

    int result(int index) {
        return heap() + 1 + index;
    }

    /** The id of the value that a node below {@link #heap} is, or is the cell of. */
    int valueId(int node) {
        return node % valueLimit;
    }

    /** There is no default, so that whoever adds an operation must say what becomes of its operands. */
    private void add(Value value) {
        List<Value> operands = value.operands();
        switch (value.op()) {
            case PHI, COPY, MIN, MAX, DERIVE -> operands.forEach(operand -> flow(operand, value, 0));
            case FIELD, FIELD_ADDRESS, INDEX_ADDRESS, SLICE, OFFSET, DATA, FROM_DATA ->
                flow(value.operand(0), value, 0);
            case LOAD -> flow(value.operand(0), value, 1);
            case INDEX ->
                flow(value.operand(0), value, value.operand(0).type().underlying() instanceof ArrayType ? 0 : 1);
            case STORE -> store(value.operand(0), value.operand(1));
            case ALLOCATE, MAKE_SLICE, MAKE_MAP -> allocate(value);
            case ADD, CONCATENATE -> concatenation(value);
            case CONVERT -> conversion(value);
            case ASSERT -> assertion(value.operand(0), value);
            case EXTRACT -> member(value.operand(0), value);
            case CALL, CALL_VALUE -> call(value);
            case CALL_METHOD, GO, PANIC -> operands.forEach(operand -> leak(operand, 0));
            case CLOSURE -> closure(value);
            case INTRINSIC -> intrinsic(value);
            case APPEND, APPEND_SLICE, APPEND_ZEROS, COPY_SLICE -> copying(value);
            // A slot is only stored to, which leaks what is stored.
            case MAP_SLOT, SEND -> leak(value.operand(1), 0);
            case SELECT -> select(value);
            case DEFER -> {
                if (!value.is(Mark.LOCAL)) {
                    leak(value.operand(1), 0);
                }
            }
            // Nothing reads what is stored there.
            case HOLD -> {}
            case KEEP_ALIVE -> {
                if (value.attribute() instanceof FunctionRef callee
                        && callees.resolve(callee).is(Trait.UINTPTR_ESCAPES)) {
                    leak(value.operand(0), 0);
                }
            }
            case RETURN -> {
                for (int i = 0; i < operands.size(); i++) {
                    flow(value.operand(i), result(i), 0);
                }
            }
            // Its content goes to the extraction.
            case TRY_ASSERT -> {}
            // These have no operands. A channel is always on the heap.
            case PARAMETER, CAPTURE, CONSTANT, ZERO, GLOBAL, FUNCTION, MAKE_CHANNEL -> {}
            // What comes out of a map, a channel or a panic had escaped when it went in.
            case MAP_LOOKUP, MAP_KEY, MAP_ELEMENT, RECEIVE, RECOVER -> {}
            // An iterator holds its map, but is used only in the loop that the map's definition dominates.
            case MAP_ITERATE, MAP_HAS_ENTRY, MAP_NEXT -> {}
            // The runtime forgets a frame before its function returns, and each deferred func is charged at its DEFER.
            case DEFER_FRAME, CHECKPOINT, RUN_DEFERS, CLAIM_RECOVER -> {}
            // These only look at their operands, or remove what those hold. A panic of theirs names types, not values.
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, TYPE_HASH, LENGTH, CAPACITY -> {}
            case NIL_CHECK, DESCRIBE, DECODE_RUNE, CLEAR, MAP_DELETE, CLOSE, PRINT -> {}
            // These see no pointers.
            case SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, NEGATE, COMPLEX, REAL, IMAGINARY, REINTERPRET -> {}
            case AND, OR, XOR, AND_NOT, SHIFT_LEFT, SHIFT_RIGHT, COMPLEMENT, NOT -> {}
            case SIZE_OF, ALIGN_OF, OFFSET_OF, JUMP, BRANCH, PANIC_RANGE, UNREACHABLE -> {}
            // Naming null is what makes javac demand every constant in a switch statement.
            case null -> throw new IllegalStateException(value + " has no operation");
            case STACK_SLOT, ARGUMENT_BLOCK, CONTEXT, CODE, ELEMENT, MOVE, FILL, CHOOSE, MACHINE_CALL ->
                throw new IllegalStateException(value + " is expanded already");
        }
    }

    /** The other tuples hold nothing that has not escaped. */
    private void member(Value tuple, Value member) {
        if (tuple.op() == Op.TRY_ASSERT) {
            assertion(tuple.operand(0), member);
        } else if (tuple.op() == Op.CALL || tuple.op() == Op.CALL_VALUE) {
            callResult(tuple, member.index(), member);
        }
    }

    private void select(Value select) {
        List<Boolean> sends = select.attribute(Attribute.Cases.class).sends();
        for (int i = 0; i < sends.size(); i++) {
            if (sends.get(i)) {
                leak(select.operand(2 * i + 1), 1);
            }
        }
    }

    private void allocate(Value value) {
        allocations.add(value);
        graph.add(cell(value), value.id(), -1);
    }

    private void store(Value address, Value stored) {
        Value base = baseOf(address);
        if (base.op() == Op.ALLOCATE) {
            flow(stored, cell(base), 0);
        } else if (base.op() != Op.HOLD && !isPartOf(stored, base)) {
            leak(stored, 0);
        }
    }

    /** The pointer or slice into whose own memory the address points. */
    static Value baseOf(Value address) {
        Value base = address;
        while (base.op() == Op.FIELD_ADDRESS || base.op() == Op.INDEX_ADDRESS || base.op() == Op.SLICE) {
            base = base.operand(0);
        }
        return base;
    }

    /** As in {@code b.data = b.data[n:]} and {@code s[i] = s[j]}, which give the object nothing that it did not have. */
    private static boolean isPartOf(Value stored, Value base) {
        Value source = stored;
        while (source.op() == Op.SLICE || source.op() == Op.FIELD) {
            source = source.operand(0);
        }
        boolean isLoad = source.op() == Op.LOAD
                || (source.op() == Op.INDEX && !(source.operand(0).type().underlying() instanceof ArrayType));
        return isLoad && baseOf(source.operand(0)).equals(base);
    }

    private void concatenation(Value value) {
        if (Types.isString(value.type())) {
            allocate(value);
            // If the other strings are empty, the result is one of the operands and not a copy.
            if (value.operands().stream().noneMatch(Value::isNonEmptyString)) {
                value.operands().forEach(operand -> flow(operand, value, 0));
            }
        }
    }

    private void conversion(Value value) {
        Value operand = value.operand(0);
        switch (Conversion.of(value)) {
            case SAME_BITS, BETWEEN_INTERFACES, SLICE_TO_ARRAY_POINTER -> flow(operand, value, 0);
            case SLICE_TO_ARRAY -> flow(operand, value, 1);
            case TO_INTERFACE -> {
                if (Shape.isPointerShaped(operand.type())) {
                    flow(operand, value, 0);
                } else {
                    allocate(value);
                    flow(operand, cell(value), 0);
                }
            }
            case RUNE_TO_STRING, BYTES_TO_STRING, RUNES_TO_STRING, STRING_TO_BYTES, STRING_TO_RUNES -> {
                if (value.is(Mark.BORROWS)) {
                    flow(operand, value, 0);
                } else {
                    allocate(value);
                }
            }
            // Where an integer stands for a pointer, PointerArithmetic has put another operation in place of these.
            case NUMBER, POINTER_TO_INTEGER, INTEGER_TO_POINTER -> {}
            case null -> throw new IllegalStateException(value + " is no conversion");
        }
    }

    private void assertion(Value box, Value content) {
        flow(box, content, Types.isInterface(content.type()) || Shape.isPointerShaped(content.type()) ? 0 : 1);
    }

    private void copying(Value value) {
        if (value.op() == Op.APPEND) {
            allocate(value);
        }
        if (value.op() != Op.COPY_SLICE) {
            flow(value.operand(0), value, 0);
        }
        if (!Layout.hasPointers(((SliceType) value.operand(0).type().underlying()).element())) {
            return;
        }
        if (value.op() != Op.COPY_SLICE) {
            leak(value.operand(0), 1);
        }
        for (Value added : value.operands().subList(1, value.operands().size())) {
            leak(added, value.op() == Op.APPEND ? 0 : 1);
        }
    }

    private void intrinsic(Value value) {
        switch (value.attribute(Intrinsic.class)) {
            case ATOMIC_LOAD -> flow(value.operand(0), value, 1);
            case ATOMIC_STORE, ATOMIC_SWAP, ATOMIC_COMPARE_AND_SWAP -> {
                flow(value.operand(0), value, 1);
                leak(value.operands().getLast(), 0);
            }
            case MOVE_MEMORY -> leak(value.operand(1), 1);
            // These store only numbers through their addresses, if anything.
            case ATOMIC_ADD, ATOMIC_AND, ATOMIC_OR, CLEAR_MEMORY, EQUAL_MEMORY -> {}
            // These are given no pointers.
            case LEADING_ZEROS, TRAILING_ZEROS, COUNT_ONES, POPCNT, REVERSE_BITS, REVERSE_BYTES, ROTATE_LEFT -> {}
            case MULTIPLY_HIGH, DIVQ, SUM, CARRY, DIFFERENCE, BORROW, CONCEAL -> {}
            case SQUARE_ROOT, ABSOLUTE, FLOOR, CEILING, TRUNCATE, ROUND_TO_EVEN, ROUNDSD -> {}
            case FUSED_MULTIPLY_ADD, VFMADD, TRAP, SPIN_HINT, COMPILER_BARRIER, PREFETCH -> {}
            case VOLATILE_LOAD, VOLATILE_STORE -> {}
            case CURRENT_GOROUTINE, FRAME_POINTER, CALLER_PC, CALLER_SP, CLOSURE_POINTER -> {}
            case null -> throw new IllegalStateException(value + " names no intrinsic");
        }
    }

    /** What the function may do with its captures is charged here, since a call through a func value cannot see it. */
    private void closure(Value closure) {
        allocate(closure);
        List<Leak> leaks = callees.resolve(closure.function()).leaks();
        int count = closure.operands().size();
        for (int i = 0; i < count; i++) {
            Value captured = closure.operand(i);
            flow(captured, cell(closure), 0);
            if (leaks == null) {
                leak(captured, 0);
            } else {
                Leak leak = leaks.get(leaks.size() - count + i);
                leak(captured, leak.toHeap());
                leak.toResults().forEach(dereferences -> leak(captured, dereferences));
            }
        }
    }

    private void call(Value call) {
        Function callee = calleeOf(call);
        List<Value> arguments = CallSites.arguments(call);
        List<Leak> leaks = leaksOf(call);
        for (int i = 0; i < arguments.size(); i++) {
            Value argument = arguments.get(i);
            if (leaks != null) {
                leak(argument, leaks.get(i).toHeap());
            } else if (callee == null || !callee.is(Trait.NO_ESCAPE)) {
                leak(argument, 0);
            }
        }
        if (Tuples.members(call.type()).size() == 1) {
            callResult(call, 0, call);
        }
    }

    private void callResult(Value call, int index, Value result) {
        List<Leak> leaks = leaksOf(call);
        List<Value> arguments = CallSites.arguments(call);
        for (int i = 0; leaks != null && i < arguments.size(); i++) {
            if (leaks.get(i).toResult(index) != Leak.NEVER) {
                flow(arguments.get(i), result, leaks.get(i).toResult(index));
            }
        }
    }

    private @Nullable Function calleeOf(Value call) {
        if (call.op() == Op.CALL) {
            return callees.resolve(call.function());
        }
        return call.operand(0).op() == Op.CLOSURE
                ? callees.resolve(call.operand(0).function())
                : null;
    }

    private @Nullable List<Leak> leaksOf(Value call) {
        Function callee = calleeOf(call);
        List<Leak> leaks = callee == null ? null : callee.leaks();
        if (callee == null || leaks == null) {
            return null;
        }
        // Of an imported function without a body, only the number of parameters is known. An instance that is shared
        // has other pointer types than the call, and never looks behind them.
        boolean fits = callee.hasBody() && !callee.is(Trait.DUPLICATED)
                ? CallSites.fits(call, callee)
                : leaks.size() >= CallSites.arguments(call).size();
        return fits ? leaks : null;
    }

    private void leak(Value from, int dereferences) {
        if (dereferences != Leak.NEVER) {
            flow(from, heap(), dereferences);
        }
    }

    private void flow(Value from, Value to, int dereferences) {
        if (holdsPointers(to.type())) {
            flow(from, to.id(), dereferences);
        }
    }

    private void flow(Value from, int to, int dereferences) {
        if (holdsPointers(from.type())) {
            graph.add(from.id(), to, dereferences);
        }
    }

    static boolean holdsPointers(Type type) {
        return !type.equals(Tuples.NONE) && Layout.hasPointers(type);
    }
}
