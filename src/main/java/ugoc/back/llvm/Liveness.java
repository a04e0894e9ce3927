package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMGetBasicBlockTerminator;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumSuccessors;
import static org.bytedeco.llvm.global.LLVM.LLVMGetSuccessor;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Finds what each of some calls must keep alive, by data flow over the {@link Uses} of a function: what may be needed
 * later, unless it is a part of a variable that nothing can have written yet.
 */
final class Liveness {
    private static final class Node {
        final List<Uses.Step> steps;
        final List<Node> successors = new ArrayList<>();
        final BitSet neededOnEntry = new BitSet();
        final BitSet writtenOnEntry = new BitSet();

        Node(List<Uses.Step> steps) {
            this.steps = steps;
        }
    }

    private final List<Node> nodes = new ArrayList<>();
    private final Map<LLVMValueRef, BitSet> alive = new HashMap<>();

    Liveness(List<LLVMBasicBlockRef> blocks, Uses uses, Set<LLVMValueRef> calls) {
        var byBlock = new HashMap<LLVMBasicBlockRef, Node>();
        for (LLVMBasicBlockRef block : blocks) {
            nodes.add(new Node(uses.stepsOf(block)));
            byBlock.put(block, nodes.getLast());
        }
        for (int i = 0; i < blocks.size(); i++) {
            LLVMValueRef terminator = LLVMGetBasicBlockTerminator(blocks.get(i));
            for (int edge = 0, count = LLVMGetNumSuccessors(terminator); edge < count; edge++) {
                nodes.get(i).successors.add(Objects.requireNonNull(byBlock.get(LLVMGetSuccessor(terminator, edge))));
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Node node : nodes.reversed()) {
                changed |= grow(node.neededOnEntry, walkBack(node, (_, _) -> {}));
            }
        }
        for (boolean changed = uses.objectBits() > 0; changed; ) {
            changed = false;
            for (Node node : nodes) {
                BitSet written = walkOn(node, (_, _) -> {});
                for (Node successor : node.successors) {
                    changed |= grow(successor.writtenOnEntry, written);
                }
            }
        }
        BitSet pinned = uses.pinned();
        for (Node node : nodes) {
            var _ = walkBack(node, (instruction, needed) -> {
                if (calls.contains(instruction)) {
                    alive.put(instruction, (BitSet) needed.clone());
                }
            });
            var _ = walkOn(node, (instruction, written) -> {
                BitSet bits = alive.get(instruction);
                if (bits != null) {
                    var unwritten = (BitSet) written.clone();
                    unwritten.flip(0, uses.objectBits());
                    bits.or(pinned);
                    bits.andNot(unwritten);
                }
            });
        }
    }

    /** The bits of {@link Uses} that are alive while the callee runs. */
    BitSet during(LLVMValueRef call) {
        return Objects.requireNonNull(alive.get(call));
    }

    private static boolean grow(BitSet set, BitSet more) {
        int before = set.cardinality();
        set.or(more);
        return set.cardinality() != before;
    }

    /** Shows each instruction what is needed after it, but for its own result. Returns what is needed on entry. */
    private static BitSet walkBack(Node node, BiConsumer<LLVMValueRef, BitSet> visitor) {
        var needed = new BitSet();
        node.successors.forEach(successor -> needed.or(successor.neededOnEntry));
        for (Uses.Step step : node.steps.reversed()) {
            step.replaces().forEach(bits -> needed.clear(bits.from(), bits.to()));
            visitor.accept(step.instruction(), needed);
            step.needs().forEach(bits -> needed.set(bits.from(), bits.to()));
        }
        return needed;
    }

    /** Shows each instruction what may have been written once it has begun. Returns that for the end of the block. */
    private static BitSet walkOn(Node node, BiConsumer<LLVMValueRef, BitSet> visitor) {
        var written = (BitSet) node.writtenOnEntry.clone();
        for (Uses.Step step : node.steps) {
            step.writes().forEach(bits -> written.set(bits.from(), bits.to()));
            step.ends().forEach(bits -> written.clear(bits.from(), bits.to()));
            visitor.accept(step.instruction(), written);
        }
        return written;
    }
}
