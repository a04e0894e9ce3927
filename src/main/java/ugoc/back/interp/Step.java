package ugoc.back.interp;

import org.jspecify.annotations.Nullable;
import ugoc.middle.ssa.Value;

/**
 * One instruction, with all that can be worked out beforehand worked out. Operands and the result are <em>cells</em>:
 * indexes into the frame's array of scalars. A cell holds an integer extended as its type says, or a float's bits.
 */
final class Step {
    /** The most frequent operations have a kind of their own, to save a call. All other pure ones are {@code COMPUTE}. */
    enum Kind {
        ADD,
        ELEMENT,
        CONVERT,
        EQUAL,
        NOT_EQUAL,
        LESS,
        LESS_EQUAL,
        CHOOSE,
        COMPUTE,
        LOAD_WORD,
        LOAD,
        STORE_WORD,
        STORE,
        /** The frame pointer plus the number. */
        IN_FRAME,
        /** Takes a parameter or a call's result from register {@code x}. */
        RECEIVE,
        CALL,
        RETURN,
        JUMP,
        BRANCH,
        /** Runs the action: for what is rare, and needs more of the machine than its operands. */
        ACT
    }

    /** Computes from up to three scalars. */
    interface Operation {
        long apply(long x, long y, long z);
    }

    /** Something that needs the machine. */
    interface Action {
        void run(Activation frame);
    }

    /** A way from one block to another. It gives the phis there their values, all as if at once. */
    static final class Edge {
        int target;
        int[] from = {};
        int[] to = {};
    }

    private static final int[] NONE = {};
    private static final Edge NO_EDGE = new Edge();

    final Kind kind;
    final Value value;
    int result;
    int x;
    int y;
    int z;

    /** A size or an offset. For an ordering, what to add to both sides so that they compare as signed. */
    long number;

    // The result's type, for wrap.
    int unusedBits;
    long mask = -1;

    // For a call or a return: which cells go to which registers.
    int[] cells = NONE;
    int[] registers = NONE;

    /** Null if it is known only at run time, from {@code x}. */
    ProgramImage.@Nullable Callee callee;

    Operation operation = (_, _, _) -> 0;
    Action action = _ -> {};
    Edge first = NO_EDGE;
    Edge second = NO_EDGE;

    Step(Kind kind, Value value) {
        this.kind = kind;
        this.value = value;
    }

    /** Keeps the bits that the result's type has, and extends them. */
    long wrap(long bits) {
        return (bits << unusedBits >> unusedBits) & mask;
    }
}
