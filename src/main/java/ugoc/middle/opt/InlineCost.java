package ugoc.middle.opt;

import java.util.HashSet;
import java.util.List;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.Types;
import ugoc.front.types.Universe;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;
import ugoc.middle.synthesize.Functions;

/**
 * What it would cost to inline a function, in rough machine instructions.
 *
 * @param callsParameter whether it calls a func that it is given, as iterators do
 * @param callsItself whether each copy of its body would bring more calls of it
 * @param mayReturnAllocation whether it allocates and returns a pointer that it does not keep, as constructors do
 */
record InlineCost(int size, boolean callsParameter, boolean callsItself, boolean mayReturnAllocation) {
    /** The most that an ordinary call may grow by. */
    static final int BUDGET = 60;

    /** For a function that may return what it allocates: once inlined, that can stay in the caller's frame. */
    static final int CONSTRUCTOR_BUDGET = 90;

    /** For a call that passes a known func to a function that calls it, and for a call of a known closure. */
    static final int CLOSURE_BUDGET = 200;

    /** For a call that a profile has found hot. */
    static final int HOT_BUDGET = 500;

    /** For the only use of a function literal, whose code then exists once either way. */
    static final int SINGLE_USE_BUDGET = 2000;

    /** One caller's hot calls of one function share this many times their budget. */
    private static final int HOT_SHARES = 8;

    /** A caller with more instructions than this gets only calls that are no larger than the call itself. */
    static final int LARGE_CALLER = 6000;

    static final int CALL = 12;
    private static final int RUNTIME_CALL = 8;
    private static final int CHECKED = 2;
    private static final InlineCost NEVER = new InlineCost(Integer.MAX_VALUE, false, false, false);

