package ugoc.middle.lower;

import java.util.List;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * A call of a function or a built-in whose operands are evaluated, but which is not made yet: {@code go} and {@code
 * defer} make it elsewhere.
 *
 * @param keptAlive the pointers that were passed as {@code uintptr(pointer)}, whose objects must outlive the call
 */
record PreparedCall(Op op, Type type, Attribute attribute, List<Value> operands, List<Value> keptAlive) {
    PreparedCall(Op op, Type type, List<Value> operands) {
        this(op, type, Attribute.NONE, operands, List.of());
    }

    PreparedCall(Op op, Type type, Value... operands) {
        this(op, type, List.of(operands));
    }

    Value emit(Frame frame) {
        Value result = frame.code.emit(op, type, attribute, operands);
        if (op.isTerminator()) {
            frame.enterDeadCode();
        }
        for (Value pointer : keptAlive) {
            frame.code.emit(Op.KEEP_ALIVE, Tuples.NONE, op == Op.CALL ? attribute : Attribute.NONE, pointer);
        }
        return result;
    }
}
