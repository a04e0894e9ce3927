package ugoc.middle.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.Constant;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Computes the values of expressions. {@code evaluate} takes an expression through both rounds of {@link
 * EvaluationOrder}; {@code value} is the second round alone.
 */
final class ExpressionLowering {
    private final Frame frame;

    ExpressionLowering(Frame frame) {
        this.frame = frame;
    }

    Value evaluate(Expr expr) {
        frame.order.hoist(expr);
        return value(expr);
    }

    Value evaluate(Expr expr, Type type) {
        frame.order.hoist(expr);
        return value(expr, type);
    }

    /** The value, converted to a type that it is assignable or convertible to. */
    Value value(Expr expr, Type type) {
        if (frame.meanings.isNil(expr)) {
            return frame.code.zero(type);
        }
        Value value = value(expr);
        if (value.type().equals(type)) {
            return value;
        }
        // A conversion may allocate, and -gcflags=-m finds the expression to blame by the location.
        Location before = frame.code.location();
        frame.at(expr);
        Value converted = frame.convert(value, type);
        frame.code.at(before);
        return converted;
    }

    Value value(Expr expr) {
        Value hoisted = frame.order.take(expr);
        return hoisted != null ? hoisted : compute(expr);
    }

    private Value compute(Expr expr) {
        Constant constant = frame.checked.constantOf(expr);
        if (constant != null) {
            return frame.code.constant(typeOf(expr), constant);
        }
        return switch (expr) {
            case Expr.Paren paren -> value(paren.inner());
            case Expr.Name _, Expr.Selector _, Expr.Index _, Expr.Star _ -> reference(expr);
            case Expr.CompositeLiteral literal -> frame.literals.value(literal);
            case Expr.FuncLiteral literal -> frame.closures.lower(literal);
            case Expr.Slice slice -> slice(slice);
            case Expr.TypeAssertion assertion -> {
                Value operand = value(assertion.operand());
                yield frame.at(assertion).emit(Op.ASSERT, typeOf(assertion), operand);
            }
            case Expr.Call call -> frame.meanings.isConversion(call) ? conversion(call) : frame.calls.value(call);
            case Expr.Unary unary -> unary(unary);
            case Expr.Binary binary -> frame.operators.binary(binary);
            case Expr.Literal _,
                    Expr.KeyValue _,
                    Expr.ArrayType _,
                    Expr.SliceType _,
                    Expr.MapType _,
                    Expr.ChanType _,
                    Expr.StructType _,
                    Expr.InterfaceType _,
                    Expr.FuncType _ -> throw new IllegalArgumentException("not a value: " + expr);
        };
    }

    Type typeOf(Expr expr) {
        return Types.defaultType(frame.checked.typeOf(expr));
    }

    /** An expression that names something: a function, a method of a value, nil, or a place. */
    private Value reference(Expr expr) {
        if (frame.meanings.isNil(expr)) {
            return frame.code.zero(typeOf(expr));
        }
        FunctionRef function = frame.meanings.function(expr);
        if (function != null) {
            return frame.code.emit(Op.FUNCTION, typeOf(expr), function);
        }
        if (expr instanceof Expr.Selector selector && frame.meanings.method(selector) != null) {
            return frame.calls.methodValue(selector);
        }
        return frame.places.read(frame.places.locate(expr));
    }

    private Value conversion(Expr.Call call) {
        Expr argument = call.arguments().getFirst();
        Type type = typeOf(call);
        Constant constant = frame.checked.constantOf(argument);
        // T(1 << 63) is no constant if T is a type parameter, but must not pass through int.
        if (constant != null
                && Types.isNumeric(type)
                && Types.isBasic(type, each -> constant.representAs(each) != null)) {
            return frame.code.constant(type, constant);
        }
        if (frame.meanings.isNil(argument)) {
            return frame.code.zero(type);
        }
        Value operand = value(argument);
        frame.at(call);
        Value converted = frame.convert(operand, type);
        return constant != null && type.coreType() instanceof SliceType ? converted.mark(Mark.TIGHT) : converted;
    }

    /** The value of an operand that is only looked at, and at once: {@code string(bytes)} then needs no copy. */
    Value borrowed(Expr expr) {
        return borrow(value(expr));
    }

    static Value borrow(Value value) {
        if (value.op() == Op.CONVERT && Types.isString(value.type())) {
            Type source = value.operand(0).type();
            if (source instanceof TypeParameter || CoreTypes.isBytes(source)) {
                value.mark(Mark.BORROWS);
            }
        }
        return value;
    }

    private Value unary(Expr.Unary unary) {
        return switch (unary.operator()) {
            case ADDRESS -> address(unary.operand());
            case RECEIVE -> frame.code.extract(pair(unary), 0);
            case PLUS -> value(unary.operand());
            case NEGATE -> arithmetic(Op.NEGATE, unary);
            case COMPLEMENT -> arithmetic(Op.COMPLEMENT, unary);
            case NOT -> frame.convert(arithmetic(Op.NOT, unary), typeOf(unary));
            case TILDE -> throw new IllegalArgumentException("not a value: " + unary);
        };
    }

    private Value arithmetic(Op op, Expr.Unary unary) {
        Value operand = value(unary.operand());
        return frame.at(unary).emit(op, operand.type(), operand);
    }

    private Value address(Expr operand) {
        return operand.unparen() instanceof Expr.CompositeLiteral literal
                ? frame.literals.allocate(literal, typeOf(literal))
                : frame.places.address(frame.places.locate(operand));
    }

    private Value slice(Expr.Slice slice) {
        List<Value> operands = new ArrayList<>(4);
        boolean ofArray = typeOf(slice.operand()).coreType() instanceof ArrayType;
        operands.add(ofArray ? address(slice.operand()) : value(slice.operand()));
        var written = new Attribute.Bounds(
                addBound(slice.low(), operands), addBound(slice.high(), operands), addBound(slice.max(), operands));
        return frame.at(slice).emit(Op.SLICE, typeOf(slice), written, operands);
    }

    private boolean addBound(@Nullable Expr bound, List<Value> operands) {
        return bound != null && operands.add(value(bound));
    }

    /** Both values of a receive, a type assertion or a map index. */
    Value pair(Expr expr) {
        Type type = Tuples.withOk(typeOf(expr));
        return switch (expr.unparen()) {
            case Expr.Unary receive -> {
                Value channel = value(receive.operand());
                yield frame.at(receive).emit(Op.RECEIVE, type, channel);
            }
            case Expr.TypeAssertion assertion -> {
                Value operand = value(assertion.operand());
                yield frame.at(assertion).emit(Op.TRY_ASSERT, type, operand);
            }
            case Expr index -> frame.places.lookUp((Place.MapEntry) frame.places.locate(index));
        };
    }
}
