package ugoc.middle.ssa;

/** What several passes, or the verifier, want to know of an {@link Op}. */
public enum Property {
    /** It may stand only in the entry block. */
    IN_ENTRY,
    /** Its type and attribute settle its value, which is the same in every function. */
    FIXED,
    /** The address of a field or an element exists only once its checks have passed, and so is not nil either. */
    NEVER_NIL,
    /** It computes a number from numbers. {@code ADD}, {@code MIN} and {@code MAX} take strings too. */
    ARITHMETIC,
    /** A chain of these on integers may be computed in another order. */
    REGROUPABLE,
    COMPARISON,
    CALLS
}
