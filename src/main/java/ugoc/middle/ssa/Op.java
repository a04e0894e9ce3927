package ugoc.middle.ssa;

import static ugoc.middle.ssa.Effect.*;
import static ugoc.middle.ssa.Form.gives;
import static ugoc.middle.ssa.Level.*;
import static ugoc.middle.ssa.Property.*;
import static ugoc.middle.ssa.Sort.*;

import java.util.stream.Stream;
import ugoc.middle.ssa.Attribute.*;
import ugoc.middle.ssa.Attribute.Weights;

/**
 * What a {@link Value} does. Each operation declares its {@link Level}, its {@link Effect}, the {@link Form} of its
 * result, operands and attribute, and any {@link Property}. The {@link Verifier} holds every instruction to that, and
 * passes ask it. The comments say what the operands and, in braces, the attribute mean.
 *
 * <p>Before expansion an operation means what it means in Go, panics included, for whatever types its operands have.
 * They may be type parameters: {@code ADD} on a {@code T} becomes a sum or a concatenation when {@code T} is known.
 * Operands have exactly the types that the operation needs; Go's implicit conversions are written out.
 *
 * <p>After expansion only scalars are left, checks have become branches, and no operation panics: a divisor is not
 * zero, and a shift count is below the width.
 */
public enum Op {
    // Leaves.
    /** {index}: a parameter. A receiver is parameter 0. */
    PARAMETER(BOTH, PURE, gives(VALUE).with(Index.class), IN_ENTRY),
    /** {index}: an operand of the {@link #CLOSURE} that is being called. */
    CAPTURE(HIGH, PURE, gives(VALUE).with(Index.class), IN_ENTRY),
    /** {constant}: converted to the value's type, which is typed and not an interface. */
    CONSTANT(BOTH, PURE, gives(BASIC).with(Literal.class), FIXED),
    /** The zero value of any type; so also nil. */
    ZERO(BOTH, PURE, gives(VALUE), FIXED),
    /** {symbol}: the address of a global. */
    GLOBAL(BOTH, PURE, gives(POINTER).with(Symbol.class), FIXED, NEVER_NIL),
    /** {function}: a func value for a function that captures nothing. */
    FUNCTION(HIGH, PURE, gives(FUNC).with(FunctionRef.class), FIXED, NEVER_NIL),

    /** One operand for each predecessor of the block, in their order. {name of the variable}, if any. */
    PHI(BOTH, PURE, gives(VALUE).andAny(SAME).perhapsWith(VariableName.class)),
    /** x: the same value. What {@link Value#replaceWith} leaves behind until {@link Function#removeCopies}. */
    COPY(HIGH, PURE, gives(VALUE).from(SAME)),
    /** tuple {index}. */
    EXTRACT(BOTH, PURE, gives(VALUE).from(TUPLE).with(Index.class)),