    static InlineCost of(Function function) {
        if (!function.hasBody() || function.is(Trait.NO_INLINE) || function.is(Trait.NO_RETURN)) {
            return NEVER;
        }
        if (function.is(Trait.INTRINSIC)) {
            return new InlineCost(0, false, false, false);
        }
        int size = 0;
        boolean callsParameter = false;
        boolean callsItself = false;
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (needsOwnFrame(value)) {
                    return NEVER;
                }
                size += cost(value);
                callsParameter |=
                        value.op() == Op.CALL_VALUE && value.operand(0).op() == Op.PARAMETER;
                callsItself |= value.op() == Op.CALL
                        && Functions.symbolOf(value.function()).equals(function.symbol());
            }
        }
        size = function.is(Trait.ALWAYS_INLINE) ? 0 : size;
        boolean allocates = function.contains(Op.ALLOCATE) || function.contains(Op.MAKE_SLICE);
        return new InlineCost(
                size, callsParameter, callsItself, allocates && returnsPointer(function) && !keepsResult(function));
    }

    /** Strings and errors do not count: they are seldom what the function allocated, and soon escape if they are. */
    private static boolean returnsPointer(Function function) {
        return function.results().stream()
                .anyMatch(type -> Layout.hasPointers(type) && !Types.isString(type) && !type.equals(Universe.ERROR));
    }

    /** As a function does that adds a new node to a graph. The node escapes wherever it is made. */
    private static boolean keepsResult(Function function) {
        var returned = new HashSet<Value>();
        var kept = new HashSet<Value>();
        for (Value value : function.values()) {
            List<Value> operands = value.operands();
            if (value.op() == Op.RETURN) {
                returned.addAll(operands);
            } else if (value.op() == Op.APPEND
                    || (value.op() == Op.STORE
                            && Flows.baseOf(operands.getFirst()).op() != Op.ALLOCATE)) {
                kept.addAll(operands.subList(1, operands.size()));
            }
        }
        returned.removeIf(result -> result.op() == Op.ZERO || !Layout.hasPointers(result.type()));
        return returned.stream().allMatch(result -> result.type() instanceof PointerType && kept.contains(result));
    }

    /** For each of a caller's hot calls of the function. A profile does not tell which of many is the hot one. */
    int hotBudget(int calls) {
        return Math.clamp((long) HOT_SHARES * HOT_BUDGET / calls, budget(), HOT_BUDGET);
    }

    /** What an ordinary call of the function may cost. */
    int budget() {
        return mayReturnAllocation ? CONSTRUCTOR_BUDGET : BUDGET;
    }

    /** Why the function, of which this is the cost, does not fit in the budget. */
    String whyOver(int budget, Function function) {
        if (!equals(NEVER)) {
            return "function too complex: cost " + size + " exceeds budget " + budget;
        } else if (!function.hasBody()) {
            return "no function body";
        } else if (function.contains(Op.DEFER_FRAME)) {
            return "unhandled op DEFER";
        } else if (function.contains(Op.CLAIM_RECOVER)) {
            return "call to recover";
        } else if (function.values().stream().anyMatch(InlineCost::observesFrame)) {
            return "it looks at its own frame";
        }
        return function.is(Trait.NO_INLINE) ? "marked go:noinline" : "it never returns";
    }

    /** Whether some call in another package could inline the function. */
    boolean isWorthExporting(Function function) {
        if (function.is(Trait.HOT)) {
            return size <= HOT_BUDGET;
        }
        return size <= (callsParameter || function.is(Trait.LITERAL) ? CLOSURE_BUDGET : budget());
    }

    static boolean observesFrame(Value value) {
        return value.attribute() instanceof Intrinsic intrinsic && intrinsic.observesFrame();
    }

    private static boolean needsOwnFrame(Value value) {
        return value.op() == Op.DEFER_FRAME || value.op() == Op.CLAIM_RECOVER || observesFrame(value);
    }

    private static int cost(Value value) {
        return switch (value.op()) {
            case PARAMETER, CAPTURE, CONSTANT, ZERO, GLOBAL, FUNCTION, PHI, COPY -> 0;
            case EXTRACT, FIELD, FIELD_ADDRESS, LENGTH, CAPACITY, DATA, REAL, IMAGINARY, COMPLEX -> 0;
            case KEEP_ALIVE, HOLD, JUMP, RETURN, UNREACHABLE -> 0;
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, NEGATE, MIN, MAX, REINTERPRET -> 1;
            case AND, OR, XOR, AND_NOT, SHIFT_LEFT, SHIFT_RIGHT, COMPLEMENT, NOT -> 1;
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, BRANCH, PANIC, PANIC_RANGE -> 1;
            case LOAD, STORE, NIL_CHECK, DESCRIBE, OFFSET, DERIVE, FROM_DATA, CLEAR, CLOSE -> 1;
            case TYPE_HASH, SIZE_OF, ALIGN_OF, OFFSET_OF, MAP_HAS_ENTRY, MAP_KEY, MAP_ELEMENT -> 1;
            case DEFER_FRAME, CHECKPOINT, RUN_DEFERS, CLAIM_RECOVER, RECOVER -> 1;
            case CALL, CALL_VALUE, CALL_METHOD -> CALL + value.operands().size();
            case APPEND, APPEND_SLICE, APPEND_ZEROS, SELECT, CONCATENATE, PRINT ->
                RUNTIME_CALL + value.operands().size();
            case MAKE_MAP, MAP_LOOKUP, MAP_SLOT, MAP_DELETE, MAP_ITERATE, MAP_NEXT -> RUNTIME_CALL;
            case MAKE_SLICE, COPY_SLICE, DECODE_RUNE, MAKE_CHANNEL, SEND, RECEIVE, GO, DEFER -> RUNTIME_CALL;
            case INDEX, INDEX_ADDRESS, SLICE, ASSERT, TRY_ASSERT, ALLOCATE, CLOSURE -> CHECKED;
            case CONVERT ->
                switch (Conversion.of(value)) {
                    case SAME_BITS, NUMBER, POINTER_TO_INTEGER, INTEGER_TO_POINTER -> 0;
                    default -> CHECKED;
                };
            case INTRINSIC -> value.attribute() == Intrinsic.CONCEAL ? 0 : 1;
            case STACK_SLOT, ARGUMENT_BLOCK, CONTEXT, CODE, ELEMENT, MOVE, FILL, CHOOSE, MACHINE_CALL ->
                throw new IllegalStateException(value + " is expanded already");
        };
    }
}
