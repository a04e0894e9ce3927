package ugoc.middle.lower;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Hands each statement to the class that knows it, and lowers the simple ones. */
final class StatementLowering {
    private final Frame frame;

    StatementLowering(Frame frame) {
        this.frame = frame;
    }

    /** @param owner the block or clause that has the statements */
    void lowerAll(Node owner, List<Stmt> statements) {
        if (frame.unit.counters != null) {
            frame.unit.counters.within(owner, frame.code);
        }
        frame.jumps.declareLabels(statements);
        statements.forEach(this::lower);
    }

    void lower(@Nullable Stmt statement) {
        if (statement != null) {
            lower(statement, "");
        }
    }

    private void lower(Stmt statement, String label) {
        frame.at(statement);
        if (frame.unit.counters != null) {
            frame.unit.counters.before(statement, frame.code);
        }
        switch (statement) {
            case Stmt.Empty _ -> {}
            case Stmt.Block block -> lowerAll(block, block.statements());
            case Stmt.Declaration declaration -> declaration.decls().forEach(this::declare);
            case Stmt.Labeled labeled -> {
                frame.jumps.placeLabel(labeled.label());
                lower(labeled.statement(), labeled.label().text());
            }
            case Stmt.Expression expression -> frame.expressions.evaluate(expression.expr());
            case Stmt.Send send -> send(send);
            case Stmt.Assign assign -> frame.assignments.assign(assign.targets(), assign.values(), assign);
            case Stmt.Define define -> frame.assignments.define(define.targets(), define.values(), define);
            case Stmt.OperatorAssign assign -> frame.assignments.update(assign);
            case Stmt.IncDec incDec -> frame.assignments.step(incDec);
            case Stmt.Go go -> frame.defers.go(go);
            case Stmt.Defer defer -> frame.defers.defer(defer);
            case Stmt.Return exit -> frame.returns.lower(exit);
            case Stmt.Branch branch -> frame.jumps.lower(branch);
            case Stmt.If choice -> choose(choice);
            case Stmt.Switch choice -> new SwitchLowering(frame, label).lower(choice);
            case Stmt.TypeSwitch choice -> new SwitchLowering(frame, label).lower(choice);
            case Stmt.Select select -> new Selects(frame, label).lower(select);
            case Stmt.For loop -> new LoopLowering(frame).lower(loop, label);
            case Stmt.Range loop -> new Ranges(frame, loop, label).lower();
        }
    }

    private void declare(Decl decl) {
        if (decl instanceof Decl.Var declaration) {
            frame.at(declaration);
            frame.assignments.define(List.copyOf(declaration.names()), declaration.values(), declaration);
        }
    }

    private void send(Stmt.Send send) {
        frame.order.hoistAll(List.of(send.channel(), send.value()));
        Value channel = frame.expressions.value(send.channel());
        Value value = frame.expressions.value(send.value(), CoreTypes.element(channel.type()));
        frame.at(send).perform(Op.SEND, channel, value);
    }

    private void choose(Stmt.If choice) {
        lower(choice.init());
        Block then = frame.code.newBlock();
        Block done = frame.code.newBlock();
        Block otherwise = choice.otherwise() == null ? done : frame.code.newBlock();
        frame.at(choice.condition());
        frame.operators.branch(choice.condition(), then, otherwise);
        arm(then, choice.then(), done);
        arm(otherwise, choice.otherwise(), done);
        frame.code.enter(done);
    }

    /** Leaves out an arm that a constant condition rules out. No label in it can be reached from outside. */
    private void arm(Block block, @Nullable Stmt statement, Block done) {
        if (statement != null && !block.predecessors().isEmpty()) {
            frame.code.enter(block);
            lower(statement);
            frame.code.jump(done);
        }
    }
}
