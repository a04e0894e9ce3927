package ugoc.opt;

import java.util.ArrayList;
import ugoc.ssa.Function;
import ugoc.ssa.FunctionRef;
import ugoc.ssa.MethodName;
import ugoc.ssa.Op;
import ugoc.ssa.Value;

/** Makes a call through a func value or an interface direct, where the function can see what that holds. */
public final class Devirtualization {
    private Devirtualization() {}

    public static void run(Function function) {
        for (Value call : function.values()) {
            if (call.op() == Op.CALL_VALUE) {
                Value callee = Folding.withoutRenaming(call.operand(0));
                if (callee.op() == Op.FUNCTION) {
                    call.become(
                            Op.CALL,
                            callee.function(),
                            call.operands().subList(1, call.operands().size()));
                } else if (callee.op() == Op.CLOSURE) {
                    call.operands().set(0, callee);
                }
            } else if (call.op() == Op.CALL_METHOD) {
                Value receiver = Folding.contentOf(call.operand(0));
                if (receiver != null) {
                    var arguments = new ArrayList<>(call.operands());
                    arguments.set(0, receiver);
                    call.become(
                            Op.CALL, new FunctionRef.Method(receiver.type(), (MethodName) call.attribute()), arguments);
                }
            }
        }
    }
}
