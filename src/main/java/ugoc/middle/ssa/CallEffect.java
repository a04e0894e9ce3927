package ugoc.middle.ssa;

/** What the optimizer may assume of a call. */
public enum CallEffect {
    UNKNOWN,
    /** Only reads the memory that its arguments point to. */
    READS,
    /** Returns, and changes only memory that the program cannot reach. */
    OBSERVES,
    /** Returns memory that nothing else points to. */
    ALLOCATES,
    /** Never returns, and is rarely called. */
    PANICS,
    /** Like {@code setjmp} and {@code vfork}. */
    RETURNS_TWICE
}
