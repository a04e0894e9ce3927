package ugoc.front.check;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.Diagnostic;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Rational;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** Checks unary and binary operations, and folds those on constants. */
final class Operators {
    /** The spec lets a compiler limit integer constants, as long as it allows 256 bits. */
    private static final int INTEGER_BITS = 512;

    /** Enough to write the smallest float64 as {@code 1.0 / (1 << n)}. */
    private static final int LARGEST_SHIFT = 1074;

    /** A few lines that keep doubling a string must not exhaust the compiler's memory. */
    private static final int LONGEST_STRING = 1 << 27;

    private final PackageCheck check;

    Operators(PackageCheck check) {
        this.check = check;
    }

    Operand unary(Expr.Unary unary, Surroundings env) {
        Operand operand = check.expressions.value(unary.operand(), env);
        if (operand.isInvalid()) {
            return operand;
        }
        return switch (unary.operator()) {
            case ADDRESS -> address(unary, operand);
            case RECEIVE -> Operand.of(Mode.COMMA_OK, unary, channelElement(operand, ChannelType.Direction.RECEIVE));
            case TILDE ->
                check.report.invalid(
                        unary, "cannot use ~ outside of interface or type constraint (use ^ for bitwise complement)");
            case PLUS -> arithmetic(unary, operand, BasicType::isNumeric, value -> value);
            case NEGATE -> arithmetic(unary, operand, BasicType::isNumeric, ConstantFolding::negate);
            case NOT -> arithmetic(unary, operand, BasicType::isBoolean, ConstantFolding::negate);
            case COMPLEMENT ->
                arithmetic(
                        unary,
                        operand,
                        BasicType::isInteger,
                        value -> ConstantFolding.complement(Objects.requireNonNull(value.asInteger()), (BasicType)
                                operand.type().underlying()));
        };
    }

    private Operand address(Expr.Unary unary, Operand operand) {
        return operand.mode() == Mode.VARIABLE || unary.operand().unparen() instanceof Expr.CompositeLiteral
                ? Operand.value(unary, new PointerType(operand.type()))
                : check.report.invalid(unary.operand(), "invalid operation: cannot take address of %s", operand);
    }

    private Operand arithmetic(
            Expr.Unary unary, Operand operand, Predicate<BasicType> defined, Function<Constant, Constant> fold) {
        if (!Types.isBasic(operand.type(), defined)) {
            return undefined(unary.operator().symbol(), operand, Optional.empty());
        }
        return operand.isConstant()
                ? checkedConstant(unary, operand.type(), fold.apply(operand.constant()))
                : Operand.value(unary, operand.type());
    }

    /** The element type of a channel that is sent to or received from; invalid if it cannot be. */
    Type channelElement(Operand channel, ChannelType.Direction use) {
        boolean sends = use == ChannelType.Direction.SEND;
        String fault = "non-channel";
        if (channel.type().coreType() instanceof ChannelType(var direction, Type element)) {
            if (direction == ChannelType.Direction.BOTH || direction == use) {
                return element;
            }
            fault = sends ? "receive-only channel" : "send-only channel";
        }
        return check.report.invalidType(
                channel.expr(),
                "invalid operation: cannot %s %s %s",
                sends ? "send to" : "receive from",
                fault,
                channel);
    }

    Operand binary(Expr.Binary binary, Surroundings env) {
        Operand left = check.expressions.value(binary.left(), env);
        Operand right = check.expressions.value(binary.right(), env);
        Operand result = binary(binary, binary.operator(), left, right);
        if (result.value() instanceof Constant.StringValue) {
            // Keeping every prefix of "a" + "b" + ... would take quadratic space.
            check.facts.expressions.remove(binary.left());
        }
        return result;
    }

    /** Applies an operator to evaluated operands. The node is a binary expression, or a statement that implies one. */
    Operand binary(Node node, BinaryOperator operator, Operand first, Operand second) {
        Expr expr = node instanceof Expr whole ? whole : first.expr();
        if (first.isInvalid() || second.isInvalid()) {
            return Operand.invalid(expr);
        }
        if (operator.isShift()) {
            return shift(expr, operator, first, second);
        }
        List<Operand> matched = match(first, second);
        Operand left = matched.getFirst();
        Operand right = matched.getLast();
        if (left.isInvalid() || right.isInvalid()) {
            return Operand.invalid(expr);
        }
        boolean compatible = operator.isComparison()
                ? check.assignability.isAssignable(left.type(), right.type())
                        || check.assignability.isAssignable(right.type(), left.type())
                : left.type().equals(right.type());
        if (!compatible) {
            return mismatch(node, operator, first, second);
        }
        return operator.isComparison()
                ? comparison(expr, operator, left, right)
                : arithmetic(expr, operator, left, right);
    }

