package ugoc.lower;

import java.util.List;
import ugoc.ssa.Attribute;
import ugoc.ssa.Op;
import ugoc.ssa.Tuples;
import ugoc.ssa.Value;
import ugoc.types.Type;

/**
 * A call of a function or a built-in whose operands are evaluated, but which is not made yet: {@code go} and {@code
 * defer} make it elsewhere.
 *
 * @param keptAlive the pointers that were passed as {@code uintptr(pointer)}, whose objects must outlive the call
 */
record Invocation(Op op, Type type, Attribute attribute, List<Value> operands, List<Value> keptAlive) {
    Invocation(Op op, Type type, List<Value> operands) {
        this(op, type, Attribute.NONE, operands, List.of());
    }

    Invocation(Op op, Type type, Value... operands) {
        this(op, type, List.of(operands));
    }

    boolean isCall() {
        return op == Op.CALL || op == Op.CALL_VALUE || op == Op.CALL_METHOD;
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
