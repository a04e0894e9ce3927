package ugoc.middle.expand;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** {@code print} and {@code println}: one call of the runtime for each operand, and one for each run of fixed text. */
final class Printing {
    private final ScalarBuilder code;
    private final ExpandedValues operands;
    private final Strings strings;

    /** One char for each byte. */
    private final StringBuilder text = new StringBuilder();

    Printing(ScalarBuilder code, ExpandedValues operands, Strings strings) {
        this.code = code;
        this.operands = operands;
        this.strings = strings;
    }

    void print(Value value) {
        boolean isLine = value.attribute(Attribute.Spacing.class).isLine();
        code.call(RuntimeFunction.PRINT_LOCK);
        for (int i = 0; i < value.operands().size(); i++) {
            Value operand = value.operand(i);
            text.append(isLine && i > 0 ? " " : "");
            if (operand.op() == Op.CONSTANT && operand.constant() instanceof Constant.StringValue(String bytes)) {
                text.append(bytes);
            } else {
                flush();
                code.callAll(printer(operand.type()), operands.of(operand));
            }
        }
        text.append(isLine ? "\n" : "");
        flush();
        code.call(RuntimeFunction.PRINT_UNLOCK);
    }

    private void flush() {
        if (!text.isEmpty()) {
            List<Value> string = strings.constant(new Constant.StringValue(text.toString()));
            code.callAll(RuntimeFunction.PRINT_STRING, string);
            text.setLength(0);
        }
    }

    private static RuntimeFunction printer(Type type) {
        return switch (type.underlying()) {
            case SliceType _ -> RuntimeFunction.PRINT_SLICE;
            case InterfaceType _ -> RuntimeFunction.PRINT_INTERFACE;
            case BasicType basic ->
                switch (basic.kind()) {
                    case BOOL -> RuntimeFunction.PRINT_BOOL;
                    case FLOAT32 -> RuntimeFunction.PRINT_FLOAT_32;
                    case FLOAT64 -> RuntimeFunction.PRINT_FLOAT_64;
                    case COMPLEX64 -> RuntimeFunction.PRINT_COMPLEX_64;
                    case COMPLEX128 -> RuntimeFunction.PRINT_COMPLEX_128;
                    case STRING -> RuntimeFunction.PRINT_STRING;
                    case UNSAFE_POINTER -> RuntimeFunction.PRINT_POINTER;
                    default -> basic.isUnsigned() ? RuntimeFunction.PRINT_UINT : RuntimeFunction.PRINT_INT;
                };
            default -> RuntimeFunction.PRINT_POINTER;
        };
    }
}
