package ugoc.middle.ssa;

/**
 * What a {@link Value} does. Each constant's comment gives the operands and, in braces, the {@link Attribute}.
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
    /** {index}: a parameter. A receiver is parameter 0. Only in the entry block. */
    PARAMETER(Effect.NONE),
    /** {index}: an operand of the {@link #CLOSURE} that is being called. Only in the entry block. */
    CAPTURE(Effect.NONE),
    /** {constant}: converted to the value's type, which is typed and not an interface. */
    CONSTANT(Effect.NONE),
    /** The zero value of any type; so also nil. */
    ZERO(Effect.NONE),
    /** {symbol}: the address of a global. */
    GLOBAL(Effect.NONE),
    /** {function}: a func value for a function that captures nothing. */
    FUNCTION(Effect.NONE),

    /** One operand for each predecessor of the block, in their order. {name of the variable}, if any. */
    PHI(Effect.NONE),
    /** x: the same value. What {@link Value#replaceWith} leaves behind until {@link Function#removeCopies}. */
    COPY(Effect.NONE),
    /** tuple {index}. */
    EXTRACT(Effect.NONE),

    // Memory.
    /** {name}, for a declared variable: the address of a new zeroed variable, each time it is executed. */
    ALLOCATE(Effect.NONE),
    /** address, not nil. After expansion, the load of a method from an itab has the {selector}. */
    LOAD(Effect.NONE),
    /** address, value. */
    STORE(Effect.SOME),
    /** pointer, func or interface: panics if it is nil. */
    NIL_CHECK(Effect.SOME),
    /** address of a struct, not nil {index}. */
    FIELD_ADDRESS(Effect.NONE),
    /** struct {index}. */
    FIELD(Effect.NONE),
    /**
     * sequence, index of any integer type: checks both, unless marked {@link Mark#IN_BOUNDS}. The sequence is a slice,
     * a pointer to an array, or the address of a variable that holds either (generic code may not know which).
     */
    INDEX_ADDRESS(Effect.MAY_PANIC),
    /** string, array, slice or pointer to an array, index: the element, checked like {@link #INDEX_ADDRESS}. */
    INDEX(Effect.MAY_PANIC),
    /** string, slice or pointer to an array, then the bounds that are written {1 if low + 2 if high + 4 if max}. */
    SLICE(Effect.SOME),
    /**
     * x: the collector may not free what x points to before this point. {function}, if x has just been passed to it as a
     * uintptr.
     */
    KEEP_ALIVE(Effect.SOME),
    /** address {declaration}: tells a debugger where a variable is from now on, and so keeps it in memory. */
    DESCRIBE(Effect.SOME),

    // Arithmetic: operands of one type, except that a shift count has any integer type.
    ADD(Effect.NONE),
    SUBTRACT(Effect.NONE),
    MULTIPLY(Effect.NONE),
    DIVIDE(Effect.MAY_PANIC),
    REMAINDER(Effect.MAY_PANIC),
    AND(Effect.NONE),
    OR(Effect.NONE),
    XOR(Effect.NONE),
    AND_NOT(Effect.NONE),
    SHIFT_LEFT(Effect.MAY_PANIC),
    SHIFT_RIGHT(Effect.MAY_PANIC),
    NEGATE(Effect.NONE),
    /** {@code ^x}. */
    COMPLEMENT(Effect.NONE),
    /** {@code !x}. */
    NOT(Effect.NONE),
    /** x, y. */
    MIN(Effect.NONE),
    MAX(Effect.NONE),
    /** Two or more strings. */
    CONCATENATE(Effect.NONE),
    /** real, imaginary. */
    COMPLEX(Effect.NONE),
    REAL(Effect.NONE),
    IMAGINARY(Effect.NONE),

    // Comparisons: operands of one type. A slice, map or func is compared only with ZERO.
    EQUAL(Effect.MAY_PANIC),
    NOT_EQUAL(Effect.MAY_PANIC),
    LESS(Effect.NONE),
    LESS_EQUAL(Effect.NONE),
    GREATER(Effect.NONE),
    GREATER_EQUAL(Effect.NONE),

    // Types.
    /** x: any of Go's conversions, explicit or implicit. {@link Conversion} tells them apart. */
    CONVERT(Effect.MAY_PANIC),
    /** interface: {@code x.(T)}, where T is the value's type. */
    ASSERT(Effect.SOME),
    /** interface: the pair {@code (T, bool)} of {@code v, ok := x.(T)}. */
    TRY_ASSERT(Effect.NONE),
    /** interface that is not nil: the uint32 hash of the type that it holds. */
    TYPE_HASH(Effect.NONE),
    /** {type}: a uintptr. For types whose layout depends on a type parameter. */
    SIZE_OF(Effect.NONE),
    ALIGN_OF(Effect.NONE),
    /** constant index of a field {struct type}. */
    OFFSET_OF(Effect.NONE),

    // Calls. The value is the one result, or a tuple of none or several. Variadic arguments are already a slice.
    /** arguments {function}. */
    CALL(Effect.SOME),
    /** func, arguments: panics if the func is nil. */
    CALL_VALUE(Effect.SOME),
    /** interface, arguments {method}: panics if the interface is nil. */
    CALL_METHOD(Effect.SOME),
    /** captured values {function}: a func value. A variable is shared by capturing its address. */
    CLOSURE(Effect.NONE),
    /** arguments {intrinsic}. */
    INTRINSIC(Effect.SOME),

    // Slices and strings.
    /** string, slice, map, channel, array or pointer to an array. */
    LENGTH(Effect.NONE),
    CAPACITY(Effect.NONE),
    /** length, and perhaps capacity, of any integer types. */
    MAKE_SLICE(Effect.SOME),
    /** slice, elements. */
    APPEND(Effect.SOME),
    /** slice, slice or string. */
    APPEND_SLICE(Effect.SOME),
    /** slice, count of any integer type: {@code append(slice, make([]T, count)...)}. */
    APPEND_ZEROS(Effect.SOME),
    /** slice, slice or string: the number of elements copied. */
    COPY_SLICE(Effect.SOME),
    /** slice or map. */
    CLEAR(Effect.SOME),
    /** string, index in bounds: the pair {@code (rune, index of the next)}. */
    DECODE_RUNE(Effect.NONE),
    /** slice or string: {@code unsafe.SliceData} and {@code unsafe.StringData}. */
    DATA(Effect.NONE),
    /** pointer, length of any integer type: {@code unsafe.Slice} or {@code unsafe.String}, by the value's type. */
    FROM_DATA(Effect.SOME),
    /** unsafe.Pointer, bytes of any integer type: {@code unsafe.Add}. */
    OFFSET(Effect.NONE),
    /**
     * uintptr, then the pointers that it was computed from: the unsafe.Pointer with that address. It may point anywhere,
     * or be nil. The collector may not free what the others point to before it exists.
     */
    DERIVE(Effect.NONE),

    // Maps.
    /** Perhaps a size of any integer type. */
    MAKE_MAP(Effect.NONE),
    /** map, key: the pair {@code (element, found)}. */
    MAP_LOOKUP(Effect.SOME),
    /** map, key: the address of the element, added if new. Valid until the next operation on a map or call. */
    MAP_SLOT(Effect.SOME),
    /** map, key. */
    MAP_DELETE(Effect.SOME),
    /** map: an unsafe.Pointer to an iterator at the first entry. */
    MAP_ITERATE(Effect.SOME),
    /** iterator: whether it is at an entry. */
    MAP_HAS_ENTRY(Effect.NONE),
    /** iterator, map: the key of the entry it is at. */
    MAP_KEY(Effect.NONE),
    /** iterator, map. */
    MAP_ELEMENT(Effect.NONE),
    /** iterator: moves it on. */
    MAP_NEXT(Effect.SOME),

    // Goroutines and channels.
    /** func(). */
    GO(Effect.SOME),
    /** Perhaps a size of any integer type. */
    MAKE_CHANNEL(Effect.SOME),
    /** channel, value. */
    SEND(Effect.SOME),
    /** channel: the pair {@code (value, ok)}. */
    RECEIVE(Effect.SOME),
    /** channel. */
    CLOSE(Effect.SOME),
    /**
     * For each case a channel and the address of a variable to send or to receive into {a letter for each case, s or r,
     * then d if there is a default}: the pair {@code (index of the case or -1, received ok)}.
     */
    SELECT(Effect.SOME),

    // Defer and recover: see docs/abi.md.
    /** An unsafe.Pointer to this call's list of deferred functions. Only in the entry block. */
    DEFER_FRAME(Effect.SOME),
    /**
     * frame: false; and true when control comes back here after a recovery. The entry block branches on it, and the
     * true branch is one block that does RUN_DEFERS, loads the results from their variables and returns.
     */
    CHECKPOINT(Effect.SOME),
    /** frame, func(). The frame may be one that the body of a range-over-func loop has captured. */
    DEFER(Effect.SOME),
    /** frame: before each return. */
    RUN_DEFERS(Effect.SOME),
    /** An unsafe.Pointer that stands for this call's right to recover. Only in the entry block. */
    CLAIM_RECOVER(Effect.SOME),
    /** claim: {@code recover()}. The claim may be captured, by a loop body or for {@code defer recover()}. */
    RECOVER(Effect.SOME),

    /** values {1 for println, 0 for print}. */
    PRINT(Effect.SOME),

    // Only after expansion.
    /** {slot}: the address of uninitialized memory in the frame. */
    STACK_SLOT(Effect.NONE),
    /** The address of the block of arguments and results that do not fit in registers. */
    ARGUMENT_BLOCK(Effect.NONE),
    /** The address of the closure that is being called. */
    CONTEXT(Effect.NONE),
    /** {symbol}: the address of a function's code. */
    CODE(Effect.NONE),
    /** address, index {size of an element}. */
    ELEMENT(Effect.NONE),
    /** to, from, bytes {alignment}: the two may overlap. */
    MOVE(Effect.SOME),
    /** address, bytes {alignment}: stores zeros. */
    FILL(Effect.SOME),
    /** condition, value if true, value if false. */
    CHOOSE(Effect.NONE),
    /** x: the same bits as another type of the same size. */
    REINTERPRET(Effect.NONE),
    /** code, arguments in registers, then the block and the closure if there are any {convention}. */
    MACHINE_CALL(Effect.SOME),

    // Terminators.
    JUMP(Effect.ENDS_BLOCK),
    /** condition: to the first successor if true, else to the second. */
    BRANCH(Effect.ENDS_BLOCK),
    /** results. */
    RETURN(Effect.ENDS_BLOCK),
    /** empty interface. */
    PANIC(Effect.ENDS_BLOCK),
    /** int, an abi.RF_State: panics because an iterator called a loop's body when it must not. */
    PANIC_RANGE(Effect.ENDS_BLOCK),
    UNREACHABLE(Effect.ENDS_BLOCK);

    /** Why an operation must run even if nothing uses its value. */
    public enum Effect {
        NONE,
        /** Panics for some types of operand, and is otherwise harmless. */
        MAY_PANIC,
        SOME,
        ENDS_BLOCK
    }

    private final Effect effect;

    Op(Effect effect) {
        this.effect = effect;
    }

    public Effect effect() {
        return effect;
    }

    public boolean isTerminator() {
        return effect == Effect.ENDS_BLOCK;
    }
}
