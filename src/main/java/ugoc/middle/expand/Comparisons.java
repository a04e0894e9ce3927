package ugoc.middle.expand;

import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Field;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Comparability;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Compares values of any type. */
final class Comparisons {
    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;
    private final Interfaces interfaces;
    private final CallingConvention calls;

    Comparisons(
            ScalarBuilder code,
            MemoryAccess memory,
            ExpandedValues operands,
            Interfaces interfaces,
            CallingConvention calls) {
        this.code = code;
        this.memory = memory;
        this.operands = operands;
        this.interfaces = interfaces;
        this.calls = calls;
    }

    Value expand(Value comparison) {
        Op op = comparison.op();
        Type type = comparison.operand(0).type();
        List<Value> x = operands.of(comparison, 0);
        List<Value> y = operands.of(comparison, 1);
        boolean isWithNil = Types.hasNil(type)
                && (comparison.operand(0).op() == Op.ZERO
                        || comparison.operand(1).op() == Op.ZERO);
        if (isWithNil || (type.underlying() instanceof BasicType && x.size() == 1)) {
            return code.compare(op, x.getFirst(), y.getFirst());
        }
        if (op != Op.EQUAL && op != Op.NOT_EQUAL) {
            return orderStrings(op, x, y);
        }
        Value equal = equal(type, x, y);
        return op == Op.EQUAL ? equal : code.emit(Op.NOT, BasicType.BOOL, equal);
    }

    /** {@code min} or {@code max} of two strings. */
    List<Value> extremeString(Value value) {
        List<Value> x = operands.of(value, 0);
        List<Value> y = operands.of(value, 1);
        Value second = orderStrings(value.op() == Op.MIN ? Op.LESS : Op.GREATER, y, x);
        return List.of(code.choose(second, y.get(0), x.get(0)), code.choose(second, y.get(1), x.get(1)));
    }

    private Value orderStrings(Op op, List<Value> x, List<Value> y) {
        Value order = code.callAll(RuntimeFunction.COMPARE_STRINGS, ExpandedValues.join(x, y))
                .getFirst();
        return code.compare(op, order, code.integer(0));
    }

    private Value equal(Type type, List<Value> x, List<Value> y) {
        if (memory.shape(type).inMemory()) {
            return Comparability.isPlainMemory(type)
                    ? equalBytes(x.getFirst(), y.getFirst(), code.integer(Layout.sizeOf(type)))
                    : calls.callEquality(type, x.getFirst(), y.getFirst());
        }
        return switch (type.underlying()) {
            case StructType struct -> equalFields(struct, x, y);
            case ArrayType array -> array.length() == 0 ? code.bool(true) : equal(array.element(), x, y);
            case InterfaceType _ ->
                code.and(
                        equalPart(x, y, 0),
                        () -> code.call(
                                RuntimeFunction.EQUAL_DATA,
                                interfaces.dynamicType(type, x.get(0)),
                                x.get(1),
                                y.get(1)));
            case BasicType basic
            when basic.isString() -> {
                // With a constant length, LLVM compares the bytes in place.
                Value length = x.get(1).integerValue() != null ? x.get(1) : y.get(1);
                yield code.and(equalPart(x, y, 1), () -> equalBytes(x.get(0), y.get(0), length));
            }
            case BasicType basic when basic.isComplex() -> code.binary(Op.AND, equalPart(x, y, 0), equalPart(x, y, 1));
            default -> equalPart(x, y, 0);
        };
    }

    private Value equalFields(StructType struct, List<Value> x, List<Value> y) {
        List<Type> types = struct.fields().stream().map(Field::type).toList();
        Value equal = code.bool(true);
        for (int i = 0; i < types.size(); i++) {
            if (struct.field(i).name().equals("_")) {
                continue;
            }
            Type type = types.get(i);
            List<Value> left = operands.member(x, types, i);
            List<Value> right = operands.member(y, types, i);
            // A field that takes a call to compare, and perhaps panics, is reached only if all before it are equal.
            equal = left.size() <= 1
                    ? code.binary(Op.AND, equal, equal(type, left, right))
                    : code.and(equal, () -> equal(type, left, right));
        }
        return equal;
    }

    private Value equalPart(List<Value> x, List<Value> y, int part) {
        return code.compare(Op.EQUAL, x.get(part), y.get(part));
    }

    private Value equalBytes(Value x, Value y, Value size) {
        return code.emit(Op.INTRINSIC, BasicType.BOOL, Intrinsic.EQUAL_MEMORY, x, y, size);
    }
}