    // Memory.
    /** {name}, for a declared variable: the address of a new zeroed variable, each time it is executed. */
    ALLOCATE(HIGH, PURE, gives(POINTER).perhapsWith(VariableName.class), NEVER_NIL),
    /** address, not nil. After expansion, the load of a method from an itab has the {selector}. */
    LOAD(BOTH, PURE, gives(HELD).from(ACCESSED).perhapsWith(Selector.class)),
    /** address, value. */
    STORE(BOTH, ACTS, gives(NOTHING).from(ACCESSED, HELD)),
    /** pointer, func or interface: panics if it is nil. */
    NIL_CHECK(HIGH, CHECKS_NIL, gives(NOTHING).from(NILABLE)),
    /** address of a struct, not nil {index}. */
    FIELD_ADDRESS(HIGH, PURE, gives(POINTER).from(POINTER).with(Index.class), NEVER_NIL),
    /** struct {index}. */
    FIELD(HIGH, PURE, gives(VALUE).from(STRUCT).with(Index.class)),
    /**
     * sequence, index of any integer type: checks both, unless marked {@link Mark#IN_BOUNDS}. The sequence is a slice,
     * a pointer to an array, or the address of a variable that holds either (generic code may not know which).
     */
    INDEX_ADDRESS(HIGH, CHECKS_BOUNDS, gives(POINTER).from(SEQUENCE, INTEGER), NEVER_NIL),
    /** string, array, slice or pointer to an array, index: the element, checked like {@link #INDEX_ADDRESS}. */
    INDEX(HIGH, CHECKS_BOUNDS, gives(VALUE).from(SEQUENCE, INTEGER)),
    /** string, slice or pointer to an array, then the bounds that are written {which those are}. */
    SLICE(HIGH, ACTS, gives(SEQUENCE).from(SEQUENCE).andAny(INTEGER).with(Bounds.class)),
    /**
     * x: the collector may not free what x points to before this point. {function}, if x has just been passed to it as a
     * uintptr.
     */
    KEEP_ALIVE(BOTH, ACTS, gives(NOTHING).from(VALUE).perhapsWith(FunctionRef.class)),
    /** The address of an unset variable in the frame that is only stored to, but never promoted. */
    HOLD(HIGH, ACTS, gives(POINTER), NEVER_NIL),
    /** address {declaration}: tells a debugger where a variable is from now on, and so keeps it in memory. */
    DESCRIBE(BOTH, ACTS, gives(NOTHING).from(POINTER).with(Declaration.class)),

    // Arithmetic: operands of one type, except that a shift count has any integer type.
    ADD(BOTH, PURE, gives(BASIC).from(SAME, SAME), ARITHMETIC, REGROUPABLE),
    SUBTRACT(BOTH, PURE, gives(NUMBER).from(SAME, SAME), ARITHMETIC, REGROUPABLE),
    MULTIPLY(BOTH, PURE, gives(NUMBER).from(SAME, SAME), ARITHMETIC, REGROUPABLE),
    DIVIDE(BOTH, CHECKS_DIVISOR, gives(NUMBER).from(SAME, SAME), ARITHMETIC),
    REMAINDER(BOTH, CHECKS_DIVISOR, gives(INTEGER).from(SAME, SAME), ARITHMETIC),
    AND(BOTH, PURE, gives(BITS).from(SAME, SAME), ARITHMETIC, REGROUPABLE),
    OR(BOTH, PURE, gives(BITS).from(SAME, SAME), ARITHMETIC, REGROUPABLE),
    XOR(BOTH, PURE, gives(BITS).from(SAME, SAME), ARITHMETIC, REGROUPABLE),
    AND_NOT(HIGH, PURE, gives(INTEGER).from(SAME, SAME), ARITHMETIC),
    SHIFT_LEFT(BOTH, CHECKS_COUNT, gives(INTEGER).from(SAME, INTEGER), ARITHMETIC),
    SHIFT_RIGHT(BOTH, CHECKS_COUNT, gives(INTEGER).from(SAME, INTEGER), ARITHMETIC),
    NEGATE(BOTH, PURE, gives(NUMBER).from(SAME), ARITHMETIC),
    /** {@code ^x}. */
    COMPLEMENT(BOTH, PURE, gives(INTEGER).from(SAME), ARITHMETIC),
    /** {@code !x}. */
    NOT(BOTH, PURE, gives(BOOLEAN).from(SAME)),
    /** x, y. */
    MIN(BOTH, PURE, gives(BASIC).from(SAME, SAME), ARITHMETIC),
    MAX(BOTH, PURE, gives(BASIC).from(SAME, SAME), ARITHMETIC),
    /** Two or more strings. */
    CONCATENATE(HIGH, PURE, gives(STRING).from(STRING, STRING).andAny(STRING)),
    /** real, imaginary. */
    COMPLEX(HIGH, PURE, gives(NUMBER).from(NUMBER, LIKE_FIRST)),
    REAL(HIGH, PURE, gives(NUMBER).from(NUMBER)),
    IMAGINARY(HIGH, PURE, gives(NUMBER).from(NUMBER)),

