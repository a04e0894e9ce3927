package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.List;

/** Instructions that run in order: phis first, and one terminator last. */
public final class Block {
    private final int id;
    private final List<Value> values = new ArrayList<>();
    private final List<Block> predecessors = new ArrayList<>(2);
    private final List<Block> successors = new ArrayList<>(2);

    Block(int id) {
        this.id = id;
    }

    /** Unique in the function and below {@link Function#blockLimit}. */
    public int id() {
        return id;
    }

    public List<Value> values() {
        return values;
    }

    public List<Block> predecessors() {
        return predecessors;
    }

    /** The targets of the terminator. The two of a branch differ. */
    public List<Block> successors() {
        return successors;
    }

    public boolean isTerminated() {
        return !values.isEmpty() && values.getLast().op().isTerminator();
    }

    public Value terminator() {
        return values.getLast();
    }

    public void linkTo(Block successor) {
        successors.add(successor);
        successor.predecessors.add(this);
    }

    /** Removes an edge, and the operand that the successor's phis have for it. */
    public void unlinkFrom(Block successor) {
        successors.remove(successor);
        int edge = successor.predecessors.indexOf(this);
        successor.predecessors.remove(edge);
        for (Value value : successor.values) {
            if (value.op() == Op.PHI) {
                value.operands().remove(edge);
            }
        }
    }

    /** Lets another block, which has no successors yet, take this one's place before each of its successors. */
    public void moveSuccessorsTo(Block other) {
        for (Block successor : successors) {
            successor.predecessors.set(successor.predecessors.indexOf(this), other);
        }
        other.successors.addAll(successors);
        successors.clear();
    }

    @Override
    public String toString() {
        return "b" + id;
    }
}
