package ugoc.middle.contract;

/**
 * How the room below a goroutine's stack limit is shared out. Stacks have no guard pages, so each share is enforced
 * with the sizes of the frames as they are in the machine code. {@code docs/abi.md} has the sum.
 */
public final class StackBudget {
    /** How far below the limit a frame may reach once its check has passed. A leaf of this size needs no check. */
    public static final long SMALL_FRAME = 4096;

    /** The most that a chain of {@code nosplit} functions may take. gc allows 800 bytes, but its frames are smaller. */
    public static final long UNCHECKED_CHAIN = 8192;

    private StackBudget() {}
}
