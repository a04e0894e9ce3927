package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.FunctionInfo;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Signature;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Functions inside functions. What one captures is found while its body is lowered: each capture leaves a recipe, which
 * the enclosing function follows afterwards to compute the operands of the {@link Op#CLOSURE}.
 */
final class Closures {
    private final Frame frame;
    private final List<Supplier<Value>> recipes = new ArrayList<>();
    private final Map<Value, Value> borrowed = new HashMap<>();
    private int literalCount;
    private int loopBodyCount;
    private int wrapperCount;

    Closures(Frame frame) {
        this.frame = frame;
    }

    Value lower(Expr.FuncLiteral literal) {
        return close(lowerBody(literal), frame.checked.typeOf(literal), literal);
    }

    /** Lowers a literal's function without making a value of it. */
    Frame lowerBody(Expr.FuncLiteral literal) {
        FunctionInfo info = frame.checked.function(literal);
        String kind = frame.owner.parent == null ? ".func" : ".";
        Frame inner = open(kind + ++frame.owner.closures.literalCount, info.signature(), literal, null);
        inner.lowerBody(info, literal.body());
        return inner;
    }

    Frame openLoopBody(Signature yield, Stmt.Range loop) {
        return open("-range" + ++frame.owner.closures.loopBodyCount, yield, loop, frame.owner);
    }

    /** Starts the {@code func()} that makes the call of a {@code go} or {@code defer} statement. */
    Frame openWrapper(Stmt statement) {
        String kind = statement instanceof Stmt.Go ? ".gowrap" : ".deferwrap";
        Frame inner = open(kind + ++frame.owner.closures.wrapperCount, DeferLowering.PLAIN_FUNC, statement, null);
        inner.function.traits().add(Trait.WRAPPER);
        return inner;
    }

    private Frame open(String suffix, Signature signature, Node source, @Nullable Frame owner) {
        var function = new Function(
                frame.owner.function.symbol() + suffix,
                signature.parameters(),
                signature.results(),
                frame.unit.locate(source.start()));
        function.typeParameters().addAll(frame.function.typeParameters());
        function.traits().add(Trait.LITERAL);
        frame.unit.add(function);
        return new Frame(frame.unit, function, frame, owner);
    }

    /** The func value of a finished function inside this one. */
    Value close(Frame inner, Type type, Node source) {
        Builder code = frame.at(source);
        List<Value> captured =
                inner.closures.recipes.stream().map(Supplier::get).toList();
        return code.emit(captured.isEmpty() ? Op.FUNCTION : Op.CLOSURE, type, inner.closures.reference(), captured);
    }

    FunctionRef reference() {
        return new FunctionRef.Declared(
                frame.unit.path(), frame.function.symbol(), List.copyOf(frame.function.typeParameters()));
    }

    /** Adds a capture to this function. The recipe will run in the enclosing one. */
    Value capture(Type type, Supplier<Value> recipe) {
        frame.function.captures().add(type);
        recipes.add(recipe);
        return frame.entry.capture(recipes.size() - 1);
    }

    /** Makes a value of this function, or of one around it, usable here. */
    Value borrow(Frame home, Value value) {
        if (home.equals(frame)) {
            return value;
        }
        Frame parent = requireNonNull(frame.parent);
        return borrowed.computeIfAbsent(value, _ -> capture(value.type(), () -> parent.closures.borrow(home, value)));
    }
}
