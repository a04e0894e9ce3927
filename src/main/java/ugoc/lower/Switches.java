package ugoc.lower;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import ugoc.ssa.Block;
import ugoc.ssa.Builder;
import ugoc.ssa.Op;
import ugoc.ssa.Tuples;
import ugoc.ssa.Value;
import ugoc.syntax.ast.Expr;
import ugoc.syntax.ast.Stmt;
import ugoc.types.Types;
import ugoc.types.Variable;

/** Expression switches and type switches, as chains of tests. LLVM turns the chains that suit it into tables. */
final class Switches {
    /** Ends the current block with the test of one case expression. */
    private interface Test {
        void branch(Stmt.CaseClause clause, Expr value, Block whenTrue, Block whenFalse);
    }

    private final Frame frame;
    private final String label;

    Switches(Frame frame, String label) {
        this.frame = frame;
        this.label = label;
    }

    void lower(Stmt.Switch choice) {
        frame.statements.lower(choice.init());
        Value tag = choice.tag() == null ? null : tag(choice.tag(), choice.clauses());
        Test test = (_, value, whenTrue, whenFalse) -> {
            if (tag == null && Types.isBoolean(frame.checked.typeOf(value))) {
                frame.operators.branch(value, whenTrue, whenFalse);
            } else {
                frame.order.hoist(value);
                Value subject = tag == null ? frame.code.bool(true) : tag;
                frame.code.branch(frame.operators.compare(Op.EQUAL, subject, value, value), whenTrue, whenFalse);
            }
        };
        lower(choice.clauses(), test, _ -> {});
    }

    private Value tag(Expr tag, List<Stmt.CaseClause> clauses) {
        frame.order.hoist(tag);
        boolean casesAreConstant =
                clauses.stream().allMatch(clause -> clause.values().stream().allMatch(frame.meanings::isConstant));
        return casesAreConstant ? frame.expressions.borrowed(tag) : frame.expressions.value(tag);
    }

    void lower(Stmt.TypeSwitch choice) {
        frame.statements.lower(choice.init());
        Value subject = frame.expressions.evaluate(choice.subject());
        Builder code = frame.code;
        Map<Stmt.CaseClause, Value> assertions = new IdentityHashMap<>();
        Test test = (clause, type, whenTrue, whenFalse) -> {
            if (frame.meanings.isNil(type)) {
                code.branch(frame.operators.compare(Op.EQUAL, subject, type, type), whenTrue, whenFalse);
                return;
            }
            Value assertion = frame.at(type).emit(Op.TRY_ASSERT, Tuples.withOk(frame.checked.typeOf(type)), subject);
            if (clause.values().size() == 1) {
                assertions.put(clause, assertion);
            }
            code.branch(code.extract(assertion, 1), whenTrue, whenFalse);
        };
        lower(choice.clauses(), test, clause -> {
            Variable variable = frame.checked.clauseVariable(clause);
            if (variable != null) {
                Value assertion = assertions.get(clause);
                code.store(frame.variables.declare(variable), assertion == null ? subject : code.extract(assertion, 0));
            }
        });
    }

    private void lower(List<Stmt.CaseClause> clauses, Test test, Consumer<Stmt.CaseClause> prologue) {
        Builder code = frame.code;
        List<Block> bodies = new ArrayList<>(clauses.size() + 1);
        Block done = code.newBlock();
        Block otherwise = done;
        for (Stmt.CaseClause clause : clauses) {
            Block body = code.newBlock();
            bodies.add(body);
            if (clause.isDefault()) {
                otherwise = body;
            }
            for (Expr value : clause.values()) {
                Block next = code.newBlock();
                frame.at(value);
                test.branch(clause, value, body, next);
                code.enter(next);
            }
        }
        code.jump(otherwise);
        bodies.add(done);
        for (int i = 0; i < clauses.size(); i++) {
            code.enter(bodies.get(i));
            frame.at(clauses.get(i));
            prologue.accept(clauses.get(i));
            frame.jumps.clauseBody(
                    label, done, bodies.get(i + 1), clauses.get(i).body());
        }
        code.enter(done);
    }
}
