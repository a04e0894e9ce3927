package ugoc.middle.ssa;

/** On which side of expansion some code is, or an {@link Op} may be used. */
public enum Level {
    /** Before it: Go's operations on Go's types. */
    HIGH,
    /** After it: the machine's operations on scalars. */
    LOW,
    /** For an operation. Code is always on one side. */
    BOTH
}
