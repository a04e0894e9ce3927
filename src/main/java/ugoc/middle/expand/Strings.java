package ugoc.middle.expand;

import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Layout;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Making strings, and converting them. A string's parts are its bytes' address and its length. */
final class Strings {
    /** A result that does not escape gets room for so many elements in the frame. */
    private static final int BUFFER_LENGTH = 32;

    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;

    Strings(ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    List<Value> constant(Constant.StringValue string) {
        Value bytes = string.length() == 0
                ? code.nil()
                : code.global(code.output().data().string(string));
        return List.of(bytes, code.integer(string.length()));
    }

    List<Value> concatenate(Value value) {
        int count = value.operands().size();
        List<Value> buffer = List.of(buffer(value, BasicType.UINT8));
        if (count == 2) {
            List<Value> both = ExpandedValues.join(operands.of(value, 0), operands.of(value, 1));
            return code.callAll(RuntimeFunction.CONCATENATE_TWO, ExpandedValues.join(buffer, both));
        }
        Value list = memory.slot(new ArrayType(count, BasicType.STRING));
        for (int i = 0; i < count; i++) {
            operands.store(code.offset(list, i * Layout.sizeOf(BasicType.STRING)), value.operand(i));
        }
        Value length = code.integer(count);
        return code.callAll(RuntimeFunction.CONCATENATE, ExpandedValues.join(buffer, List.of(list, length, length)));
    }

    List<Value> convert(Value value) {
        List<Value> source = operands.of(value, 0);
        Conversion kind = Conversion.of(value);
        if (value.is(Mark.BORROWS) && kind == Conversion.BYTES_TO_STRING) {
            return source.subList(0, 2);
        }
        if (value.is(Mark.BORROWS) && kind == Conversion.STRING_TO_BYTES) {
            return List.of(source.get(0), source.get(1), source.get(1));
        }
        if (kind == Conversion.STRING_TO_BYTES
                && value.is(Mark.TIGHT)
                && value.operand(0).isNonEmptyString()) {
            return copyOfConstant(value, source);
        }
        List<Value> buffer =
                List.of(buffer(value, kind == Conversion.STRING_TO_RUNES ? BasicType.INT32 : BasicType.UINT8));
        RuntimeFunction converter =
                switch (kind) {
                    case RUNE_TO_STRING -> RuntimeFunction.RUNE_TO_STRING;
                    case BYTES_TO_STRING -> RuntimeFunction.BYTES_TO_STRING;
                    case RUNES_TO_STRING -> RuntimeFunction.RUNES_TO_STRING;
                    case STRING_TO_BYTES -> RuntimeFunction.STRING_TO_BYTES;
                    default -> RuntimeFunction.STRING_TO_RUNES;
                };
        List<Value> result = code.callAll(
                converter,
                ExpandedValues.join(
                        buffer, source.subList(0, converter.parameters().size() - 1)));
        return value.is(Mark.TIGHT) ? List.of(result.get(0), result.get(1), result.get(1)) : result;
    }

    private List<Value> copyOfConstant(Value value, List<Value> source) {
        int length = ((Constant.StringValue) value.operand(0).constant()).length();
        boolean inFrame = value.is(Mark.LOCAL) && length <= memory.largestLocal(false);
        var array = new ArrayType(length, BasicType.UINT8);
        Value copy = inFrame ? memory.slot(array) : memory.allocate(array, false);
        memory.move(BasicType.UINT8, copy, source.get(0), source.get(1));
        return List.of(copy, source.get(1), source.get(1));
    }

    List<Value> decodeRune(Value value) {
        List<Value> string = operands.of(value, 0);
        Value index = operands.scalar(value, 1);
        Value first = code.load(BasicType.UINT8, code.element(string.get(0), index, 1));
        return code.rarely(
                code.compare(Op.GREATER_EQUAL, first, code.integer(BasicType.UINT8, 0x80)),
                () -> {
                    List<Value> decoded =
                            code.callAll(RuntimeFunction.DECODE_RUNE, ExpandedValues.join(string, List.of(index)));
                    return List.of(code.convert(decoded.get(0), BasicType.INT32), decoded.get(1));
                },
                () -> List.of(code.convert(first, BasicType.INT32), code.binary(Op.ADD, index, code.integer(1))));
    }

    private Value buffer(Value value, BasicType element) {
        return value.is(Mark.LOCAL) ? memory.slot(new ArrayType(BUFFER_LENGTH, element)) : code.nil();
    }
}
