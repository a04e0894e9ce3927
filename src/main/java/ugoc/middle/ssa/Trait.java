package ugoc.middle.ssa;

/** A property of a whole {@link Function}, most often from a directive on its declaration. */
public enum Trait {
    /** {@code //go:noinline}. */
    NO_INLINE,
    /** {@code //go:nosplit}: no stack check. */
    NO_SPLIT,
    /** {@code //go:norace}: the race detector is told nothing of it. */
    NO_RACE,
    /** Tells the race detector of something. It touches no memory of the program, and its goroutine cannot stop in it. */
    OBSERVES,
    /** {@code //go:noescape}: a function without a body that keeps none of its arguments. */
    NO_ESCAPE,
    /** {@code //go:uintptrescapes}: what is converted to uintptr in a call's arguments escapes. */
    UINTPTR_ESCAPES,
    /** {@code //ugoc:inline}: inlined whatever its size, and even out of the runtime. */
    ALWAYS_INLINE,
    /** {@code //ugoc:returnstwice}. */
    RETURNS_TWICE,
    /** {@code //ugoc:noreturn}. */
    NO_RETURN,
    /** Of the standard library or the runtime, which store pointers only as what they are. */
    OF_LIBRARY,
    /** Assembly outside the library, which may store pointers behind its arguments without a write barrier. */
    FOREIGN,
    /** {@code //ugoc:written}: a call does nothing but tell the collector that C writes behind its arguments. */
    STANDS_FOR_WRITES,
    /** Its package calls {@code debug.SetPanicOnFault}, so a load or store of its may panic and be recovered from. */
    EXPECTS_FAULTS,
    /** It may handle secrets, so it must get no branch and no address that its source does not have. */
    CONSTANT_TIME,
    /** It is on a cycle of direct calls. */
    RECURSIVE,
    /** A function literal: nothing outside the function around it can name it. */
    LITERAL,
    /** Made by the compiler only to pass a call on, as for {@code go}, {@code defer} and promoted methods. */
    WRAPPER,
    /** Runs once, at start-up, so it is not worth optimizing. */
    INITIALIZER,
    /** A profile has found a {@linkplain Mark#HOT hot} call of it, so other packages get its body. */
    HOT,
    /** It never ran while a profile counted, so it is made small. */
    COLD,
    /** It seems never to succeed: it panics, or its last result is an error that is not nil. Only a hint. */
    FAILS,
    /** Its body is one {@link Intrinsic}, and is inlined at every optimization level. */
    INTRINSIC,
    /** It calls {@code recover}, or is a wrapper around a function that may. */
    MAY_RECOVER,
    /** An instance or a wrapper: each package that needs it makes a copy, and the linker keeps one. */
    DUPLICATED
}
