package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** The values of a list of expressions: one from each, or all from the only one, as in {@code f(g())}. */
final class ExpressionList {
    private final Frame frame;
    private final List<Expr> exprs;
    private final @Nullable Value tuple;

    private ExpressionList(Frame frame, List<Expr> exprs, @Nullable Value tuple) {
        this.frame = frame;
        this.exprs = exprs;
        this.tuple = tuple;
    }

    /** For expressions that have been hoisted. */
    static ExpressionList of(Frame frame, List<Expr> exprs) {
        boolean isTuple = exprs.size() == 1 && frame.checked.typeOf(exprs.getFirst()) instanceof TupleType;
        return new ExpressionList(frame, exprs, isTuple ? frame.expressions.value(exprs.getFirst()) : null);
    }

    /**
     * Hoists the right side of an assignment or of a return.
     *
     * @param types those that the values will be converted to
     */
    static ExpressionList hoist(Frame frame, List<Expr> exprs, List<Type> types) {
        if (exprs.size() == 1 && frame.checked.isCommaOk(exprs.getFirst())) {
            Expr expr = exprs.getFirst().unparen();
            frame.order.hoistOperands(expr);
            return new ExpressionList(frame, exprs, frame.expressions.pair(expr));
        }
        for (int i = 0; i < exprs.size(); i++) {
            frame.order.hoist(exprs.get(i), types.get(i));
        }
        return of(frame, exprs);
    }

    int size() {
        return tuple == null ? exprs.size() : Tuples.members(tuple.type()).size();
    }

    Value get(int index) {
        return tuple == null ? frame.expressions.value(exprs.get(index)) : frame.code.extract(tuple, index);
    }

    Value get(int index, Type type) {
        return tuple == null ? frame.expressions.value(exprs.get(index), type) : frame.convert(get(index), type);
    }

    /** The values from an index on, each of its own type. */
    List<Value> from(int start) {
        List<Value> values = new ArrayList<>();
        for (int i = start; i < size(); i++) {
            values.add(get(i));
        }
        return values;
    }
}