    // Comparisons: operands of one type. A slice, map or func is compared only with ZERO.
    EQUAL(BOTH, CHECKS_COMPARABLE, gives(BOOLEAN).from(VALUE, LIKE_FIRST), COMPARISON),
    NOT_EQUAL(BOTH, CHECKS_COMPARABLE, gives(BOOLEAN).from(VALUE, LIKE_FIRST), COMPARISON),
    LESS(BOTH, PURE, gives(BOOLEAN).from(BASIC, LIKE_FIRST), COMPARISON),
    LESS_EQUAL(BOTH, PURE, gives(BOOLEAN).from(BASIC, LIKE_FIRST), COMPARISON),
    GREATER(BOTH, PURE, gives(BOOLEAN).from(BASIC, LIKE_FIRST), COMPARISON),
    GREATER_EQUAL(BOTH, PURE, gives(BOOLEAN).from(BASIC, LIKE_FIRST), COMPARISON),

    // Types.
    /** x: any of Go's conversions, explicit or implicit. {@link Conversion} tells them apart. */
    CONVERT(BOTH, CHECKS_LENGTH, gives(VALUE).from(VALUE)),
    /** x: the same bits as another type of the same size. */
    REINTERPRET(BOTH, PURE, gives(NUMBER).from(NUMBER)),
    /** interface: {@code x.(T)}, where T is the value's type. */
    ASSERT(HIGH, ACTS, gives(VALUE).from(INTERFACE)),
    /** interface: the pair {@code (T, bool)} of {@code v, ok := x.(T)}. */
    TRY_ASSERT(HIGH, PURE, gives(TUPLE).from(INTERFACE)),
    /** interface that is not nil: the uint32 hash of the type that it holds. */
    TYPE_HASH(HIGH, PURE, gives(INTEGER).from(INTERFACE)),
    /** {type}: a uintptr. For types whose layout depends on a type parameter. */
    SIZE_OF(HIGH, PURE, gives(INTEGER).with(OfType.class)),
    ALIGN_OF(HIGH, PURE, gives(INTEGER).with(OfType.class)),
    /** constant index of a field {struct type}. */
    OFFSET_OF(HIGH, PURE, gives(INTEGER).from(INTEGER).with(OfType.class)),

    // Calls. The value is the one result, or a tuple of none or several. Variadic arguments are already a slice.
    /** arguments {function}. */
    CALL(HIGH, ACTS, gives(RESULTS).andAny(VALUE).with(FunctionRef.class), CALLS),
    /** func, arguments: panics if the func is nil. */
    CALL_VALUE(HIGH, ACTS, gives(RESULTS).from(FUNC).andAny(VALUE), CALLS),
    /** interface, arguments {method}: panics if the interface is nil. */
    CALL_METHOD(HIGH, ACTS, gives(RESULTS).from(INTERFACE).andAny(VALUE).with(MethodName.class), CALLS),
    /** captured values {function}: a func value. A variable is shared by capturing its address. */
    CLOSURE(HIGH, PURE, gives(FUNC).andAny(VALUE).with(FunctionRef.class), NEVER_NIL),
    /** arguments {intrinsic}. */
    INTRINSIC(BOTH, ACTS, gives(RESULTS).andAny(VALUE).with(Intrinsic.class)),

