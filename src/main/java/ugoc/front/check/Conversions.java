package ugoc.front.check;

import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Node;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Lazy;
import ugoc.front.types.MapType;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;
import ugoc.front.types.UnionType;

/** Checks explicit conversions, {@code T(x)}. */
final class Conversions {
    private final PackageCheck check;

    Conversions(PackageCheck check) {
        this.check = check;
    }

    static boolean isConstantType(Type type) {
        return type.underlying() instanceof BasicType basic
                && (basic.isBoolean() || basic.isNumeric() || basic.isString());
    }

    Operand evaluate(Expr.Call call, Type target, Surroundings env) {
        if (call.arguments().size() != 1) {
            return call.arguments().isEmpty()
                    ? check.report.invalid(
                            call, check.advice.toMake(target), "missing argument in conversion to %s", target)
                    : check.report.invalid(
                            call.arguments().getLast(),
                            check.advice.toMake(target),
                            "too many arguments in conversion to %s",
                            target);
        }
        Operand value = check.expressions.value(call.arguments().getFirst(), env);
        if (value.isInvalid() || target.underlying().equals(BasicType.INVALID)) {
            return Operand.invalid(call);
        }
        if (call.spread()) {
            return check.report.invalid(value.expr(), "invalid use of ... in conversion to %s", target);
        }
        check.types.requireValueType(call.callee(), target);
        if (value.isConstant() && isConstantType(target)) {
            Constant converted = convertConstant(value, (BasicType) target.underlying());
            return converted == null ? refuse(value, target) : Operand.constant(call, target, converted);
        }
        if (value.isConstant()
                && target instanceof TypeParameter parameter
                && !Assignability.holdsForAll(parameter, each -> isConstantConvertible(value, each))) {
            return refuse(value, target);
        }
        Operand typed = withType(value, target);
        if (typed.isInvalid()) {
            return typed;
        }
        return isConvertible(typed.type(), target, call) ? Operand.value(call, target) : refuse(value, target);
    }

    private boolean isConstantConvertible(Operand value, Type target) {
        return isConstantType(target)
                ? convertConstant(value, (BasicType) target.underlying()) != null
                : isConvertible(Types.defaultType(value.type()), target, value.expr());
    }

    /** An untyped value takes the target type if it can, as in {@code uint8(1 << n)}; else it keeps to its default. */
    private Operand withType(Operand value, Type target) {
        Operand converted = check.untyped.tryConvert(value, target);
        if (converted == null && !value.isConstant() && Types.isNumeric(value.type()) && Types.isString(target)) {
            return check.report.invalid(
                    value.expr(), "invalid operation: shifted operand in %s must be integer", value.expr());
        }
        return converted != null ? converted : check.untyped.toDefault(value);
    }

    private static @Nullable Constant convertConstant(Operand value, BasicType target) {
        BigInteger integer = value.integer();
        if (integer != null && Types.isInteger(value.type()) && target.isString()) {
            int codePoint = integer.bitLength() < Integer.SIZE ? integer.intValue() : -1;
            boolean valid =
                    Character.isValidCodePoint(codePoint) && Character.getType(codePoint) != Character.SURROGATE;
            return Constant.StringValue.ofText(Character.toString(valid ? codePoint : 0xFFFD));
        }
        return value.constant().representAs(target);
    }

    private Operand refuse(Operand value, Type target) {
        String reason = Types.isInterface(target)
                ? ": " + check.implementations.whyNotImplements(Types.defaultType(value.type()), target)
                : switch (UntypedValues.lossIn(value, target)) {
                    case OVERFLOWS -> " (overflows)";
                    case TRUNCATED -> " (truncated)";
                    case NONE -> "";
                };
        return check.report.invalid(
                value.expr(),
                Types.isNumeric(value.type()) && Types.isNumeric(target)
                        ? Optional.empty()
                        : check.advice.toGet(target, value),
                "cannot convert %s to type %s%s",
                value,
                target,
                reason);
    }

