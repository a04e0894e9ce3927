package ugoc.middle.lower;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Builtin;
import ugoc.front.types.MapType;
import ugoc.front.types.Signature;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Value;

/**
 * The order in which the parts of an expression or statement are evaluated.
 *
 * <p>The spec orders calls, receives and logical operators from left to right, and leaves open when variables are read.
 * Programs come to depend on gc's choice, so it is ours too: in {@code return n, next(&n)} the call comes first. Each
 * statement therefore takes two rounds. {@link #hoist} evaluates the ordered parts, and those that {@link EarlyValues}
 * names, and sets their values aside; then {@link ExpressionLowering} evaluates the rest, and finds those values ready.
 */
final class EvaluationOrder {
    private final Frame frame;
    private final EarlyValues early;
    private final Map<Expr, Value> ready = new IdentityHashMap<>(4);

    EvaluationOrder(Frame frame) {
        this.frame = frame;
        this.early = new EarlyValues(frame);
    }

    /** The value of an expression that has been hoisted, else null. Each is asked for once. */
    @Nullable
    Value take(Expr expr) {
        return ready.isEmpty() ? null : ready.remove(expr);
    }

    void hoistAll(List<Expr> exprs) {
        exprs.forEach(this::hoist);
    }

    /** For the left side of an assignment, which is not read. */
    void hoistTargets(List<Expr> targets) {
        targets.forEach(target -> hoistOperands(target.unparen()));
    }

    void hoist(@Nullable Expr expr) {
        if (expr == null || expr instanceof Expr.Name || !isComputed(expr)) {
            return;
        }
        hoistOperands(expr);
        if (early.isOrdered(expr)) {
            evaluateNow(expr);
        }
    }

    /** For an expression that will be converted to the type. */
    void hoist(Expr expr, Type type) {
        hoist(expr);
        if (Types.isInterface(type) && isComputed(expr) && early.isBoxedAtOnce(expr)) {
            evaluateNow(expr);
        }
    }

    /** Fixes which entry of a map a hoisted target is, before the calls on the right side. */
    void fixEntry(Expr.Index entry) {
        Expr key = entry.indices().getFirst();
        fix(entry.operand());
        if (isComputed(key) && early.isConvertedAsKey((MapType) CoreTypes.of(frame.checked.typeOf(entry.operand())))) {
            evaluateNow(key);
        } else {
            fix(key);
        }
    }

    /** Fixes the value of a hoisted operand that is needed twice, unless it is only a name. */
    private void fix(@Nullable Expr operand) {
        if (operand != null && isComputed(operand) && frame.meanings.symbol(operand) == null) {
            evaluateNow(operand);
        }
    }

    private boolean isComputed(Expr expr) {
        return !frame.meanings.isConstant(expr) && !frame.checked.isType(expr) && !frame.meanings.isNil(expr);
    }

    private void evaluateNow(Expr expr) {
        Value value = frame.expressions.value(expr);
        ready.put(expr, value);
    }

    /** The first round for an expression that its caller evaluates in a way of its own. */
    void hoistOperands(Expr expr) {
        switch (expr) {
            case Expr.Paren paren -> hoist(paren.inner());
            case Expr.Selector selector -> hoist(selector.operand());
            case Expr.Star star -> hoist(star.operand());
            case Expr.Unary unary -> hoist(unary.operand());
            case Expr.TypeAssertion assertion -> hoist(assertion.operand());
            case Expr.CompositeLiteral literal -> hoistElements(literal);
            case Expr.Call call -> hoistCall(call);
            case Expr.Index index when frame.meanings.function(index) == null -> hoistIndex(index);
            case Expr.Slice slice -> {
                hoist(slice.operand());
                for (Expr bound : Arrays.asList(slice.low(), slice.high(), slice.max())) {
                    hoist(bound);
                    fix(bound);
                }
            }
            case Expr.Binary binary when binary.operator().isComparison() -> hoistComparison(binary);
            case Expr.Binary binary
            when !binary.operator().isLogical() -> {
                hoist(binary.left());
                hoist(binary.right());
            }
            default -> {}
        }
    }

    /** Each entry of a map is like an assignment of its own, and is hoisted when its turn comes. */
    private void hoistElements(Expr.CompositeLiteral literal) {
        Type core = frame.meanings.builtType(literal);
        if (core instanceof MapType) {
            return;
        }
        for (Meanings.Element element : frame.meanings.elements(literal, core)) {
            hoist(element.value(), CoreTypes.part(core, element.index()));
        }
    }

    private void hoistIndex(Expr.Index index) {
        hoist(index.operand());
        if (frame.expressions.typeOf(index.operand()).coreType() instanceof MapType map) {
            hoistKey(index.indices().getFirst(), map);
        } else {
            hoistAll(index.indices());
        }
    }

    void hoistKey(Expr key, MapType map) {
        hoist(key);
        if (isComputed(key) && early.isCopiedAsKey(key, map)) {
            evaluateNow(key);
        }
    }

    private void hoistComparison(Expr.Binary comparison) {
        Expr left = comparison.left();
        Expr right = comparison.right();
        if (frame.meanings.isNil(left) || frame.meanings.isNil(right)) {
            hoistAll(List.of(left, right));
            return;
        }
        hoist(left, frame.expressions.typeOf(right));
        hoist(right, frame.expressions.typeOf(left));
        for (Expr operand : List.of(left, right)) {
            if (early.isCopiedToCompare(operand)) {
                evaluateNow(operand);
            }
        }
    }

    private void hoistCall(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        Builtin.Kind builtin = frame.meanings.builtin(call);
        if (frame.meanings.isConversion(call)) {
            hoist(arguments.getFirst(), frame.checked.typeOf(call));
        } else if (builtin == Builtin.Kind.APPEND && !call.spread()) {
            hoist(arguments.getFirst());
            Type element = CoreTypes.element(frame.checked.typeOf(call));
            arguments.subList(1, arguments.size()).forEach(argument -> hoist(argument, element));
        } else if (builtin == null) {
            hoist(call.callee());
            Signature signature = CoreTypes.signature(frame.checked.typeOf(call.callee()));
            for (int i = 0; i < arguments.size(); i++) {
                hoist(arguments.get(i), CallLowering.parameterType(signature, i, call.spread()));
            }
        } else if (BuiltinLowering.evaluatesArguments(builtin)) {
            hoistAll(arguments);
        }
    }
}
