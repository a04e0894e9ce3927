package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Value;

/**
 * Results and {@code return}. Results live in cells if they have names, if deferred functions run between setting them
 * and returning, or if the body of a range-over-func loop sets them. Otherwise they are returned directly.
 */
final class Returns {
    private final Frame frame;
    private final List<Value> cells = new ArrayList<>(0);
    private boolean isObservable;

    Returns(Frame frame) {
        this.frame = frame;
    }

    void declareResults(List<Variable> results) {
        for (Variable result : results) {
            if (!result.name().isEmpty()) {
                cells.add(frame.variables.declare(result, frame.entry));
                isObservable |= frame.unit.usage.isShared(result);
            }
        }
    }

    List<Value> cells() {
        if (cells.isEmpty()) {
            frame.function.results().forEach(type -> cells.add(frame.entry.allocate(type)));
        }
        return cells;
    }

    void lower(Stmt.Return exit) {
        Frame owner = frame.owner;
        ExpressionList operands = ExpressionList.hoist(frame, exit.results(), owner.function.results());
        List<Value> results = new ArrayList<>(operands.size());
        for (int i = 0; i < operands.size(); i++) {
            results.add(operands.get(i, owner.function.results().get(i)));
        }
        Builder code = frame.at(exit);
        if (owner.equals(frame) && !results.isEmpty() && !isObservable && !frame.defers.hasAny()) {
            code.leave(results);
        } else {
            for (int i = 0; i < results.size(); i++) {
                code.store(frame.closures.borrow(owner, owner.returns.cells().get(i)), results.get(i));
            }
            if (owner.equals(frame)) {
                leave();
            } else {
                frame.jumps.jump(owner.returns.exitAt(code.location()));
            }
        }
        frame.enterDeadCode();
    }

    /** Runs the deferred functions and returns what the cells hold. */
    void leave() {
        leave(frame.code);
    }

    void leave(Builder code) {
        frame.defers.run(code);
        List<Value> results = new ArrayList<>();
        for (Value cell : cells()) {
            results.add(code.load(CoreTypes.element(cell.type()), cell));
        }
        code.leave(results);
    }

    private JumpLowering.Target exitAt(Location location) {
        Block exit = frame.function.newBlock();
        leave(new Builder(frame.function, exit).at(location));
        return new JumpLowering.Target(frame, exit);
    }
}