    /** Gives an untyped operand the type of the other one, if it is of a kind that could have that type. */
    List<Operand> match(Operand left, Operand right) {
        if (!(left.isUntyped() || right.isUntyped()) || !areSameKind(left, right)) {
            return List.of(left, right);
        }
        Operand converted = check.untyped.convert(left, right.type());
        return List.of(converted, converted.isInvalid() ? converted : check.untyped.convert(right, converted.type()));
    }

    private static boolean areSameKind(Operand left, Operand right) {
        if (left.isNil() || right.isNil()) {
            return Types.hasNil(left.type()) || Types.hasNil(right.type());
        }
        Predicate<Predicate<Type>> both = test -> test.test(left.type()) && test.test(right.type());
        return both.test(Types::isNumeric)
                || both.test(Types::isString)
                || both.test(Types::isBoolean)
                || Types.isInterface(left.type())
                || Types.isInterface(right.type());
    }

    private Operand mismatch(Node node, BinaryOperator operator, Operand left, Operand right) {
        String types = check.report.format("mismatched types %s and %s", left.type(), right.type());
        Diagnostic diagnostic =
                switch (node) {
                    case Expr.Binary _ -> check.report.at(node, "invalid operation: %s (%s)", node, types);
                    case Expr _ -> check.report.at(node, "invalid case %s in switch (%s)", node, types);
                    default ->
                        check.report.at(
                                node,
                                "invalid operation: %s %s= %s (%s)",
                                left.expr(),
                                operator.symbol(),
                                right.expr(),
                                types);
                };
        check.report.add(diagnostic, check.advice.toMatch(left, right));
        return Operand.invalid(left.expr());
    }

    private Operand arithmetic(Expr expr, BinaryOperator operator, Operand left, Operand right) {
        if (!Types.isBasic(left.type(), basic -> isDefinedOn(operator, basic))) {
            return undefined(operator.symbol(), left, check.advice.toApply(operator, left));
        }
        boolean divides = operator == BinaryOperator.DIVIDE || operator == BinaryOperator.REMAINDER;
        if (divides
                && (left.isConstant() || Types.isInteger(left.type()))
                && right.isConstant()
                && ConstantFolding.isZero(right.constant())) {
            return check.report.invalid(right.expr(), "invalid operation: division by zero");
        }
        return left.isConstant() && right.isConstant()
                ? checkedConstant(
                        expr, left.type(), ConstantFolding.binary(operator, left.constant(), right.constant()))
                : Operand.value(expr, left.type());
    }

    private static boolean isDefinedOn(BinaryOperator operator, BasicType type) {
        return switch (operator) {
            case ADD -> type.isNumeric() || type.isString();
            case SUBTRACT, MULTIPLY, DIVIDE -> type.isNumeric();
            case LOGICAL_AND, LOGICAL_OR -> type.isBoolean();
            default -> type.isInteger();
        };
    }

    private Operand undefined(String operator, Operand operand, Optional<String> help) {
        return check.report.invalid(
                operand.expr(), help, "invalid operation: operator %s not defined on %s", operator, operand);
    }

    private Operand comparison(Expr expr, BinaryOperator operator, Operand left, Operand right) {
        for (Operand operand : List.of(left, right)) {
            String fault = whyIncomparable(operator, operand.type(), left.isNil() != right.isNil());
            if (fault != null) {
                String message =
                        expr instanceof Expr.Binary ? "invalid operation: %s (%s)" : "invalid case %s in switch (%s)";
                return check.report.invalid(expr instanceof Expr.Binary ? operand.expr() : expr, message, expr, fault);
            }
        }
        if (left.isConstant() && right.isConstant()) {
            boolean result = ConstantFolding.compare(operator, left.constant(), right.constant());
            return Operand.constant(expr, BasicType.UNTYPED_BOOL, Constant.of(result));
        }
        // The result says nothing about the operands, so this is their last chance to get a type.
        check.untyped.toDefault(left);
        check.untyped.toDefault(right);
        return Operand.value(expr, BasicType.UNTYPED_BOOL);
    }

