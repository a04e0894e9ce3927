package ugoc.middle.opt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.middle.contract.FrameRoom;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Marks the allocations that can live in the frame, and sums up for callers where the parameters go.
 *
 * <p>One slot in the frame serves for an allocation if no pointer to it is left when the function returns, nor when
 * the allocation is executed again. The first holds if the pointer reaches neither the heap nor a result. The second
 * holds if all that can hold the pointer is defined inside the innermost loop around the allocation: in SSA form, a
 * value is dead on entry to a block that dominates it.
 *
 * <p>The analysis does not tell the fields of an object apart, nor the order in which things happen. The collector
 * looks for pointers into a stack only in that stack, so whatever an object in the heap points to is in the heap too.
 */
final class EscapeAnalysis {
    /** Deeper than this, the levels of a parameter are not told apart. */
    private static final int DEEPEST_LEAK = 3;

    private final Function function;
    private final Dominators dominators;
    private final LoopNesting loops;
    private final Block[] blockOf;
    private final boolean[] isPhi;

    private EscapeAnalysis(Function function) {
        this.function = function;
        this.dominators = new Dominators(function);
        this.loops = new LoopNesting(function, dominators);
        this.blockOf = new Block[function.valueLimit()];
        this.isPhi = new boolean[function.valueLimit()];
    }

    /** Needs the blocks in order. Returns the function's leaks, given those that its callees have now. */
    static List<Leak> run(Function function, Flows.Callees callees) {
        var analysis = new EscapeAnalysis(function);
        analysis.survey();
        var flows = new Flows(function, callees);
        analysis.markAllocations(analysis.leakFromHeapObjects(flows), flows);
        return analysis.leaks(flows);
    }

    /** What {@link #run} decides for each allocation, with the reasons. */
    static List<Decision> explain(Function function, Flows.Callees callees) {
        var analysis = new EscapeAnalysis(function);
        analysis.survey();
        var flows = new Flows(function, callees);
        // A way to a result or a variable says more than that some holder is in the heap, so those are sought first.
        var decisions = new ArrayList<Decision>();
        flows.allocations().forEach(allocation -> decisions.add(analysis.explain(allocation, flows)));
        List<Value> candidates = analysis.leakFromHeapObjects(flows);
        decisions.replaceAll(
                found -> found instanceof Decision.StaysLocal(Value local) ? analysis.explain(local, flows) : found);
        analysis.markAllocations(candidates, flows);
        return decisions;
    }

    private Decision explain(Value allocation, Flows flows) {
        return EscapePaths.explain(allocation, flows, outlives(allocation, flows));
    }

    private void survey() {
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                blockOf[value.id()] = block;
                isPhi[value.id()] = value.op() == Op.PHI;
                value.unmark(Mark.LOCAL);
                if (value.op() == Op.DEFER && value.operand(0).op() == Op.DEFER_FRAME && loops.header(block) == null) {
                    value.mark(Mark.LOCAL);
                }
            }
        }
    }

    /** Tells the nodes that last longer than a slot in the frame would. */
    private IntPredicate outlives(Value allocation, Flows flows) {
        // An append uses its room in the frame only once, so loops are no concern to it.
        Block header = allocation.op() == Op.APPEND ? null : loops.header(blockOf[allocation.id()]);
        return node -> {
            if (node >= flows.heap()) {
                return true;
            }
            int holder = flows.valueId(node);
            return header != null
                    && (!dominators.dominates(header, blockOf[holder])
                            || (isPhi[holder] && header.equals(blockOf[holder])));
        };
    }

    private boolean escapes(Value allocation, Flows flows) {
        return flows.graph().anyHolder(allocation.id(), 0, outlives(allocation, flows));
    }

    /** Lets the contents leak of each object that outlives a slot or is too large for one. Returns those that may stay. */
    private List<Value> leakFromHeapObjects(Flows flows) {
        var candidates = new ArrayList<Value>();
        for (Value allocation : flows.allocations()) {
            boolean escapes = escapes(allocation, flows);
            if (escapes || isTooLarge(allocation)) {
                flows.graph().add(flows.cell(allocation), flows.heap(), 0);
                flows.graph().blame(allocation);
            }
            if (!escapes) {
                candidates.add(allocation);
            }
        }
        return candidates;
    }

    /** What is stored in a slice or a map leaks anyway, and a closure of any size fits. */
    private boolean isTooLarge(Value allocation) {
        Type type =
                switch (allocation.op()) {
                    case ALLOCATE -> ((PointerType) allocation.type().underlying()).element();
                    case CONVERT -> allocation.operand(0).type();
                    default -> allocation.type();
                };
        boolean isDeclared = allocation.attribute() instanceof Attribute.VariableName;
        return Layout.sizeOf(type) > FrameRoom.largest(function, isDeclared);
    }

    private void markAllocations(List<Value> candidates, Flows flows) {
        candidates.stream().filter(allocation -> !escapes(allocation, flows)).forEach(local -> local.mark(Mark.LOCAL));
    }

    private List<Leak> leaks(Flows flows) {
        int parameters = function.parameters().size();
        var leaks = new ArrayList<>(
                Collections.nCopies(parameters + function.captures().size(), Leak.NONE));
        for (Value value : function.entry().values()) {
            if ((value.op() == Op.PARAMETER || value.op() == Op.CAPTURE) && Flows.holdsPointers(value.type())) {
                leaks.set(value.index() + (value.op() == Op.CAPTURE ? parameters : 0), leak(value, flows));
            }
        }
        return leaks;
    }

    private Leak leak(Value parameter, Flows flows) {
        int toHeap = fewestDereferences(parameter, flows.heap(), flows);
        var toResults = new ArrayList<Integer>();
        for (int i = 0; toHeap != 0 && i < function.results().size(); i++) {
            toResults.add(fewestDereferences(parameter, flows.result(i), flows));
        }
        return new Leak(toHeap, toResults);
    }

    private static int fewestDereferences(Value parameter, int target, Flows flows) {
        if (!flows.graph().anyHolder(parameter.id(), FlowGraph.ANY_DEPTH, node -> node == target)) {
            return Leak.NEVER;
        }
        int depth = 0;
        while (depth < DEEPEST_LEAK && !flows.graph().anyHolder(parameter.id(), depth, node -> node == target)) {
            depth++;
        }
        return depth;
    }
}
