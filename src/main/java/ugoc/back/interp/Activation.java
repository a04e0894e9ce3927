package ugoc.back.interp;

import org.jspecify.annotations.Nullable;

/** One call that is under way. Only its stack slots, and the two words that a trace follows, are in {@link AddressSpace}. */
final class Activation {
    final Routine.Steps routine;
    final @Nullable Activation caller;
    final long[] cells;

    /** Points to the caller's frame pointer, and the return address follows. The stack slots lie below. */
    final long pointer;

    /** The bytes of Java's heap that this frame and all its callers take. */
    final long weight;

    /** The index of the step to go on with. The interpreter stores it only before it may leave its loop. */
    int next;

    Activation(Routine.Steps routine, @Nullable Activation caller, long pointer) {
        this.routine = routine;
        this.caller = caller;
        this.cells = routine.cells().clone();
        this.pointer = pointer;
        this.weight = (caller == null ? 0 : caller.weight) + 64 + (long) Long.BYTES * cells.length;
    }
}
