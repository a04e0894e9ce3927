package ugoc.front.check;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Signature;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;

/**
 * An expression that has been evaluated, as far as that can be done before it runs.
 *
 * @param expr where to report errors; the values of one call all have that call
 * @param value present exactly if the mode is {@link Mode#CONSTANT}
 */
record Operand(Mode mode, Expr expr, Type type, @Nullable Constant value) {
    static Operand invalid(Expr expr) {
        return new Operand(Mode.INVALID, expr, BasicType.INVALID, null);
    }

    static Operand of(Mode mode, Expr expr, Type type) {
        return type.equals(BasicType.INVALID) ? invalid(expr) : new Operand(mode, expr, type, null);
    }

    static Operand value(Expr expr, Type type) {
        return of(Mode.VALUE, expr, type);
    }

    static Operand constant(Expr expr, Type type, Constant value) {
        return type.equals(BasicType.INVALID) ? invalid(expr) : new Operand(Mode.CONSTANT, expr, type, value);
    }

    static Operand noValue(Expr expr) {
        return of(Mode.NO_VALUE, expr, TupleType.EMPTY);
    }

    boolean isInvalid() {
        return mode == Mode.INVALID;
    }

    boolean isConstant() {
        return mode == Mode.CONSTANT;
    }

    boolean isNil() {
        return mode == Mode.NIL;
    }

    boolean isUntyped() {
        return Types.isUntyped(type);
    }

    boolean isGenericFunction() {
        return type instanceof Signature signature && signature.isGeneric();
    }

    Constant constant() {
        return Objects.requireNonNull(value);
    }

    /** The value if this is a constant whole number; otherwise null. */
    @Nullable
    BigInteger integer() {
        return value == null ? null : value.asInteger();
    }

    Operand at(Expr other) {
        return new Operand(mode, other, type, value);
    }
}
