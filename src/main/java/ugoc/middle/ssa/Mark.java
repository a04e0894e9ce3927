package ugoc.middle.ssa;

/** A fact about one {@link Value} that its operation and operands do not show. */
public enum Mark {
    /** The memory that the operation allocates does not outlive the frame. Set by escape analysis. */
    LOCAL,
    /** The index or bounds need no check. */
    IN_BOUNDS,
    /** The one call that a wrapper exists to make: its callee may recover if the wrapper could. */
    FORWARDS_RECOVER,
    /** A string made from bytes that is dead before they can change, and so can share their memory. */
    BORROWS,
    /** A slice made from a string constant of the source. Under gc it has no spare capacity, and programs rely on that. */
    TIGHT,
    /** A move of memory that has pointers in it, so that no word may be taken apart, or a store of a number that may be one. */
    POINTERS,
    /** A store of a pointer to something that is never collected, which needs no write barrier. */
    PERMANENT,
    /** A keep-alive that the compiler has added. It may hold up nothing but the freeing of its object. */
    REACHABLE,
    /** A load or parameter that is a length or capacity, and so not negative. */
    LENGTH,
    /** A load of a word that the other side of a call has just stored in the block, or the slot of a block. */
    HANDED_OVER,
    /** A slot whose pointers stay alive even if the function has no more use for it. */
    PINNED,
    /** A call that a profile has found to be made often. */
    HOT,
    /** A call on the way to a panic, or to the return of an error. */
    RARE,
    /** Under {@code -race}: the race detector is to be told of the memory that it accesses, even if nothing uses it. */
    WATCHED,
    /** A load or store that must happen as written. */
    VOLATILE
}
