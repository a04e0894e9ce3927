package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.syntax.ast.UnaryOperator;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Binary operators, and conditions as branches. */
final class OperatorLowering {
    private final Frame frame;

    OperatorLowering(Frame frame) {
        this.frame = frame;
    }

    Value binary(Expr.Binary binary) {
        Type type = frame.expressions.typeOf(binary);
        if (binary.operator().isLogical()) {
            return logical(binary, type);
        }
        if (binary.operator().isComparison()) {
            return frame.convert(comparison(binary), type);
        }
        if (Types.isString(type)) {
            return concatenation(binary, type);
        }
        Value left = frame.expressions.value(binary.left(), type);
        Value right = rightOperand(binary.operator(), binary.right(), type);
        frame.at(binary);
        return apply(binary.operator(), left, right);
    }

    Value rightOperand(BinaryOperator operator, Expr operand, Type leftType) {
        if (!operator.isShift()) {
            return frame.expressions.value(operand, leftType);
        }
        // A constant count may be written 2.0, or be too large for an int.
        Constant count = frame.checked.constantOf(operand);
        return count == null
                ? frame.expressions.value(operand)
                : frame.code.constant(BasicType.UINT, requireNonNull(count.representAs(BasicType.UINT)));
    }

    Value apply(BinaryOperator operator, Value left, Value right) {
        return frame.code.emit(Types.isString(left.type()) ? Op.CONCATENATE : op(operator), left.type(), left, right);
    }

    private static Op op(BinaryOperator operator) {
        return switch (operator) {
            case EQUAL -> Op.EQUAL;
            case NOT_EQUAL -> Op.NOT_EQUAL;
            case LESS -> Op.LESS;
            case LESS_EQUAL -> Op.LESS_EQUAL;
            case GREATER -> Op.GREATER;
            case GREATER_EQUAL -> Op.GREATER_EQUAL;
            case ADD -> Op.ADD;
            case SUBTRACT -> Op.SUBTRACT;
            case OR -> Op.OR;
            case XOR -> Op.XOR;
            case MULTIPLY -> Op.MULTIPLY;
            case DIVIDE -> Op.DIVIDE;
            case REMAINDER -> Op.REMAINDER;
            case SHIFT_LEFT -> Op.SHIFT_LEFT;
            case SHIFT_RIGHT -> Op.SHIFT_RIGHT;
            case AND -> Op.AND;
            case AND_NOT -> Op.AND_NOT;
            case LOGICAL_AND, LOGICAL_OR -> throw new IllegalArgumentException(operator + " is a branch");
        };
    }

    /** {@code a + b + c} makes one new string, not two. */
    private Value concatenation(Expr.Binary sum, Type type) {
        List<Expr> parts = new ArrayList<>();
        collectParts(sum, parts);
        // If all parts but one are empty, the result is that part itself, which therefore must own its bytes.
        boolean alwaysCopies = parts.stream()
                .anyMatch(part ->
                        frame.checked.constantOf(part) instanceof Constant.StringValue text && text.length() > 0);
        List<Value> values = new ArrayList<>(parts.size());
        for (Expr part : parts) {
            values.add(alwaysCopies ? frame.expressions.borrowed(part) : frame.expressions.value(part));
        }
        return frame.at(sum).emit(Op.CONCATENATE, type, Attribute.NONE, values);
    }

    private void collectParts(Expr expr, List<Expr> parts) {
        if (expr.unparen() instanceof Expr.Binary sum && !frame.meanings.isConstant(sum)) {
            collectParts(sum.left(), parts);
            collectParts(sum.right(), parts);
        } else {
            parts.add(expr);
        }
    }

    private Value comparison(Expr.Binary binary) {
        boolean nilFirst = frame.meanings.isNil(binary.left());
        Value left = frame.expressions.borrowed(nilFirst ? binary.right() : binary.left());
        return compare(op(binary.operator()), left, nilFirst ? binary.left() : binary.right(), binary);
    }

    /** Compares a value with a hoisted expression. One of the two is assignable to the other's type. */
    Value compare(Op op, Value left, Expr other, Node source) {
        Value right = frame.meanings.isNil(other) ? frame.code.zero(left.type()) : frame.expressions.borrowed(other);
        Type common = isWider(right.type(), left.type()) ? right.type() : left.type();
        return frame.at(source).emit(op, BasicType.BOOL, frame.convert(left, common), frame.convert(right, common));
    }

    /** Of two types that can be compared, whether the first holds values that the second does not. */
    private static boolean isWider(Type first, Type second) {
        if (first.underlying() instanceof InterfaceType wide) {
            return !(second.underlying() instanceof InterfaceType narrow)
                    || wide.methods().size() < narrow.methods().size();
        }
        return !Types.isInterface(second)
                && first.underlying() instanceof ChannelType channel
                && channel.direction() != ChannelType.Direction.BOTH;
    }

    private Value logical(Expr.Binary binary, Type type) {
        boolean isOr = binary.operator() == BinaryOperator.LOGICAL_OR;
        Builder code = frame.code;
        Value shortCircuit = code.constant(type, Constant.of(isOr));
        Block right = code.newBlock();
        Block done = code.newBlock();
        branch(binary.left(), isOr ? done : right, isOr ? right : done);
        List<Value> outcomes =
                new ArrayList<>(Collections.nCopies(done.predecessors().size(), shortCircuit));
        code.enter(right);
        outcomes.add(frame.expressions.evaluate(binary.right(), type));
        frame.fallInto(done);
        return code.emit(Op.PHI, type, Attribute.NONE, outcomes);
    }

    /** Ends the current block. A target that a constant rules out gets no predecessor from here. */
    void branch(Expr condition, Block whenTrue, Block whenFalse) {
        if (frame.checked.constantOf(condition) instanceof Constant.BoolValue(boolean holds)) {
            frame.code.jump(holds ? whenTrue : whenFalse);
            return;
        }
        switch (condition.unparen()) {
            case Expr.Unary not when not.operator() == UnaryOperator.NOT -> branch(not.operand(), whenFalse, whenTrue);
            case Expr.Binary binary
            when binary.operator().isLogical() -> {
                boolean isOr = binary.operator() == BinaryOperator.LOGICAL_OR;
                Block right = frame.code.newBlock();
                branch(binary.left(), isOr ? whenTrue : right, isOr ? right : whenFalse);
                if (!right.predecessors().isEmpty()) {
                    frame.code.enter(right);
                    branch(binary.right(), whenTrue, whenFalse);
                }
            }
            default -> frame.code.branch(frame.expressions.evaluate(condition), whenTrue, whenFalse);
        }
    }
}
