package ugoc.front.check;

import java.util.Locale;
import java.util.Optional;
import ugoc.front.syntax.ast.BinaryOperator;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Builtin;
import ugoc.front.types.Constant;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.front.types.Universe;

/** Guesses what was meant where a value has the wrong type or is used in the wrong way. It decides nothing. */
final class Advice {
    private final PackageCheck check;

    Advice(PackageCheck check) {
        this.check = check;
    }

    /** For a value that cannot be assigned or converted to the type. */
    Optional<String> toGet(Type target, Operand value) {
        Type source = Types.defaultType(value.type());
        Expr expr = value.expr();
        if (value.isNil()) {
            return Types.isString(target) ? say("a string is never nil; the empty one is \"\"") : Optional.empty();
        }
        if (Types.isNumeric(source) && Types.isNumeric(target)) {
            return value.isUntyped() ? Optional.empty() : say("convert it with %s(%s)", target, expr);
        }
        if (Types.isString(source) || Types.isString(target)) {
            Optional<String> advice = Types.isString(target) ? toText(value, source, target) : fromText(value, target);
            if (advice.isPresent()) {
                return advice;
            }
        }
        boolean hasAddress = value.mode() == Mode.VARIABLE || expr instanceof Expr.CompositeLiteral;
        if (hasAddress && fits(new PointerType(source), target)) {
            return say("a pointer would do: &%s", expr);
        }
        return switch (source.underlying()) {
            case PointerType(Type base) when fits(base, target) -> say("the value it points to would do: *%s", expr);
            case Signature function when fits(function.resultType(), target) -> call(value);
            case InterfaceType _
            when check.implementations.isImplementedBy(source, target) ->
                say("take the value out of the interface with %s.(%s)", expr, target);
            case SliceType(Type element)
            when target.underlying() instanceof SliceType(Type wanted) && fits(element, wanted) ->
                say("the elements are stored differently; copy them to a new %s in a loop", target);
            default -> Optional.empty();
        };
    }

    private Optional<String> toText(Operand value, Type source, Type target) {
        // A byte or a rune is most likely a character, and any other integer a number.
        boolean isCharacter = source.equals(BasicType.BYTE) || source.equals(BasicType.RUNE);
        if (isCharacter || isText(source)) {
            return say("convert it with %s(%s)", target, value.expr());
        }
        if (source.equals(Universe.ERROR)) {
            return say("its message is %s.Error()", value.expr());
        }
        return Types.isNumeric(source) || Types.isBoolean(source)
                ? say("write it as text with fmt.Sprint(%s)", value.expr())
                : Optional.empty();
    }

    private Optional<String> fromText(Operand value, Type target) {
        if (isText(target)) {
            return say("convert it with %s(%s)", target, value.expr());
        }
        if (target.equals(Universe.ERROR)) {
            return say("make an error of it with errors.New(%s)", value.expr());
        }
        if (target.equals(BasicType.BYTE) || target.equals(BasicType.RUNE)) {
            return value.value() instanceof Constant.StringValue text
                            && text.text().codePoints().count() == 1
                    ? say("a character goes between single quotes")
                    : Optional.empty();
        }
        if (Types.isInteger(target)) {
            return say("read a number from text with strconv.Atoi");
        }
        return Types.isFloat(target) ? say("read a number from text with strconv.ParseFloat") : Optional.empty();
    }

    /** For two operands that have different types. */
    Optional<String> toMatch(Operand left, Operand right) {
        if (Types.isNumeric(left.type()) && Types.isNumeric(right.type())) {
            return say(
                    "Go never converts numbers by itself: write %s(%s) or %s(%s)",
                    left.type(), right.expr(), right.type(), left.expr());
        }
        Type leftType = Types.defaultType(left.type());
        Type rightType = Types.defaultType(right.type());
        // Beside a number, text is what was wanted, unless it stands for one character.
        boolean keepsLeft = Types.isString(leftType)
                || right.isNil()
                || (right.isConstant() && (leftType.equals(BasicType.BYTE) || leftType.equals(BasicType.RUNE)));
        Optional<String> changeLeft = right.isNil() ? Optional.empty() : toGet(rightType, left);
        Optional<String> changeRight = left.isNil() ? Optional.empty() : toGet(leftType, right);
        return keepsLeft ? changeRight.or(() -> changeLeft) : changeLeft.or(() -> changeRight);
    }

