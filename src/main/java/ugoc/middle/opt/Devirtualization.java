package ugoc.middle.opt;

import java.util.List;
import ugoc.front.types.Member;
import ugoc.front.types.MemberLookup;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Makes a call through a func value or an interface direct, where the function can see what that holds.
 *
 * <p>It sees through conversions only, not through a phi or memory, so it does best after {@link Promotion}. A call
 * becomes direct only if its callee is certain: nothing is guessed and then tested. A closure is still called as a
 * value, which brings its captures.
 */
public final class Devirtualization {
    private Devirtualization() {}

    public static void run(Function function) {
        for (Block block : function.blocks()) {
            for (Value call : List.copyOf(block.values())) {
                if (call.op() == Op.CALL_VALUE) {
                    resolveFunc(call);
                } else if (call.op() == Op.CALL_METHOD) {
                    resolveMethod(call, block, function);
                }
            }
        }
    }

    private static void resolveFunc(Value call) {
        Value callee = Folding.withoutRenaming(call.operand(0));
        if (callee.op() == Op.FUNCTION) {
            call.become(Op.CALL, callee.function(), CallSites.arguments(call));
        } else if (callee.op() == Op.CLOSURE) {
            call.operands().set(0, callee);
        }
    }

    private static void resolveMethod(Value call, Block block, Function function) {
        Value receiver = Folding.contentOf(call.operand(0));
        if (receiver == null) {
            return;
        }
        var name = call.attribute(MethodName.class);
        // Where gc makes such a call direct, a nil pointer is a plain nil dereference, without the wrapper's message.
        if (isValueMethodOfPointer(receiver.type(), name) && !call.is(Mark.FORWARDS_RECOVER)) {
            Value check =
                    function.newValue(Op.NIL_CHECK, Tuples.NONE, Attribute.NONE, List.of(receiver), call.location());
            block.values().add(block.values().indexOf(call), check);
        }
        call.operands().set(0, receiver);
        call.become(Op.CALL, new FunctionRef.Method(receiver.type(), name), call.operands());
    }

    private static boolean isValueMethodOfPointer(Type receiver, MethodName name) {
        return receiver instanceof PointerType
                && MemberLookup.find(receiver, name.name(), name.packagePath()) instanceof Member.MethodMember member
                && !member.method().hasPointerReceiver();
    }
}
