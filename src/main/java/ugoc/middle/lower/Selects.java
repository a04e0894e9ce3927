package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * {@code select}. All channels and values to send are evaluated first, in source order; the targets of a receive only
 * once its case has been chosen.
 */
final class Selects {
    /** A case with its operands: the channel, and the variable that is sent or received into. */
    private record Case(Stmt.CommClause clause, Value channel, Value cell) {}

    private final Frame frame;
    private final String label;

    Selects(Frame frame, String label) {
        this.frame = frame;
        this.label = label;
    }

    void lower(Stmt.Select select) {
        Builder code = frame.code;
        List<Case> cases = new ArrayList<>();
        Stmt.CommClause otherwise = null;
        for (Stmt.CommClause clause : select.clauses()) {
            if (clause.communication() == null) {
                otherwise = clause;
            } else {
                cases.add(evaluate(clause, clause.communication()));
            }
        }
        Block done = code.newBlock();
        frame.at(select);
        if (cases.size() == 1 && otherwise == null) {
            lowerAlone(cases.getFirst(), done);
        } else {
            Value outcome = choose(cases, otherwise != null);
            Value chosen = code.extract(outcome, 0);
            for (int i = 0; i < cases.size(); i++) {
                Case option = cases.get(i);
                Value isChosen = code.emit(Op.EQUAL, BasicType.BOOL, chosen, code.integer(i));
                frame.exitIf(isChosen, () -> body(option, code.extract(outcome, 1), done));
            }
            if (otherwise == null) {
                code.perform(Op.UNREACHABLE);
            } else {
                frame.jumps.clauseBody(label, done, done, otherwise, otherwise.body());
            }
        }
        code.enter(done);
    }

    private Case evaluate(Stmt.CommClause clause, Stmt communication) {
        frame.at(communication);
        if (communication instanceof Stmt.Send send) {
            Value channel = frame.expressions.evaluate(send.channel());
            Value value = frame.expressions.evaluate(send.value(), CoreTypes.element(channel.type()));
            return new Case(clause, channel, frame.spill(value));
        }
        Expr receive =
                switch (communication) {
                    case Stmt.Assign assign -> assign.values().getFirst();
                    case Stmt.Define define -> define.values().getFirst();
                    default -> ((Stmt.Expression) communication).expr();
                };
        Value channel = frame.expressions.evaluate(((Expr.Unary) receive.unparen()).operand());
        return new Case(clause, channel, frame.code.allocate(CoreTypes.element(channel.type())));
    }

    private Value choose(List<Case> cases, boolean hasDefault) {
        List<Boolean> sends = new ArrayList<>();
        List<Value> operands = new ArrayList<>();
        for (Case option : cases) {
            sends.add(option.clause().communication() instanceof Stmt.Send);
            operands.add(option.channel());
            operands.add(option.cell());
        }
        var attribute = new Attribute.Cases(sends, hasDefault);
        return frame.code.emit(Op.SELECT, Tuples.withOk(BasicType.INT), attribute, operands);
    }

    /** With nothing to choose from, the select is a plain send or receive. */
    private void lowerAlone(Case only, Block done) {
        Builder code = frame.at(only.clause());
        if (only.clause().communication() instanceof Stmt.Send) {
            code.perform(Op.SEND, only.channel(), frame.load(only.cell()));
            frame.jumps.clauseBody(
                    label, done, done, only.clause(), only.clause().body());
        } else {
            Value received = code.emit(
                    Op.RECEIVE, Tuples.withOk(CoreTypes.element(only.cell().type())), only.channel());
            code.store(only.cell(), code.extract(received, 0));
            body(only, code.extract(received, 1), done);
        }
    }

    private void body(Case option, Value receivedOk, Block done) {
        frame.at(option.clause());
        List<Expr> targets =
                switch (option.clause().communication()) {
                    case Stmt.Assign assign -> assign.targets();
                    case Stmt.Define define -> define.targets();
                    case null, default -> List.of();
                };
        if (!targets.isEmpty()) {
            targets.forEach(frame.variables::declareIfNew);
            frame.assignments.assignValues(targets, List.of(frame.load(option.cell()), receivedOk));
        }
        frame.jumps.clauseBody(
                label, done, done, option.clause(), option.clause().body());
    }
}