    private boolean isConvertible(Type source, Type target, Node where) {
        if (check.assignability.isAssignable(source, target)) {
            return true;
        }
        if (source instanceof TypeParameter parameter) {
            return Assignability.holdsForAll(parameter, each -> isConvertible(each, target, where));
        }
        if (target instanceof TypeParameter parameter) {
            return Assignability.holdsForAll(parameter, each -> isConvertible(source, each, where));
        }
        Type from = source.underlying();
        Type to = target.underlying();
        if (from instanceof SliceType(Type element) && isArrayOrPointerToArrayOf(to, element)) {
            boolean pointer = to instanceof PointerType;
            check.requireVersion(
                    where, pointer ? 17 : 20, "conversion of slice to array" + (pointer ? " pointer" : ""));
            return true;
        }
        return areSameButForTags(from, to)
                || (source instanceof PointerType(Type a)
                        && target instanceof PointerType(Type b)
                        && areSameButForTags(a.underlying(), b.underlying()))
                || (isReal(from) && isReal(to))
                || (Types.isComplex(from) && Types.isComplex(to))
                || (Types.isString(to) && (Types.isInteger(from) || isBytesOrRunes(from)))
                || (Types.isString(from) && isBytesOrRunes(to))
                || (to.equals(BasicType.UNSAFE_POINTER) && isAddress(from))
                || (from.equals(BasicType.UNSAFE_POINTER) && isAddress(to));
    }

    private static boolean isArrayOrPointerToArrayOf(Type type, Type element) {
        Type array = type instanceof PointerType(Type base) ? base.underlying() : type;
        return array instanceof ArrayType(var _, Type own) && own.equals(element);
    }

    private static boolean isReal(Type type) {
        return Types.isInteger(type) || Types.isFloat(type);
    }

    private static boolean isAddress(Type type) {
        return type instanceof PointerType || type.equals(BasicType.UINTPTR);
    }

    static boolean isBytesOrRunes(Type type) {
        return type instanceof SliceType(Type element)
                && (element.underlying().equals(BasicType.BYTE)
                        || element.underlying().equals(BasicType.RUNE));
    }

    private static boolean areSameButForTags(Type left, Type right) {
        return left.equals(right)
                || (left.getClass() == right.getClass() && withoutTags(left).equals(withoutTags(right)));
    }

    private static Type withoutTags(Type type) {
        return switch (type) {
            case PointerType(Type element) -> new PointerType(withoutTags(element));
            case SliceType(Type element) -> new SliceType(withoutTags(element));
            case ArrayType(long length, Type element) -> new ArrayType(length, withoutTags(element));
            case ChannelType(var direction, Type element) -> new ChannelType(direction, withoutTags(element));
            case MapType(Type key, Type element) -> new MapType(withoutTags(key), withoutTags(element));
            case Signature signature -> withoutTags(signature);
            case StructType struct ->
                new StructType(struct.fields().stream()
                        .map(field -> new Field(
                                field.name(),
                                field.packagePath(),
                                withoutTags(field.type()),
                                field.embedded(),
                                Constant.StringValue.EMPTY))
                        .toList());
            case InterfaceType iface ->
                new InterfaceType(
                        iface.declaredMethods().stream()
                                .map(method -> new FunctionSymbol(
                                        method.name(),
                                        method.goPackage(),
                                        method.position(),
                                        Lazy.of(withoutTags(method.signature()))))
                                .toList(),
                        iface.embedded());
            case BasicType _, NamedType _, TypeParameter _, TupleType _, UnionType _ -> type;
        };
    }

    private static Signature withoutTags(Signature signature) {
        return new Signature(
                signature.parameters().stream().map(Conversions::withoutTags).toList(),
                signature.results().stream().map(Conversions::withoutTags).toList(),
                signature.variadic());
    }
}
