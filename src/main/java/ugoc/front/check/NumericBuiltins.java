package ugoc.front.check;

import java.util.List;
import java.util.Map;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Rational;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/** Checks one call of {@code complex}, {@code real}, {@code imag}, {@code min} or {@code max}. */
final class NumericBuiltins {
    private static final Map<Type, Type> COMPLEX_OF = Map.of(
            BasicType.FLOAT32, BasicType.COMPLEX64,
            BasicType.FLOAT64, BasicType.COMPLEX128,
            BasicType.UNTYPED_FLOAT, BasicType.UNTYPED_COMPLEX);
    private static final Map<Type, Type> PART_OF = Map.of(
            BasicType.COMPLEX64, BasicType.FLOAT32,
            BasicType.COMPLEX128, BasicType.FLOAT64,
            BasicType.UNTYPED_COMPLEX, BasicType.UNTYPED_FLOAT);

    private final PackageCheck check;
    private final Expr.Call call;

    NumericBuiltins(PackageCheck check, Expr.Call call) {
        this.check = check;
        this.call = call;
    }

    Operand complex(Operand first, Operand second) {
        Operand real = asPart(first, second);
        Operand imaginary = asPart(second, first);
        if (real.isInvalid() || imaginary.isInvalid()) {
            return Operand.invalid(call);
        }
        if (!real.type().equals(imaginary.type())) {
            return check.report.invalid(
                    call, "invalid operation: %s (mismatched types %s and %s)", call, real.type(), imaginary.type());
        }
        Type type = COMPLEX_OF.get(real.type().underlying());
        if (type == null) {
            return check.report.invalid(
                    real.expr(), "invalid argument: arguments have type %s, expected floating-point", real.type());
        }
        return real.value() instanceof Constant.FloatValue(Rational a)
                        && imaginary.value() instanceof Constant.FloatValue(Rational b)
                ? Operand.constant(call, type, new Constant.ComplexValue(a, b))
                : Operand.value(call, type);
    }

    private Operand asPart(Operand part, Operand other) {
        if (!part.isUntyped() || !other.isUntyped()) {
            return check.untyped.convert(part, other.type());
        }
        if (!part.isConstant() || !other.isConstant()) {
            return check.untyped.convert(part, BasicType.FLOAT64);
        }
        Constant value = part.constant().representAs(BasicType.UNTYPED_FLOAT);
        return value == null ? part : Operand.constant(part.expr(), BasicType.UNTYPED_FLOAT, value);
    }

    Operand part(Operand written, boolean real) {
        Operand argument = Types.isNumeric(written.type())
                ? check.untyped.convert(
                        written, written.isConstant() ? BasicType.UNTYPED_COMPLEX : BasicType.COMPLEX128)
                : written;
        if (argument.isInvalid()) {
            return argument;
        }
        Type type = PART_OF.get(argument.type().underlying());
        if (type == null) {
            return check.report.invalid(
                    argument.expr(), "invalid argument: argument has type %s, expected complex type", argument.type());
        }
        return argument.value() instanceof Constant.ComplexValue value
                ? Operand.constant(call, type, new Constant.FloatValue(real ? value.real() : value.imaginary()))
                : Operand.value(call, type);
    }

    /** {@code min} or {@code max}: the argument that beats all others by the comparison. */
    Operand extreme(List<Operand> arguments, BinaryOperator beats) {
        Operand best = arguments.getFirst();
        for (Operand argument : arguments) {
            if (!Types.isBasic(argument.type(), BasicType::isOrdered)) {
                return check.report.invalid(argument.expr(), "invalid argument: %s cannot be ordered", argument);
            }
            List<Operand> matched = check.operators.match(best, argument);
            Operand next = matched.getLast();
            best = matched.getFirst();
            if (best.isInvalid() || next.isInvalid()) {
                return Operand.invalid(call);
            }
            if (!best.type().equals(next.type())) {
                String message = "invalid argument: mismatched types %s (previous argument) and %s (type of %s)";
                return check.report.invalid(next.expr(), message, best.type(), next.type(), next.expr());
            }
            if (!next.isConstant()
                    || (best.isConstant() && ConstantFolding.compare(beats, next.constant(), best.constant()))) {
                best = next;
            }
        }
        if (best.isConstant()) {
            return best;
        }
        Type type = Types.defaultType(best.type());
        arguments.forEach(argument -> check.untyped.convert(argument, type));
        return Operand.value(call, type);
    }
}
