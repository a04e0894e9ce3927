package ugoc.middle.expand;

import java.math.BigInteger;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Go's arithmetic where it differs from the machine's: division, shifts and complex numbers. */
final class Arithmetic {
    private final ScalarBuilder code;
    private final ExpandedValues operands;

    Arithmetic(ScalarBuilder code, ExpandedValues operands) {
        this.code = code;
        this.operands = operands;
    }

    List<Value> expand(Value value) {
        var type = (BasicType) value.type().underlying();
        if (type.isComplex()) {
            return complex(value);
        }
        Op op = value.op();
        Value x = operands.scalar(value, 0);
        if (value.operands().size() == 1) {
            return List.of(code.emit(op, x.type(), x));
        }
        Value y = operands.scalar(value, 1);
        return List.of(
                switch (op) {
                    case DIVIDE, REMAINDER -> type.isInteger() ? divide(op, type, x, y) : code.binary(op, x, y);
                    case SHIFT_LEFT, SHIFT_RIGHT -> shift(op, type.canonical(), x, y);
                    case AND_NOT -> code.binary(Op.AND, x, code.emit(Op.COMPLEMENT, y.type(), y));
                    default -> code.binary(op, x, y);
                });
    }

    private Value divide(Op op, BasicType type, Value x, Value y) {
        BigInteger known = y.integerValue();
        if (known != null && known.signum() > 0) {
            return code.binary(op, x, y);
        }
        code.require(code.isNotZero(y), () -> code.panic(RuntimeFunction.PANIC_DIVIDE));
        if (type.isUnsigned()) {
            return code.binary(op, x, y);
        }
        // The most negative number divided by -1 wraps around in Go, and traps in the machine.
        return code.rarely(
                        code.compare(Op.EQUAL, y, code.integer(y.type(), -1)),
                        () -> List.of(op == Op.DIVIDE ? code.emit(Op.NEGATE, x.type(), x) : code.zero(x.type())),
                        () -> List.of(code.binary(op, x, y)))
                .getFirst();
    }

    /** A count of the width or more shifts every bit out. The machine would take it modulo the width. */
    private Value shift(Op op, BasicType type, Value x, Value count) {
        int width = 8 * type.size();
        BigInteger known = count.integerValue();
        if (known != null && known.signum() >= 0 && known.compareTo(BigInteger.valueOf(width)) < 0) {
            return code.binary(op, x, code.integer(type, known.longValue()));
        }
        if (!((BasicType) count.type()).isUnsigned()) {
            Value isValid = code.compare(Op.GREATER_EQUAL, count, code.zero(count.type()));
            code.require(isValid, () -> code.panic(RuntimeFunction.PANIC_SHIFT));
        }
        Value isSmall = code.compare(Op.LESS, count, code.integer(count.type(), width));
        Value narrowed = code.convert(count, type);
        if (op == Op.SHIFT_RIGHT && !type.isUnsigned()) {
            return code.binary(op, x, code.choose(isSmall, narrowed, code.integer(type, width - 1)));
        }
        return code.choose(isSmall, code.binary(op, x, narrowed), code.zero(type));
    }

    private List<Value> complex(Value value) {
        List<Value> x = operands.of(value, 0);
        var half = (BasicType) x.getFirst().type();
        if (value.op() == Op.NEGATE) {
            return x.stream().map(part -> code.emit(Op.NEGATE, half, part)).toList();
        }
        List<Value> y = operands.of(value, 1);
        if (value.op() == Op.ADD || value.op() == Op.SUBTRACT) {
            return List.of(code.binary(value.op(), x.get(0), y.get(0)), code.binary(value.op(), x.get(1), y.get(1)));
        }
        // Products are taken in float64 even for complex64, as gc takes them.
        List<Value> wide = ExpandedValues.join(x, y).stream()
                .map(part -> code.convert(part, BasicType.FLOAT64))
                .toList();
        List<Value> result = value.op() == Op.DIVIDE
                ? code.callAll(RuntimeFunction.DIVIDE_COMPLEX, wide)
                : multiply(wide.get(0), wide.get(1), wide.get(2), wide.get(3));
        return result.stream().map(part -> code.convert(part, half)).toList();
    }

    private List<Value> multiply(Value a, Value b, Value c, Value d) {
        return List.of(
                code.binary(Op.SUBTRACT, code.binary(Op.MULTIPLY, a, c), code.binary(Op.MULTIPLY, b, d)),
                code.binary(Op.ADD, code.binary(Op.MULTIPLY, a, d), code.binary(Op.MULTIPLY, b, c)));
    }
}
