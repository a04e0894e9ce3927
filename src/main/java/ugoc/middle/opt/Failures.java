package ugoc.middle.opt;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Types;
import ugoc.front.types.Universe;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Guesses that errors and panics are rare. LLVM would guess the opposite of {@code err != nil}, which it sees as a test
 * of a pointer.
 *
 * <p>A block <em>fails</em> if every way from it leads, without a loop, to a panic or to the return of an error that is
 * not nil. The branches into such blocks get weights, unless a profile has given them some, and the calls in them are
 * marked for the inliner. All of that is a hint: a wrong guess costs speed only. Needs the blocks in order.
 */
final class Failures {
    private final Function function;
    private final Predicate<FunctionRef> alwaysFails;
    private final Dominators dominators;
    private final Set<Block> failing = new HashSet<>();

    private Failures(Function function, Predicate<FunctionRef> alwaysFails) {
        this.function = function;
        this.alwaysFails = alwaysFails;
        this.dominators = new Dominators(function);
    }

    static void run(Function function, Predicate<FunctionRef> alwaysFails) {
        var failures = new Failures(function, alwaysFails);
        // A loop's header comes after its body here, so no block in a loop is found to fail.
        for (Block block : function.blocks().reversed()) {
            if (failures.fails(block)) {
                failures.failing.add(block);
            }
        }
        if (failures.failing.contains(function.entry())) {
            function.traits().add(Trait.FAILS);
        } else {
            failures.hint();
        }
    }

    private boolean fails(Block block) {
        Value last = block.terminator();
        if (block.values().stream().anyMatch(value -> Tuples.NONE.equals(value.type()) && isFailingCall(value))) {
            return true;
        }
        return last.op() == Op.RETURN
                ? !last.operands().isEmpty() && isFailure(last.operands().getLast(), block)
                : failing.containsAll(block.successors());
    }

    private boolean isFailingCall(Value value) {
        return value.op() == Op.CALL && alwaysFails.test(value.function());
    }

    /** A global is taken for one such as {@code io.EOF}. */
    private boolean isFailure(Value result, Block block) {
        if (!result.type().equals(Universe.ERROR)) {
            return false;
        }
        Value source = result.op() == Op.EXTRACT ? result.operand(0) : result;
        if (isFailingCall(source)
                || (source.op() == Op.CONVERT
                        && !Types.isInterface(source.operand(0).type()))
                || (source.op() == Op.LOAD && source.operand(0).op() == Op.GLOBAL)) {
            return true;
        }
        for (Block below = block; !below.equals(function.entry()); below = dominators.parent(below)) {
            Block above = dominators.parent(below);
            if (below.predecessors().size() == 1
                    && below.equals(wayOfError(above))
                    && above.terminator().operand(0).operand(0).equals(result)) {
                return true;
            }
        }
        return false;
    }

    /** If the block ends by comparing an error with nil, where it goes if there is one. */
    private static @Nullable Block wayOfError(Block block) {
        Value test = block.terminator().op() == Op.BRANCH ? block.terminator().operand(0) : null;
        return test != null
                        && (test.op() == Op.EQUAL || test.op() == Op.NOT_EQUAL)
                        && test.operand(0).type().equals(Universe.ERROR)
                        && test.operand(1).op() == Op.ZERO
                ? block.successors().get(test.op() == Op.NOT_EQUAL ? 0 : 1)
                : null;
    }

    private void hint() {
        for (Block block : function.blocks()) {
            if (failing.contains(block)) {
                block.values().stream().filter(value -> value.op() == Op.CALL).forEach(call -> call.mark(Mark.RARE));
            } else if (block.terminator().op() == Op.BRANCH
                    && block.terminator().attribute() instanceof Attribute.None) {
                weigh(block);
            }
        }
    }

    private void weigh(Block block) {
        List<Block> ways = block.successors();
        Block rare = ways.stream().filter(failing::contains).findAny().orElse(wayOfError(block));
        if (rare != null) {
            Value branch = block.terminator();
            Attribute weights = rare.equals(ways.getFirst()) ? Attribute.Weights.RARELY : Attribute.Weights.MOSTLY;
            branch.become(Op.BRANCH, weights, branch.operands());
        }
    }
}