    // Slices and strings.
    /** string, slice, map, channel, array or pointer to an array. */
    LENGTH(HIGH, PURE, gives(INTEGER).from(SIZED)),
    CAPACITY(HIGH, PURE, gives(INTEGER).from(SIZED)),
    /** length, and perhaps capacity, of any integer types. */
    MAKE_SLICE(HIGH, ACTS, gives(ANY_SLICE).from(INTEGER).andPerhaps(INTEGER)),
    /** slice, elements. */
    APPEND(HIGH, ACTS, gives(ANY_SLICE).from(SAME).andAny(HELD)),
    /** slice, slice or string. */
    APPEND_SLICE(HIGH, ACTS, gives(ANY_SLICE).from(SAME, SEQUENCE)),
    /** slice, count of any integer type: {@code append(slice, make([]T, count)...)}. */
    APPEND_ZEROS(HIGH, ACTS, gives(ANY_SLICE).from(SAME, INTEGER)),
    /** slice, slice or string: the number of elements copied. */
    COPY_SLICE(HIGH, ACTS, gives(INTEGER).from(ANY_SLICE, SEQUENCE)),
    /** slice or map. */
    CLEAR(HIGH, ACTS, gives(NOTHING).from(SIZED)),
    /** string, index in bounds: the pair {@code (rune, index of the next)}. */
    DECODE_RUNE(HIGH, PURE, gives(TUPLE).from(STRING, INTEGER)),
    /** slice or string: {@code unsafe.SliceData} and {@code unsafe.StringData}. */
    DATA(HIGH, PURE, gives(POINTER).from(SEQUENCE)),
    /** pointer, length of any integer type: {@code unsafe.Slice} or {@code unsafe.String}, by the value's type. */
    FROM_DATA(HIGH, ACTS, gives(SEQUENCE).from(POINTER, INTEGER)),
    /** unsafe.Pointer, bytes of any integer type: {@code unsafe.Add}. */
    OFFSET(BOTH, PURE, gives(POINTER).from(POINTER, INTEGER)),
    /**
     * uintptr, then the pointers that it was computed from: the unsafe.Pointer with that address. It may point anywhere,
     * or be nil. The collector may not free what the others point to before it exists.
     */
    DERIVE(BOTH, PURE, gives(POINTER).from(INTEGER, POINTER).andAny(POINTER)),

    // Maps.
    /** Perhaps a size of any integer type. */
    MAKE_MAP(HIGH, PURE, gives(MAP).andPerhaps(INTEGER)),
    /** map, key: the pair {@code (element, found)}. */
    MAP_LOOKUP(HIGH, ACTS, gives(TUPLE).from(MAP, KEY)),
    /** map, key: the address of the element, added if new. Valid until the next operation on a map or call. */
    MAP_SLOT(HIGH, ACTS, gives(POINTER).from(MAP, KEY), NEVER_NIL),
    /** map, key. */
    MAP_DELETE(HIGH, ACTS, gives(NOTHING).from(MAP, KEY)),
    /** map: an unsafe.Pointer to an iterator at the first entry. */
    MAP_ITERATE(HIGH, ACTS, gives(POINTER).from(MAP)),
    /** iterator: whether it is at an entry. */
    MAP_HAS_ENTRY(HIGH, PURE, gives(BOOLEAN).from(POINTER)),
    /** iterator, map: the key of the entry it is at. */
    MAP_KEY(HIGH, PURE, gives(VALUE).from(POINTER, MAP)),
    /** iterator, map. */
    MAP_ELEMENT(HIGH, PURE, gives(VALUE).from(POINTER, MAP)),
    /** iterator: moves it on. */
    MAP_NEXT(HIGH, ACTS, gives(NOTHING).from(POINTER)),

    // Goroutines and channels.
    /** func(). */
    GO(HIGH, ACTS, gives(NOTHING).from(FUNC)),
    /** Perhaps a size of any integer type. */
    MAKE_CHANNEL(HIGH, ACTS, gives(CHANNEL).andPerhaps(INTEGER)),
    /** channel, value. */
    SEND(HIGH, ACTS, gives(NOTHING).from(CHANNEL, HELD)),
    /** channel: the pair {@code (value, ok)}. */
    RECEIVE(HIGH, ACTS, gives(TUPLE).from(CHANNEL)),
    /** channel. */
    CLOSE(HIGH, ACTS, gives(NOTHING).from(CHANNEL)),
    /**
     * For each case a channel and the address of a variable to send or to receive into {which send, and whether
     * there is a default}: the pair {@code (index of the case or -1, received ok)}.
     */
    SELECT(HIGH, ACTS, gives(TUPLE).andAny(NILABLE).with(Cases.class)),

