package ugoc.middle.ssa;

/**
 * A machine operation that Go cannot express. {@code ugoc.middle.synthesize.IntrinsicBodies} says which library functions
 * stand for which. Operands and results are scalars, so expansion passes intrinsics on unchanged.
 */
public enum Intrinsic implements Attribute {
    /** address. All atomic operations are sequentially consistent. */
    ATOMIC_LOAD,
    /** address, value. */
    ATOMIC_STORE,
    /** address, value: the old value. So are the next three. */
    ATOMIC_SWAP,
    ATOMIC_ADD,
    ATOMIC_AND,
    ATOMIC_OR,
    /** address, old, new: whether it swapped. */
    ATOMIC_COMPARE_AND_SWAP,

    LEADING_ZEROS(true),
    TRAILING_ZEROS(true),
    COUNT_ONES(true),
    /** The same by amd64's instruction, which the processor may lack. So it must stay behind the test for that. */
    POPCNT,
    REVERSE_BITS(true),
    REVERSE_BYTES(true),
    /** x, count of the same type. */
    ROTATE_LEFT(true),
    /** x, y: the upper half of the unsigned 128-bit product. */
    MULTIPLY_HIGH(true),
    /** high, low, y: the quotient by amd64's instruction. It traps unless high is below y, so it must stay behind that test. */
    DIVQ,
    /** x, y, and a bool that is carried in: their sum. */
    SUM(true),
    /** As for SUM: the carry out of it, 0 or 1. */
    CARRY(true),
    /** x, y, and a bool that is borrowed: their difference. */
    DIFFERENCE(true),
    /** As for DIFFERENCE: the borrow out of it, 0 or 1. */
    BORROW(true),
    /** x: the same integer, of which the optimizer knows nothing. */
    CONCEAL(true),

    SQUARE_ROOT(true),
    ABSOLUTE(true),
    FLOOR(true),
    CEILING(true),
    TRUNCATE(true),
    ROUND_TO_EVEN(true),
    FUSED_MULTIPLY_ADD(true),
    /** Instructions that the processor may lack, like {@link #POPCNT}. This one takes x and a constant mode. */
    ROUNDSD,
    VFMADD,

    /** to, from, bytes. */
    MOVE_MEMORY,
    /** address, bytes. */
    CLEAR_MEMORY,
    /** a, b, bytes. */
    EQUAL_MEMORY,

    CURRENT_GOROUTINE,
    /** These four are about the function that contains them, which therefore is never inlined. */
    FRAME_POINTER,
    CALLER_PC,
    CALLER_SP,
    CLOSURE_POINTER,
    TRAP,
    SPIN_HINT,
    /** No instruction, but no memory access is moved across it: a signal handler sees them in order. */
    COMPILER_BARRIER,
    /** address. */
    PREFETCH,
    /** address. One access of an integer, which is never merged, dropped or moved past another of these two. */
    VOLATILE_LOAD,
    /** address, value. */
    VOLATILE_STORE;

    private final boolean pure;

    Intrinsic() {
        this(false);
    }

    Intrinsic(boolean pure) {
        this.pure = pure;
    }

    /** Whether it only computes a value from its operands. */
    public boolean isPure() {
        return pure;
    }

    public boolean observesFrame() {
        return this == FRAME_POINTER || this == CALLER_PC || this == CALLER_SP || this == CLOSURE_POINTER;
    }
}
