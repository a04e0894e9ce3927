package ugoc.middle.synthesize;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Member;
import ugoc.front.types.MemberLookup;
import ugoc.front.types.NamedType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Signature;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Makes the function behind a method that a type has without declaring it: one that is promoted from an embedded field,
 * that {@code *T} gets from {@code T}, or that an interface lists. It walks from the receiver it is given to the one
 * that the real method wants, and calls that.
 */
final class Wrappers {
    private final Builder code;

    // How far the walk has come: a value of this type, or the address of one.
    private Value current;
    private Type type;
    private boolean isAddress;

    private Wrappers(Builder code, Value receiver) {
        this.code = code;
        this.current = receiver;
        this.type = receiver.type();
    }

    static Member.MethodMember find(Type receiver, MethodName name) {
        if (MemberLookup.find(receiver, name.name(), name.packagePath()) instanceof Member.MethodMember method) {
            return method;
        }
        throw new IllegalStateException(receiver + " has no method " + name);
    }

    static Function method(FunctionRef.Method reference) {
        Member.MethodMember member = find(reference.receiver(), reference.name());
        Function function = start(reference, member.type().withReceiver(reference.receiver()));
        var code = new Builder(function);
        List<Value> parameters = parameters(code);
        new Wrappers(code, parameters.removeFirst()).forward(member, parameters);
        return function;
    }

    static Function bound(FunctionRef.BoundMethod reference) {
        Member.MethodMember member = find(reference.receiver(), reference.name());
        Function function = start(reference, member.type());
        function.captures().add(reference.receiver());
        var code = new Builder(function);
        List<Value> parameters = parameters(code);
        new Wrappers(code, code.capture(0)).forward(member, parameters);
        return function;
    }

    static Function caller(FunctionRef reference, Function callee) {
        var function =
                new Function(callee.symbol() + "-call", callee.parameters(), callee.results(), Location.GENERATED);
        function.traits().add(Trait.WRAPPER);
        var code = new Builder(function);
        leaveWith(code, code.emit(Op.CALL, Tuples.of(callee.results()), reference, parameters(code)));
        return function;
    }

    private static Function start(FunctionRef reference, Signature signature) {
        var function =
                new Function(Symbols.of(reference), signature.parameters(), signature.results(), Location.GENERATED);
        function.traits().add(Trait.WRAPPER);
        return function;
    }

    private static List<Value> parameters(Builder code) {
        var parameters = new ArrayList<Value>();
        for (int i = 0; i < code.function().parameters().size(); i++) {
            parameters.add(code.parameter(i));
        }
        return parameters;
    }

    private void forward(Member.MethodMember member, List<Value> arguments) {
        FunctionSymbol method = member.method();
        member.path().forEach(this::selectField);
        boolean isDynamic = method.receiver() == null;
        if (!isDynamic && !method.hasPointerReceiver() && type instanceof PointerType(Type element)) {
            if (member.path().isEmpty() && element instanceof NamedType named) {
                refuseNilReceiver(named, method);
            }
            followPointer();
        }
        boolean wantsAddress = method.hasPointerReceiver() && !(type instanceof PointerType);
        arguments.addFirst(wantsAddress ? current : value());

        Attribute callee = isDynamic ? Symbols.methodName(method) : Symbols.reference(method, List.of());
        List<Type> resultTypes = code.function().results();
        Value call = code.emit(isDynamic ? Op.CALL_METHOD : Op.CALL, Tuples.of(resultTypes), callee, arguments);
        leaveWith(code, call.mark(Mark.FORWARDS_RECOVER));
    }

    private static void leaveWith(Builder code, Value call) {
        List<Type> resultTypes = code.function().results();
        var results = new ArrayList<Value>();
        for (int i = 0; i < resultTypes.size(); i++) {
            results.add(resultTypes.size() == 1 ? call : code.extract(call, i));
        }
        code.leave(results);
    }

    private void selectField(int index) {
        if (type.underlying() instanceof PointerType) {
            followPointer();
        }
        type = ((StructType) type.underlying()).field(index).type();
        current = isAddress
                ? code.emit(Op.FIELD_ADDRESS, new PointerType(type), index, current)
                : code.emit(Op.FIELD, type, index, current);
    }

    private void followPointer() {
        current = value();
        code.perform(Op.NIL_CHECK, current);
        type = ((PointerType) type.underlying()).element();
        isAddress = true;
    }

    private Value value() {
        return isAddress ? code.load(type, current) : current;
    }

    /** Go has a message of its own for a value method that is called through a nil pointer in an interface. */
    private void refuseNilReceiver(NamedType receiver, FunctionSymbol method) {
        Block isNil = code.newBlock();
        Block rest = code.newBlock();
        code.branch(code.emit(Op.EQUAL, BasicType.BOOL, current, code.zero(type)), isNil, rest);
        code.enter(isNil);
        var panic = new FunctionRef.Declared("", RuntimeFunction.PANIC_NIL_RECEIVER.symbol());
        String typeName = receiver.name() + (receiver.typeArguments().isEmpty() ? "" : Symbols.TYPE_ARGUMENTS);
        code.emit(Op.CALL, Tuples.NONE, panic, text(receiver.packagePath()), text(typeName), text(method.name()));
        code.perform(Op.UNREACHABLE);
        code.enter(rest);
    }

    private Value text(String text) {
        return code.constant(BasicType.STRING, Constant.StringValue.ofText(text));
    }
}
