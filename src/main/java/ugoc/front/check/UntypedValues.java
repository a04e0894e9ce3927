package ugoc.front.check;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Rational;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/**
 * Gives untyped values the type that their context asks for.
 *
 * <p>Besides constants, comparisons and shifts such as {@code 1 << n} are untyped. Their type arrives from above, long
 * after their parts were recorded, so it is pushed back down the tree.
 */
final class UntypedValues {
    private final PackageCheck check;

    UntypedValues(PackageCheck check) {
        this.check = check;
    }

    Operand toDefault(Operand operand) {
        return convert(operand, Types.defaultType(operand.type()));
    }

    /** Converts an untyped operand implicitly, or reports that it cannot be. A typed one is left as it is. */
    Operand convert(Operand operand, Type target) {
        Operand converted = tryConvert(operand, target);
        if (converted != null) {
            return converted;
        }
        Type type = Types.isInterface(target) ? Types.defaultType(operand.type()) : target;
        return switch (lossIn(operand, type)) {
            case OVERFLOWS -> check.report.invalid(operand.expr(), "%s overflows %s", operand, type);
            case TRUNCATED -> check.report.invalid(operand.expr(), "%s truncated to %s", operand, type);
            case NONE -> check.report.invalid(operand.expr(), "cannot convert %s to type %s", operand, type);
        };
    }

    /** Why a number does not fit a numeric type. */
    enum Loss {
        NONE,
        OVERFLOWS,
        TRUNCATED
    }

    static Loss lossIn(Operand operand, Type target) {
        if (!operand.isConstant()
                || !Types.isNumeric(operand.type())
                || !(target.underlying() instanceof BasicType basic)
                || !basic.isNumeric()) {
            return Loss.NONE;
        }
        Rational real = operand.constant().asReal();
        boolean truncated = !basic.isComplex() && (real == null || (basic.isInteger() && !real.isInteger()));
        return truncated ? Loss.TRUNCATED : Loss.OVERFLOWS;
    }

    /** Null if the operand cannot have the type. Bound for an interface, anything but nil takes its default type. */
    @Nullable
    Operand tryConvert(Operand operand, Type target) {
        if (!(operand.type() instanceof BasicType source) || !source.isUntyped() || source.equals(target)) {
            return operand;
        }
        if (target.underlying().equals(BasicType.INVALID)) {
            return Operand.invalid(operand.expr());
        }
        Type type = target;
        if (operand.isNil()) {
            if (!Types.hasNil(target)) {
                return null;
            }
        } else if (target instanceof BasicType other && other.isUntyped()) {
            if (!source.isNumeric() || !other.isNumeric()) {
                return null;
            }
            type = source.kind().compareTo(other.kind()) > 0 ? source : other;
        } else {
            type = Types.isInterface(target) ? Types.defaultType(source) : target;
            if (!canHaveType(operand, type)) {
                return null;
            }
        }
        var converted = new Operand(operand.mode(), operand.expr(), type, represent(operand.value(), type));
        return settle(operand.expr(), type) ? converted : Operand.invalid(operand.expr());
    }

    /** Whether an untyped operand other than nil fits a type, or every type of a type parameter. */
    static boolean canHaveType(Operand operand, Type type) {
        if (operand.isConstant()) {
            return Types.isBasic(type, basic -> operand.constant().representAs(basic) != null);
        }
        return Types.isBoolean(operand.type()) ? Types.isBoolean(type) : Types.isNumeric(type);
    }

    private static @Nullable Constant represent(@Nullable Constant value, Type type) {
        return value != null && type.underlying() instanceof BasicType basic ? value.representAs(basic) : value;
    }

    /** Records the type for an untyped expression and the parts that share it. Returns false after an error. */
    private boolean settle(Expr expr, Type type) {
        Facts.Typed old = check.facts.expressions.get(expr);
        if (old == null || !Types.isUntyped(old.type())) {
            return true;
        }
        check.facts.expressions.put(expr, new Facts.Typed(old.mode(), type, represent(old.value(), type)));
        return switch (expr) {
            case Expr.Paren paren -> settle(paren.inner(), type);
            case Expr _ when old.mode() == Mode.CONSTANT -> true;
            case Expr.Unary unary -> settlePart(unary.operand(), type);
            case Expr.Binary binary when binary.operator().isComparison() -> true;
            case Expr.Binary binary when binary.operator().isShift() -> settleShifted(binary.left(), type);
            case Expr.Binary binary ->
                settlePart(binary.left(), type) && settlePart(binary.right(), type) && hasDivisor(binary, type);
            default -> true;
        };
    }

    private boolean hasDivisor(Expr.Binary binary, Type type) {
        Constant divisor = Objects.requireNonNull(check.facts.expressions.get(binary.right()))
                .value();
        if (binary.operator() == BinaryOperator.DIVIDE
                && Types.isInteger(type)
                && divisor != null
                && ConstantFolding.isZero(divisor)) {
            check.report.error(binary.right(), "invalid operation: division by zero");
            return false;
        }
        return true;
    }

    private boolean settleShifted(Expr shifted, Type type) {
        if (!Types.isUntyped(type) && !Types.isInteger(type)) {
            check.report.error(
                    shifted, "invalid operation: shifted operand %s (type %s) must be integer", shifted, type);
            return false;
        }
        return settlePart(shifted, type);
    }

    private boolean settlePart(Expr part, Type type) {
        Facts.Typed typed = Objects.requireNonNull(check.facts.expressions.get(part));
        return !convert(new Operand(typed.mode(), part, typed.type(), typed.value()), type)
                .isInvalid();
    }
}
