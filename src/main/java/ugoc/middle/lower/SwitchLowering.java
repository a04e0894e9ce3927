package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.BasicType;
import ugoc.front.types.Types;
import ugoc.front.types.Variable;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Expression switches and type switches, as chains of tests. LLVM turns the chains that suit it into tables. */
final class SwitchLowering {
    /** Ends the current block with the test of one case expression. */
    private interface Test {
        void branch(Stmt.CaseClause clause, Expr value, Block whenTrue, Block whenFalse);
    }

    /** Ends the current block with a jump to the body of the first case that matches. */
    private interface Search {
        void among(List<Case> cases, Block none);
    }

    private record Case(Stmt.CaseClause clause, Expr value, Block body) {}

    private final Frame frame;
    private final String label;

    SwitchLowering(Frame frame, String label) {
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
        Search search = (cases, none) -> {
            if (tag != null && isLongAndOrdered(tag, cases)) {
                searchByHalves(tag, cases, test, none);
            } else {
                testInTurn(cases, test, null, none);
            }
        };
        lower(choice.clauses(), search, _ -> {});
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
        lower(choice.clauses(), (cases, none) -> testInTurn(cases, test, subject, none), clause -> {
            Variable variable = frame.checked.clauseVariable(clause);
            if (variable != null) {
                Value assertion = assertions.get(clause);
                code.store(frame.variables.declare(variable), assertion == null ? subject : code.extract(assertion, 0));
            }
        });
    }

    private void lower(List<Stmt.CaseClause> clauses, Search search, Consumer<Stmt.CaseClause> prologue) {
        Builder code = frame.code;
        List<Block> bodies = new ArrayList<>(clauses.size() + 1);
        List<Case> cases = new ArrayList<>();
        Block done = code.newBlock();
        Block otherwise = done;
        for (Stmt.CaseClause clause : clauses) {
            Block body = code.newBlock();
            bodies.add(body);
            if (clause.isDefault()) {
                otherwise = body;
            }
            clause.values().forEach(value -> cases.add(new Case(clause, value, body)));
        }
        search.among(cases, otherwise);
        bodies.add(done);
        for (int i = 0; i < clauses.size(); i++) {
            code.enter(bodies.get(i));
            frame.at(clauses.get(i));
            prologue.accept(clauses.get(i));
            frame.jumps.clauseBody(
                    label,
                    done,
                    bodies.get(i + 1),
                    clauses.get(i),
                    clauses.get(i).body());
        }
        code.enter(done);
    }

    /** @param subject that of a type switch; null for an expression switch */
    private void testInTurn(List<Case> cases, Test test, @Nullable Value subject, Block none) {
        Builder code = frame.code;
        for (int start = 0; start < cases.size(); ) {
            int end = start;
            while (subject != null
                    && end < cases.size()
                    && isConcrete(cases.get(end).value())) {
                end++;
            }
            Block next = code.newBlock();
            if (subject != null && end - start >= TypeDispatch.FEWEST_CASES) {
                dispatch(subject, cases.subList(start, end), test, next);
                start = end;
            } else {
                test(cases.get(start++), test, next);
            }
            code.enter(next);
        }
        code.jump(none);
    }

    private boolean isLongAndOrdered(Value tag, List<Case> cases) {
        return cases.size() > CaseSearch.LONGEST_CHAIN
                && tag.type().underlying() instanceof BasicType basic
                && basic.isInteger()
                && cases.stream().allMatch(each -> frame.meanings.isConstant(each.value()));
    }

    /** Constants have no effects, and no two are equal, so any order will do. */
    private void searchByHalves(Value tag, List<Case> cases, Test test, Block none) {
        Comparator<Case> byNumber = Comparator.comparing(each -> requireNonNull(
                requireNonNull(frame.checked.constantOf(each.value())).asInteger()));
        new CaseSearch<Case>(
                        frame.code,
                        each -> frame.operators.compare(Op.LESS, tag, each.value(), each.value()),
                        (each, next) -> test(each, test, next))
                .among(cases.stream().sorted(byNumber).toList(), none);
    }

    private void test(Case tested, Test test, Block whenFalse) {
        frame.at(tested.value());
        test.branch(tested.clause(), tested.value(), tested.body(), whenFalse);
    }

    private boolean isConcrete(Expr type) {
        return !frame.meanings.isNil(type)
                && !Types.isInterface(frame.checked.typeOf(type))
                && !Types.isParameterized(frame.checked.typeOf(type));
    }

    private void dispatch(Value subject, List<Case> cases, Test test, Block none) {
        var dispatch = new TypeDispatch(
                cases.stream().map(each -> frame.checked.typeOf(each.value())).toList());
        List<Block> tests = new ArrayList<>();
        cases.forEach(_ -> tests.add(frame.code.newBlock()));
        dispatch.jump(frame.code, subject, tests, none);
        tests.add(none);
        for (int i = 0; i < cases.size(); i++) {
            frame.code.enter(tests.get(i));
            test(cases.get(i), test, tests.get(dispatch.nextInSlot(i)));
        }
    }
}
