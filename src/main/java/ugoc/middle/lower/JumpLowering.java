package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.middle.ssa.Block;

/**
 * Labels, {@code break}, {@code continue}, {@code goto} and {@code fallthrough}.
 *
 * <p>The body of a range-over-func loop is a function of its own, so a target may lie in another frame. The jump then
 * leaves the body, and is made again by the frame around it.
 */
final class JumpLowering {
    record Target(Frame frame, Block block) {}

    /**
     * A statement that {@code break} can leave.
     *
     * @param label empty if it has none
     * @param next where {@code continue} goes in a loop, and where {@code fallthrough} goes in a switch
     */
    record Enclosing(String label, boolean isLoop, Target done, Target next) {}

    private final Frame frame;
    private final Map<String, Target> labels = new HashMap<>();
    private final List<Enclosing> enclosing = new ArrayList<>();
    private @Nullable RangeFunction loop;

    JumpLowering(Frame frame) {
        this.frame = frame;
    }

    /** Says that the frame is the body of the loop. */
    void setLoop(RangeFunction loop) {
        this.loop = loop;
    }

    /** A {@code goto} cannot enter a block, so it is early enough to make the labels of each as it begins. */
    void declareLabels(List<Stmt> statements) {
        for (Stmt statement : statements) {
            for (Stmt inner = statement; inner instanceof Stmt.Labeled labeled; inner = labeled.statement()) {
                frame.owner.jumps.labels.put(labeled.label().text(), new Target(frame, frame.code.newBlock()));
            }
        }
    }

    void placeLabel(Expr.Name label) {
        if (!label.isBlank()) {
            frame.fallInto(labeled(label).block());
        }
    }

    private Target labeled(Expr.Name label) {
        return requireNonNull(frame.owner.jumps.labels.get(label.text()));
    }

    /** Lowers the body of a loop that lies in this frame. */
    void loopBody(String label, Block done, Block next, Stmt.Block body) {
        within(new Enclosing(label, true, new Target(frame, done), new Target(frame, next)), body, body.statements());
    }

    /** Lowers a clause of a switch or a select, and then leaves that statement. */
    void clauseBody(String label, Block done, Block next, Node clause, List<Stmt> body) {
        within(new Enclosing(label, false, new Target(frame, done), new Target(frame, next)), clause, body);
        frame.code.jump(done);
    }

    void within(Enclosing statement, Node owner, List<Stmt> body) {
        frame.owner.jumps.enclosing.add(statement);
        frame.statements.lowerAll(owner, body);
        frame.owner.jumps.enclosing.removeLast();
    }

    void lower(Stmt.Branch branch) {
        jump(
                switch (branch.kind()) {
                    case GOTO -> labeled(requireNonNull(branch.label()));
                    case BREAK -> find(branch).done();
                    case CONTINUE, FALLTHROUGH -> find(branch).next();
                });
        frame.enterDeadCode();
    }

    private Enclosing find(Stmt.Branch branch) {
        Expr.Name label = branch.label();
        for (Enclosing statement : frame.owner.jumps.enclosing.reversed()) {
            boolean matches = label != null
                    ? statement.label().equals(label.text())
                    : statement.isLoop() || branch.kind() != Stmt.Branch.Kind.CONTINUE;
            if (matches) {
                return statement;
            }
        }
        throw new IllegalArgumentException("no target for " + branch);
    }

    /** Ends the current block. */
    void jump(Target target) {
        if (target.frame().equals(frame)) {
            frame.code.jump(target.block());
        } else {
            requireNonNull(loop).leaveFor(target);
        }
    }
}
