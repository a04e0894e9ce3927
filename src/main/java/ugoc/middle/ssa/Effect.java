package ugoc.middle.ssa;

/**
 * What an {@link Op} does besides giving a value. One that only <em>checks</em> may panic, but writes nothing; whether it
 * can panic depends on its operands, which {@link Value#hasEffect} looks at. After expansion the checks are branches.
 */
public enum Effect {
    /** Nothing. It may read or allocate memory, so it can be deleted, but not always moved. */
    PURE,
    CHECKS_NIL,
    CHECKS_BOUNDS,
    CHECKS_DIVISOR,
    /** That the count of a shift is not negative. */
    CHECKS_COUNT,
    /** That what an interface holds can be compared. */
    CHECKS_COMPARABLE,
    /** That a slice is long enough for the array that it is converted to. */
    CHECKS_LENGTH,
    /** Anything: it may write memory, block or panic. */
    ACTS,
    ENDS_BLOCK
}