    // Defer and recover: see docs/abi.md.
    /** An unsafe.Pointer to this call's list of deferred functions. It runs at most once in a call. */
    DEFER_FRAME(HIGH, ACTS, gives(POINTER)),
    /**
     * frame: false; and true when control comes back here after a recovery. The entry block branches on it, and the
     * true branch is one block that does RUN_DEFERS, loads the results from their variables and returns.
     */
    CHECKPOINT(HIGH, ACTS, gives(BOOLEAN).from(POINTER)),
    /** frame, func(). The frame may be one that the body of a range-over-func loop has captured. */
    DEFER(HIGH, ACTS, gives(NOTHING).from(POINTER, FUNC)),
    /** frame: before each return that comes after DEFER_FRAME. */
    RUN_DEFERS(HIGH, ACTS, gives(NOTHING).from(POINTER)),
    /** An unsafe.Pointer that stands for this call's right to recover. */
    CLAIM_RECOVER(HIGH, ACTS, gives(POINTER), IN_ENTRY),
    /** claim: {@code recover()}. The claim may be captured, by a loop body or for {@code defer recover()}. */
    RECOVER(HIGH, ACTS, gives(INTERFACE).from(POINTER)),

    /** values {print or println}. */
    PRINT(HIGH, ACTS, gives(NOTHING).andAny(VALUE).with(Spacing.class)),

    // What expansion brings in.
    /** {slot}: the address of uninitialized memory in the frame. */
    STACK_SLOT(LOW, PURE, gives(POINTER).with(Slot.class)),
    /** The address of the block of arguments and results that do not fit in registers. */
    ARGUMENT_BLOCK(LOW, PURE, gives(POINTER), IN_ENTRY),
    /** The address of the closure that is being called. */
    CONTEXT(LOW, PURE, gives(POINTER), IN_ENTRY),
    /** {symbol}: the address of a function's code. */
    CODE(LOW, PURE, gives(POINTER).with(Symbol.class), FIXED),
    /** address, index {size of an element}. */
    ELEMENT(LOW, PURE, gives(POINTER).from(POINTER, INTEGER).with(Stride.class)),
    /** to, from, bytes {alignment}: the two may overlap. */
    MOVE(LOW, ACTS, gives(NOTHING).from(ACCESSED, ACCESSED, INTEGER).with(Alignment.class)),
    /** address, bytes {alignment}: stores zeros. */
    FILL(LOW, ACTS, gives(NOTHING).from(ACCESSED, INTEGER).with(Alignment.class)),
    /** condition, value if true, value if false. */
    CHOOSE(LOW, PURE, gives(VALUE).from(BOOLEAN, SAME, SAME)),
    /** code, arguments in registers, then the block and the closure if there are any {convention}. */
    MACHINE_CALL(LOW, ACTS, gives(RESULTS).from(POINTER).andAny(VALUE).with(Convention.class), CALLS),

    // Terminators.
    JUMP(BOTH, ENDS_BLOCK, gives(NOTHING)),
    /** condition: to the first successor if true, else to the second. */
    BRANCH(BOTH, ENDS_BLOCK, gives(NOTHING).from(BOOLEAN).perhapsWith(Weights.class)),
    /** results. */
    RETURN(BOTH, ENDS_BLOCK, gives(NOTHING).andAny(VALUE)),
    /** empty interface. */
    PANIC(HIGH, ENDS_BLOCK, gives(NOTHING).from(INTERFACE)),
    /** int, an abi.RF_State: panics because an iterator called a loop's body when it must not. */
    PANIC_RANGE(HIGH, ENDS_BLOCK, gives(NOTHING).from(INTEGER)),
    UNREACHABLE(BOTH, ENDS_BLOCK, gives(NOTHING));

    private final Level level;
    private final Effect effect;
    private final Form form;
    private final int properties;

    Op(Level level, Effect effect, Form form, Property... properties) {
        this.level = level;
        this.effect = effect;
        this.form = form;
        this.properties = Stream.of(properties)
                .mapToInt(property -> 1 << property.ordinal())
                .sum();
    }

    public boolean existsAt(Level wanted) {
        return level == BOTH || level == wanted;
    }

    public Effect effect() {
        return effect;
    }

    public Form form() {
        return form;
    }

    public boolean is(Property property) {
        return (properties & (1 << property.ordinal())) != 0;
    }

    public boolean isTerminator() {
        return effect == ENDS_BLOCK;
    }
}