    /** For an operator that the operand's type does not have. */
    Optional<String> toApply(BinaryOperator operator, Operand operand) {
        if (Types.isFloat(operand.type()) && operator == BinaryOperator.REMAINDER) {
            return say("use math.Mod for floating-point numbers");
        }
        if (Types.isFloat(operand.type()) && operator == BinaryOperator.XOR) {
            return say("^ is exclusive or; a power is math.Pow");
        }
        return operand.type().underlying() instanceof SliceType && operator == BinaryOperator.ADD
                ? say("join slices with append(first, second...)")
                : Optional.empty();
    }

    /** For a field or method that the operand does not have. */
    Optional<String> toSelect(Operand operand, String name) {
        Type type = operand.type().underlying();
        Expr expr = operand.expr();
        boolean isCollection = type instanceof SliceType || type instanceof ArrayType || type instanceof MapType;
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "len", "length", "size", "count" ->
                isCollection || Types.isString(type) ? say("write len(%s)", expr) : toAssert(operand);
            case "append", "push", "add" ->
                type instanceof SliceType ? say("write %s = append(%s, value)", expr, expr) : toAssert(operand);
            default -> toAssert(operand);
        };
    }

    private Optional<String> toAssert(Operand operand) {
        return operand.type().equals(Universe.ANY) && operand.mode() != Mode.TYPE
                ? say("first take the value out of the interface, with %s.(Type)", operand.expr())
                : Optional.empty();
    }

    /** For an operand that has no elements. */
    Optional<String> toIndex(Operand operand) {
        return operand.type().underlying() instanceof PointerType(Type base)
                        && (base.underlying() instanceof SliceType || base.underlying() instanceof MapType)
                ? say("follow the pointer first: (*%s)", operand.expr())
                : toAssert(operand);
    }

    /** For an operand that is no variable. */
    Optional<String> toAssign(Operand target) {
        if (target.isConstant() && target.expr() instanceof Expr.Name name) {
            return say("%s is a constant; declare it with var to change it", name);
        }
        Facts.Typed whole =
                target.expr() instanceof Expr.Index index ? check.facts.expressions.get(index.operand()) : null;
        return whole != null && Types.isString(whole.type())
                ? say("a string never changes; make a []byte of it, and change that")
                : Optional.empty();
    }

    /** For a value that stands alone as a statement. */
    Optional<String> toUse(Operand operand) {
        if (operand.expr() instanceof Expr.Call call
                && check.identifiers.builtinOf(call.callee()) == Builtin.Kind.APPEND) {
            return say(
                    "append returns the longer slice: write %s = %s",
                    call.arguments().getFirst(), call);
        }
        if (operand.expr() instanceof Expr.Binary binary && binary.operator() == BinaryOperator.EQUAL) {
            return say("write = to assign");
        }
        return operand.type().underlying() instanceof Signature ? call(operand) : Optional.empty();
    }

    /** For a condition that is not a boolean. */
    Optional<String> toTest(Operand condition) {
        Type type = condition.type();
        Expr expr = condition.expr();
        if (type.underlying() instanceof Signature) {
            return call(condition);
        }
        if (type.underlying() instanceof SliceType || type.underlying() instanceof MapType || Types.isString(type)) {
            return say("write the comparison out: len(%s) > 0", expr);
        }
        return Types.isNumeric(type) || Types.hasNil(type)
                ? say("write the comparison out: %s != %s", expr, Types.isNumeric(type) ? "0" : "nil")
                : Optional.empty();
    }

    /** For a type that stands where a value must, or is called like a constructor. */
    Optional<String> toMake(Type type) {
        return switch (type.underlying()) {
            case StructType _, ArrayType _, SliceType _, MapType _ -> say("a value of the type is %s{...}", type);
            default -> Optional.empty();
        };
    }

    private Optional<String> call(Operand function) {
        boolean takesNone =
                ((Signature) function.type().underlying()).parameters().isEmpty();
        return say("to call it, write %s(%s)", function.expr(), takesNone ? "" : "...");
    }

    private boolean fits(Type source, Type target) {
        return check.assignability.isAssignable(source, target);
    }

    private static boolean isText(Type type) {
        return Types.isString(type) || Conversions.isBytesOrRunes(type.underlying());
    }

    private Optional<String> say(String advice, Object... arguments) {
        return Optional.of(check.report.format(advice, arguments));
    }
}
