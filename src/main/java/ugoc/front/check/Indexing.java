package ugoc.front.check;

import java.math.BigInteger;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.Term;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;

/** Checks index and slice expressions. What looks like an index may also be a list of type arguments. */
final class Indexing {
    static final long UNKNOWN = -1;

    /** What indexing one type gives. Only a map has a key, and only arrays and constant strings a known length. */
    private record Element(Mode mode, Type type, @Nullable Type key, long length) {}

    private final PackageCheck check;

    Indexing(PackageCheck check) {
        this.check = check;
    }

    Operand index(Expr.Index index, Surroundings env) {
        Operand operand = check.expressions.evaluate(index.operand(), env);
        if (operand.mode() == Mode.TYPE) {
            return Operand.of(Mode.TYPE, index, check.types.instantiate(operand, index, env));
        }
        if (operand.isGenericFunction() && !(index.operand().unparen() instanceof Expr.Index)) {
            return check.generics.applyTypeArguments(operand, index, env);
        }
        operand = check.untyped.toDefault(check.expressions.requireValueOrType(operand));
        if (operand.isInvalid()) {
            return operand;
        }
        Element element = commonElement(operand);
        if (element == null) {
            return check.report.invalid(
                    index, check.advice.toIndex(operand), "invalid operation: cannot index %s", operand);
        }
        if (index.indices().size() > 1) {
            return check.report.invalid(index.indices().get(1), "invalid operation: more than one index");
        }
        Expr subscript = index.indices().getFirst();
        if (element.key() == null) {
            checkIndex(subscript, element.length(), env);
        } else {
            check.assignability.assign(check.expressions.value(subscript, env), element.key(), "map index");
        }
        return Operand.of(element.mode(), index, element.type());
    }

    /** The types of a type parameter must agree on their elements; the one that permits least decides the rest. */
    private static @Nullable Element commonElement(Operand operand) {
        if (!(operand.type() instanceof TypeParameter parameter)) {
            return elementOf(operand.type(), operand);
        }
        Element common = null;
        for (Term term : parameter.typeSet().specificTerms()) {
            Element next = elementOf(term.type(), operand);
            if (next == null
                    || (common != null
                            && !(common.type().equals(next.type()) && Objects.equals(common.key(), next.key())))) {
                return null;
            }
            if (common != null) {
                boolean shorter =
                        common.length() != UNKNOWN && (next.length() == UNKNOWN || common.length() < next.length());
                Mode mode = common.mode() == Mode.VALUE ? Mode.VALUE : next.mode();
                next = new Element(mode, next.type(), next.key(), shorter ? common.length() : next.length());
            }
            common = next;
        }
        return common;
    }

    private static @Nullable Element elementOf(Type type, Operand operand) {
        return switch (type.underlying()) {
            case BasicType basic
            when basic.isString() -> new Element(Mode.VALUE, BasicType.BYTE, null, stringLength(operand));
            case ArrayType(long length, Type element) ->
                new Element(operand.mode() == Mode.VARIABLE ? Mode.VARIABLE : Mode.VALUE, element, null, length);
            case PointerType(Type base)
            when base.underlying() instanceof ArrayType(long length, Type element) ->
                new Element(Mode.VARIABLE, element, null, length);
            case SliceType(Type element) -> new Element(Mode.VARIABLE, element, null, UNKNOWN);
            case MapType(Type key, Type element) -> new Element(Mode.MAP_INDEX, element, key, UNKNOWN);
            default -> null;
        };
    }

    private static long stringLength(Operand operand) {
        return operand.value() instanceof Constant.StringValue string ? string.length() : UNKNOWN;
    }

    Operand slice(Expr.Slice slice, Surroundings env) {
        Operand operand = check.untyped.toDefault(check.expressions.value(slice.operand(), env));
        if (operand.isInvalid()) {
            return operand;
        }
        Type type = operand.type();
        Type core = isBytesOrString(type) && type.coreType() == null ? BasicType.STRING : type.coreType();
        if (core instanceof ArrayType && operand.mode() != Mode.VARIABLE) {
            return check.report.invalid(
                    slice.operand(), "invalid operation: cannot slice unaddressable value %s", operand);
        }
        if (core instanceof PointerType(Type base) && base.underlying() instanceof ArrayType array) {
            core = array;
        }
        long length = UNKNOWN;
        switch (core) {
            case ArrayType array -> {
                length = array.length();
                type = new SliceType(array.element());
            }
            case BasicType basic
            when basic.isString() -> {
                if (slice.max() != null) {
                    return check.report.invalid(slice.max(), "invalid operation: 3-index slice of string");
                }
                length = stringLength(operand);
            }
            case SliceType _ -> {}
            case null, default -> {
                return check.report.invalid(slice.operand(), "cannot slice %s", operand);
            }
        }
        checkBounds(slice, length, env);
        return Operand.value(slice, type);
    }

    /** Whether the type is a string or {@code []byte}, or a type parameter with only such types. */
    static boolean isBytesOrString(Type type) {
        return Types.allUnderlying(type, each -> Types.isString(each) || each.equals(new SliceType(BasicType.BYTE)));
    }

    private void checkBounds(Expr.Slice slice, long length, Surroundings env) {
        long previous = 0;
        for (Expr bound : Stream.of(slice.low(), slice.high(), slice.max())
                .filter(Objects::nonNull)
                .toList()) {
            long value = checkIndex(bound, length == UNKNOWN || length == Long.MAX_VALUE ? UNKNOWN : length + 1, env);
            if (value != UNKNOWN && value < previous) {
                check.report.error(bound, "invalid slice indices: %s < %s", value, previous);
            }
            previous = Math.max(previous, value);
        }
    }

    /** Checks an index that must be below the limit, if that is known. Gives its value if it is a valid constant. */
    long checkIndex(Expr expr, long limit, Surroundings env) {
        BigInteger value =
                requireIndex(check.expressions.value(expr, env), "index").integer();
        if (value == null) {
            return UNKNOWN;
        }
        if (limit != UNKNOWN && value.longValue() >= limit) {
            check.report.error(expr, "invalid argument: index %s out of bounds [0:%s]", value, limit);
            return UNKNOWN;
        }
        return value.longValue();
    }

    /** An index, length or capacity: of any integer type, and if constant not negative. */
    Operand requireIndex(Operand written, String what) {
        Operand operand = requireInteger(written, what);
        BigInteger value = operand.integer();
        return value != null && value.signum() < 0
                ? check.report.invalid(operand.expr(), "invalid argument: %s %s must not be negative", what, operand)
                : operand;
    }

    Operand requireInteger(Operand written, String what) {
        Operand operand = check.untyped.convert(written, BasicType.INT);
        if (!operand.isInvalid() && !Types.isInteger(operand.type())) {
            return check.report.invalid(operand.expr(), "invalid argument: %s %s must be integer", what, operand);
        }
        return operand.isConstant() && operand.constant().representAs(BasicType.INT) == null
                ? check.report.invalid(operand.expr(), "invalid argument: %s %s overflows int", what, operand)
                : operand;
    }
}
