package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.BasicType;
import ugoc.front.types.Builtin;
import ugoc.front.types.Member;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.front.types.Types;
import ugoc.front.types.Universe;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/** Calls of functions and methods, and method values. */
final class CallLowering {
    private static final FunctionRef SET_PANIC_ON_FAULT =
            new FunctionRef.Declared("runtime/debug", "runtime/debug.SetPanicOnFault");

    private final Frame frame;
    private boolean inBenchmarkLoop;

    CallLowering(Frame frame) {
        this.frame = frame;
    }

    Value value(Expr.Call call) {
        PreparedCall invocation = prepare(call);
        frame.at(call);
        boolean isMeasured = inBenchmarkLoop && invocation.op().is(Property.CALLS);
        if (isMeasured) {
            // After the call they would have to be saved across it, and that would be measured too.
            invocation.operands().forEach(this::keepAlive);
        }
        Value result = invocation.emit(frame);
        if (isMeasured) {
            if (result.type() instanceof TupleType(List<Type> members)) {
                for (int i = 0; i < members.size(); i++) {
                    keepAlive(frame.code.extract(result, i));
                }
            } else {
                keepAlive(result);
            }
        }
        return result;
    }

    private void keepAlive(Value value) {
        frame.code.perform(Op.KEEP_ALIVE, value);
    }

    /** Lowers the body of a loop. In {@code for b.Loop()}, package testing promises that no call is optimized away. */
    void inLoop(@Nullable Expr condition, Runnable body) {
        boolean outer = inBenchmarkLoop;
        Member.MethodMember member = condition instanceof Expr.Call call ? frame.meanings.method(call.callee()) : null;
        inBenchmarkLoop |= member != null && Symbols.of(member.method()).equals("testing.(*B).Loop");
        body.run();
        inBenchmarkLoop = outer;
    }

    /** Evaluates the callee and the arguments, which must have been hoisted. */
    PreparedCall prepare(Expr.Call call) {
        Builtin.Kind builtin = frame.meanings.builtin(call);
        if (builtin != null) {
            return frame.builtins.prepare(builtin, call);
        }
        Signature signature = CoreTypes.signature(frame.checked.typeOf(call.callee()));
        List<Value> operands = new ArrayList<>();
        Attribute callee = callee(call.callee(), operands);
        Op op =
                switch (callee) {
                    case FunctionRef _ -> Op.CALL;
                    case MethodName _ -> Op.CALL_METHOD;
                    default -> Op.CALL_VALUE;
                };

        ExpressionList written = ExpressionList.of(frame, call.arguments());
        List<Value> arguments = new ArrayList<>(written.size());
        List<Value> keptAlive = new ArrayList<>(0);
        for (int i = 0; i < written.size(); i++) {
            Value argument = written.get(i, parameterType(signature, i, call.spread()));
            arguments.add(argument);
            if (isHiddenPointer(argument)) {
                keptAlive.add(argument.operand(0));
            }
        }
        if (signature.variadic() && !call.spread()) {
            List<Value> rest = arguments.subList(signature.parameters().size() - 1, arguments.size());
            frame.at(call);
            Value slice = frame.literals.sliceOf(signature.parameters().getLast(), rest);
            rest.clear();
            arguments.add(slice);
        }
        operands.addAll(arguments);
        return new PreparedCall(op, signature.resultType(), callee, operands, keptAlive);
    }

    /** Whether the value is {@code uintptr(unsafe.Pointer(p))}, as system calls take their buffers. */
    static boolean isHiddenPointer(Value value) {
        return value.op() == Op.CONVERT
                && BasicType.UINTPTR.equals(value.type().coreType())
                && BasicType.UNSAFE_POINTER.equals(value.operand(0).type().coreType());
    }

    static Type parameterType(Signature signature, int argument, boolean spread) {
        List<Type> parameters = signature.parameters();
        return signature.variadic() && !spread && argument >= parameters.size() - 1
                ? CoreTypes.element(parameters.getLast())
                : parameters.get(argument);
    }

    /** Says what is called, and adds the receiver or the func value, if there is one, to the operands. */
    private Attribute callee(Expr callee, List<Value> operands) {
        FunctionRef function = frame.meanings.function(callee);
        if (function != null) {
            frame.unit.expectsFaults |= function.equals(SET_PANIC_ON_FAULT);
            return function;
        }
        Member.MethodMember member = frame.meanings.method(callee);
        if (member == null) {
            operands.add(frame.expressions.value(callee));
            return Attribute.NONE;
        }
        Value receiver = receiver((Expr.Selector) callee.unparen(), member);
        operands.add(receiver);
        if (member.method().receiverBase() != null) {
            return Symbols.reference(member.method(), List.of());
        }
        MethodName name = Symbols.methodName(member.method());
        return Types.isInterface(receiver.type()) ? name : new FunctionRef.Method(receiver.type(), name);
    }

    /** The value that the method takes: the operand or an embedded field, with {@code &} or {@code *} as needed. */
    private Value receiver(Expr.Selector selector, Member.MethodMember member) {
        Places places = frame.places;
        Place place = places.follow(selector, member.path());
        boolean isPointer = place.type() instanceof PointerType;
        if (isPointer == member.method().hasPointerReceiver()) {
            return places.read(place);
        }
        return isPointer ? places.read(places.pointee(places.read(place), selector)) : places.address(place);
    }

    Value methodValue(Expr.Selector selector) {
        Member.MethodMember member = requireNonNull(frame.meanings.method(selector));
        Value receiver = receiver(selector, member);
        Builder code = frame.at(selector);
        if (receiver.type() instanceof TypeParameter) {
            // The type argument may be an interface. For any other, this is never nil and folds away.
            code.perform(Op.NIL_CHECK, code.emit(Op.CONVERT, Universe.ANY, receiver));
        } else if (Types.isInterface(receiver.type())) {
            code.perform(Op.NIL_CHECK, receiver);
        }
        var method = new FunctionRef.BoundMethod(receiver.type(), Symbols.methodName(member.method()));
        return code.emit(Op.CLOSURE, frame.checked.typeOf(selector), method, receiver);
    }
}
