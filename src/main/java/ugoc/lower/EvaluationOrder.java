package ugoc.lower;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.check.Mode;
import ugoc.ssa.Value;
import ugoc.syntax.ast.Expr;
import ugoc.syntax.ast.UnaryOperator;
import ugoc.types.ArrayType;
import ugoc.types.Builtin;
import ugoc.types.Layout;
import ugoc.types.Signature;
import ugoc.types.SliceType;
import ugoc.types.StructType;
import ugoc.types.Type;
import ugoc.types.Types;

/**
 * The order in which the parts of an expression or statement are evaluated.
 *
 * <p>The spec orders calls, receives and logical operators from left to right, and leaves open when variables are read.
 * Programs come to depend on gc's choice, so it is ours too: in {@code return n, next(&n)} the call comes first. Each
 * statement therefore takes two rounds. {@link #hoist} evaluates the ordered parts and sets their values aside; then
 * {@link Expressions} evaluates the rest, and finds those values ready.
 */
final class EvaluationOrder {
    private final Frame frame;
    private final Map<Expr, Value> ready = new IdentityHashMap<>(4);

    EvaluationOrder(Frame frame) {
        this.frame = frame;
    }

    /** The value of an expression that has been hoisted, else null. Each is asked for once. */
    @Nullable
    Value take(Expr expr) {
        return ready.isEmpty() ? null : ready.remove(expr);
    }

    void hoistAll(List<Expr> exprs) {
        exprs.forEach(this::hoist);
    }

    void hoist(@Nullable Expr expr) {
        if (expr == null
                || expr instanceof Expr.Name
                || frame.meanings.isConstant(expr)
                || frame.checked.isType(expr)) {
            return;
        }
        hoistOperands(expr);
        if (isOrdered(expr)) {
            evaluateNow(expr);
        }
    }

    private void evaluateNow(Expr expr) {
        Value value = frame.expressions.value(expr);
        ready.put(expr, value);
    }

    /** Besides what the spec asks for, gc orders most operations that are not simple reads. */
    private boolean isOrdered(Expr expr) {
        return switch (expr) {
            case Expr.Call call when frame.meanings.isConversion(call) -> isStringToSlice(call);
            case Expr.Call _, Expr.Slice _, Expr.TypeAssertion _, Expr.FuncLiteral _ -> true;
            case Expr.Unary unary -> unary.operator() == UnaryOperator.RECEIVE;
            case Expr.Binary binary -> binary.operator().isLogical();
            default -> false;
        };
    }

    private boolean isStringToSlice(Expr.Call conversion) {
        return frame.checked.typeOf(conversion).underlying() instanceof SliceType
                && Types.isString(frame.checked.typeOf(conversion.arguments().getFirst()));
    }

    /** The first round for an expression that its caller evaluates in a way of its own. */
    void hoistOperands(Expr expr) {
        switch (expr) {
            case Expr.Paren paren -> hoist(paren.inner());
            case Expr.Selector selector -> hoist(selector.operand());
            case Expr.Star star -> hoist(star.operand());
            case Expr.Unary unary -> hoist(unary.operand());
            case Expr.TypeAssertion assertion -> hoist(assertion.operand());
            case Expr.CompositeLiteral literal -> hoistAll(literal.elements());
            case Expr.Call call -> hoistCall(call);
            case Expr.KeyValue pair -> {
                hoist(pair.key());
                hoist(pair.value());
            }
            case Expr.Index index -> {
                hoist(index.operand());
                hoistAll(index.indices());
            }
            case Expr.Slice slice -> {
                hoist(slice.operand());
                hoist(slice.low());
                hoist(slice.high());
                hoist(slice.max());
            }
            case Expr.Binary binary
            when !binary.operator().isLogical() -> {
                hoist(binary.left());
                hoist(binary.right());
            }
            default -> {}
        }
    }

    private void hoistCall(Expr.Call call) {
        Builtin.Kind builtin = frame.meanings.builtin(call);
        if (builtin != null || frame.meanings.isConversion(call)) {
            if (builtin == null || Builtins.evaluatesArguments(builtin)) {
                hoistAll(call.arguments());
            }
            return;
        }
        hoist(call.callee());
        Signature signature = CoreTypes.signature(frame.checked.typeOf(call.callee()));
        List<Expr> arguments = call.arguments();
        for (int i = 0; i < arguments.size(); i++) {
            Expr argument = arguments.get(i);
            hoist(argument);
            if (i < arguments.size() - 1
                    && Types.isInterface(Calls.parameterType(signature, i, call.spread()))
                    && isBoxedAtOnce(argument)) {
                evaluateNow(argument);
            }
        }
    }

    /**
     * Whether gc computes an argument that becomes an interface before it makes the calls in later arguments. It does
     * when it needs memory to box the value from, so {@code fmt.Println(n == 0, bump(&n))} compares the old n. It needs
     * none for a variable, a string, a slice, or a number of two bytes or more.
     */
    private boolean isBoxedAtOnce(Expr argument) {
        Mode mode = frame.checked.modeOf(argument);
        Type type = frame.expressions.typeOf(argument);
        if (mode == Mode.VARIABLE || mode == Mode.CONSTANT || Types.isInterface(type) || Types.isParameterized(type)) {
            return false;
        }
        long size = Layout.sizeOf(type);
        boolean isNumber = size > 1 && size == Layout.alignmentOf(type) && !Layout.hasPointers(type);
        return !isNumber && !isStringOrSlice(type);
    }

    private static boolean isStringOrSlice(Type type) {
        return switch (type.underlying()) {
            case StructType struct ->
                struct.fields().size() == 1 && isStringOrSlice(struct.field(0).type());
            case ArrayType array -> array.length() == 1 && isStringOrSlice(array.element());
            case SliceType _ -> true;
            default -> Types.isString(type);
        };
    }
}