    private @Nullable String whyIncomparable(BinaryOperator operator, Type type, boolean withNil) {
        boolean equality = operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL;
        if (equality ? withNil || Types.isComparable(type) : Types.isBasic(type, BasicType::isOrdered)) {
            return null;
        }
        return switch (type.underlying()) {
            case TypeParameter _ when equality -> "incomparable types in type set";
            case TypeParameter _ ->
                check.report.format("type parameter %s cannot use operator %s", type, operator.symbol());
            case SliceType _, MapType _, Signature _
            when equality -> Reporter.kindOf(type) + " can only be compared to nil";
            case ArrayType _ when equality -> check.report.format("%s cannot be compared", type);
            case StructType struct
            when equality ->
                check.report.format(
                        "struct containing %s cannot be compared",
                        Types.components(struct).stream()
                                .filter(each -> !Types.isComparable(each))
                                .findFirst()
                                .orElseThrow());
            default -> "operator " + operator.symbol() + " not defined on " + Reporter.kindOf(type);
        };
    }

    private Operand shift(Expr expr, BinaryOperator operator, Operand left, Operand writtenCount) {
        BigInteger value = left.integer();
        if (!Types.isInteger(left.type()) && !(left.isUntyped() && (value != null || isUntypedShift(left)))) {
            return check.report.invalid(left.expr(), "invalid operation: shifted operand %s must be integer", left);
        }
        Operand count = shiftCount(writtenCount);
        BigInteger distance = count.integer();
        if (count.isInvalid()) {
            return count;
        }
        if (value == null || distance == null) {
            // Spec: an untyped constant "is first implicitly converted to the type it would assume if the shift
            // expression were replaced by its left operand alone". So the result stays untyped for now.
            return Operand.value(expr, left.type());
        }
        if (distance.compareTo(BigInteger.valueOf(LARGEST_SHIFT)) > 0) {
            return check.report.invalid(count.expr(), "invalid operation: invalid shift count %s", writtenCount);
        }
        int signed = operator == BinaryOperator.SHIFT_LEFT ? distance.intValue() : -distance.intValue();
        Type type = Types.isInteger(left.type()) ? left.type() : BasicType.UNTYPED_INT;
        return checkedConstant(expr, type, new Constant.IntegerValue(value.shiftLeft(signed)));
    }

    /** Whether such a value is an integer is settled when it gets its type. */
    private static boolean isUntypedShift(Operand operand) {
        return !operand.isConstant() && Types.isNumeric(operand.type());
    }

    private Operand shiftCount(Operand count) {
        BigInteger value = count.integer();
        if (value != null && value.signum() < 0) {
            return check.report.invalid(count.expr(), "invalid operation: negative shift count %s", count);
        }
        if (count.isUntyped()) {
            return check.untyped.convert(count, BasicType.UINT);
        }
        if (value == null && !Types.isInteger(count.type())) {
            return check.report.invalid(count.expr(), "invalid operation: shift count %s must be integer", count);
        }
        if (!count.isConstant() && !Types.isUnsigned(count.type())) {
            check.requireVersion(count.expr(), 13, "signed shift count");
        }
        return count;
    }

    /** The result of a constant operation, which must fit its type or, if untyped, the compiler's limits. */
    Operand checkedConstant(Expr expr, Type type, Constant value) {
        boolean tooLarge =
                switch (value) {
                    case Constant.IntegerValue(BigInteger integer) ->
                        integer.abs().bitLength() > INTEGER_BITS;
                    case Constant.FloatValue(Rational real) -> isTooLarge(real);
                    case Constant.ComplexValue(Rational real, Rational imaginary) ->
                        isTooLarge(real) || isTooLarge(imaginary);
                    case Constant.StringValue string -> string.length() > LONGEST_STRING;
                    case Constant.BoolValue _ -> false;
                };
        if (tooLarge) {
            return check.report.invalid(expr, "constant overflow in %s", expr);
        }
        Constant represented = value.representAs((BasicType) type.underlying());
        return represented == null
                ? check.report.invalid(expr, "%s overflows %s", Operand.constant(expr, type, value), type)
                : Operand.constant(expr, type, represented);
    }

    private static boolean isTooLarge(Rational value) {
        return value.magnitude() > NumberLiterals.LARGEST_MAGNITUDE;
    }
}
