package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.middle.abi.CallLayout;
import ugoc.middle.abi.Shape;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.CallEffect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.MethodName;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Pointers;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Both sides of the calling convention, and closures. */
final class CallingConvention {
    private final Function source;
    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;
    private final CallLayout layout;
    private final List<List<Value>> parameters = new ArrayList<>();
    private @Nullable Value block;
    private @Nullable Value context;

    /** What to call, and the closure to tell it of. */
    private record Target(Value code, @Nullable Value context, CallEffect effect) {}

    CallingConvention(Function source, ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.source = source;
        this.code = code;
        this.memory = memory;
        this.operands = operands;
        this.layout = CallLayout.of(
                source.parameters(), source.results(), code.output().architecture());
    }

    /** An empty function whose parameters and results are the scalars that the source has in registers. */
    static Function declare(Function source, ObjectContents output) {
        var layout = CallLayout.of(source.parameters(), source.results(), output.architecture());
        var function = new Function(
                source.symbol(),
                inRegisters(layout.arguments(), output).stream()
                        .map(ScalarBuilder::widened)
                        .toList(),
                inRegisters(layout.results(), output).stream()
                        .map(ScalarBuilder::widened)
                        .toList(),
                source.location());
        function.traits().addAll(source.traits());
        function.setSection(source.section());
        return function;
    }

    private static List<Type> inRegisters(List<CallLayout.Place> places, ObjectContents output) {
        var scalars = new ArrayList<Type>();
        for (CallLayout.Place place : places) {
            if (place.inRegisters()) {
                output.shape(place.type()).parts().forEach(part -> scalars.add(part.type()));
            }
        }
        return scalars;
    }

    void receiveArguments() {
        int next = 0;
        for (CallLayout.Place place : layout.arguments()) {
            var parts = new ArrayList<Value>();
            for (Shape.Part part :
                    place.inRegisters() ? memory.shape(place.type()).parts() : List.<Shape.Part>of()) {
                Value scalar = code.parameter(next++);
                parts.add(code.convert(
                        part.role() == Shape.Role.LENGTH ? scalar.mark(Mark.LENGTH) : scalar, part.type()));
            }
            parameters.add(parts);
        }
        block = layout.hasBlock() ? code.emit(Op.ARGUMENT_BLOCK, ScalarBuilder.POINTER) : null;
        if (!source.captures().isEmpty()
                || source.values().stream().anyMatch(value -> value.attribute().equals(Intrinsic.CLOSURE_POINTER))) {
            context = code.emit(Op.CONTEXT, ScalarBuilder.POINTER);
        }
    }

    List<Value> parameter(int index) {
        CallLayout.Place place = layout.arguments().get(index);
        return place.inRegisters() ? parameters.get(index) : receive(block, place);
    }

    List<Value> capture(int index) {
        long offset = Layout.offsetOf(closureType(source.captures()), index + 1);
        return memory.view(source.captures().get(index), code.offset(Objects.requireNonNull(context), offset));
    }

    void leave(Value instruction) {
        var scalars = new ArrayList<Value>();
        for (int i = 0; i < layout.results().size(); i++) {
            CallLayout.Place place = layout.results().get(i);
            if (place.inRegisters()) {
                scalars.addAll(operands.of(instruction, i));
            } else {
                operands.store(addressIn(block, place), instruction.operand(i));
            }
        }
        code.finish(scalars);
    }

    Value closure(Value closure) {
        if (closure.operands().isEmpty()) {
            return code.global(code.output().data().functionValue(closure.function()));
        }
        StructType type =
                closureType(closure.operands().stream().map(Value::type).toList());
        Value address = closure.is(Mark.LOCAL) ? memory.slot(type) : memory.allocate(type, false);
        Value entry = code.code(code.output().require(closure.function()).symbol());
        code.store(address, entry);
        for (int i = 0; i < closure.operands().size(); i++) {
            operands.store(code.offset(address, Layout.offsetOf(type, i + 1)), closure.operand(i));
        }
        return address;
    }

    /** The address of the code is no pointer to the collector. */
    private static StructType closureType(List<Type> captures) {
        var members = new ArrayList<>(captures);
        members.addFirst(BasicType.UINTPTR);
        return MapLayout.struct(members.toArray(Type[]::new));
    }

    List<Value> call(Value call) {
        var types = new ArrayList<Type>();
        var arguments = new ArrayList<List<Value>>();
        for (Value argument : call.operands()
                .subList(call.op() == Op.CALL ? 0 : 1, call.operands().size())) {
            types.add(argument.type());
            arguments.add(operands.of(argument));
        }
        Set<Trait> traits =
                call.op() == Op.CALL ? code.output().resolve(call.function()).traits() : Set.of();
        if (traits.contains(Trait.STANDS_FOR_WRITES)) {
            new HandedMemory(code, types, arguments).noteWritten();
            return List.of();
        }
        if (traits.contains(Trait.FOREIGN)) {
            var handed = new HandedMemory(code, types, arguments);
            handed.noteWritten();
            List<Value> results = invoke(direct(call.function()), types, arguments, Tuples.members(call.type()));
            handed.noteWritten();
            return results;
        }
        Target target;
        if (call.op() == Op.CALL) {
            target = direct(call.function());
        } else if (call.op() == Op.CALL_VALUE) {
            target = closureTarget(call.operand(0));
        } else {
            target = methodTarget(call);
            types.addFirst(ScalarBuilder.POINTER);
            arguments.addFirst(operands.of(call, 0).subList(1, 2));
        }
        if (call.is(Mark.FORWARDS_RECOVER)) {
            code.call(RuntimeFunction.FORWARD_RECOVER, code.code(source.symbol()), target.code());
        }
        return invoke(target, types, arguments, Tuples.members(call.type()));
    }

    void callDeferred(Value function) {
        invoke(closureTarget(function), List.of(), List.of(), List.of());
    }

    /** Calls a function that takes two addresses and gives a bool. */
    Value callEquality(Type type, Value first, Value second) {
        Target target = direct(new FunctionRef.Equality(type));
        List<Type> types = List.of(ScalarBuilder.POINTER, ScalarBuilder.POINTER);
        return invoke(target, types, List.of(List.of(first), List.of(second)), List.of(BasicType.BOOL))
                .getFirst();
    }

    private Target direct(FunctionRef reference) {
        Function callee = code.output().require(reference);
        CallEffect effect = callee.is(Trait.RETURNS_TWICE)
                ? CallEffect.RETURNS_TWICE
                : callee.is(Trait.NO_RETURN)
                        ? CallEffect.PANICS
                        : callee.is(Trait.OBSERVES) ? CallEffect.OBSERVES : CallEffect.UNKNOWN;
        return new Target(code.code(callee.symbol()), null, effect);
    }

    private Target closureTarget(Value function) {
        Value closure = operands.of(function).getFirst();
        if (function.op() == Op.CLOSURE) {
            Value context = function.operands().isEmpty() ? null : closure;
            return new Target(direct(function.function()).code(), context, CallEffect.UNKNOWN);
        }
        code.requireNotNil(closure);
        return new Target(code.load(ScalarBuilder.POINTER, closure), closure, CallEffect.UNKNOWN);
    }

    private Target methodTarget(Value call) {
        List<FunctionSymbol> methods = ((InterfaceType) call.operand(0).type().underlying()).methods();
        int index = methods.stream().map(Symbols::methodName).toList().indexOf(call.attribute(MethodName.class));
        Value itab = operands.scalar(call, 0);
        long offset = RuntimeLayout.ITAB_METHODS.bytes() + 8L * Objects.checkIndex(index, methods.size());
        code.requireNotNil(itab, offset);
        Value entry = code.offset(itab, offset);
        var selector = new Attribute.Selector(Symbols.selector(methods.get(index)));
        return new Target(code.emit(Op.LOAD, ScalarBuilder.POINTER, selector, entry), null, CallEffect.UNKNOWN);
    }

    private List<Value> invoke(Target target, List<Type> types, List<List<Value>> arguments, List<Type> resultTypes) {
        var places = CallLayout.of(types, resultTypes, code.output().architecture());
        Value shared = places.hasBlock() ? blockFor(places) : null;
        var passed = new ArrayList<>(List.of(target.code()));
        for (int i = 0; i < arguments.size(); i++) {
            CallLayout.Place place = places.arguments().get(i);
            if (place.inRegisters()) {
                arguments.get(i).forEach(part -> passed.add(code.widen(part)));
            } else {
                memory.store(place.type(), addressIn(shared, place), arguments.get(i));
            }
        }
        if (shared != null) {
            passed.add(shared);
        }
        if (target.context() != null) {
            passed.add(target.context());
        }
        var convention = new Attribute.Convention(shared != null, target.context() != null, target.effect());
        List<Value> scalars = code.machineCall(passed, convention, inRegisters(places.results(), code.output()));

        var results = new ArrayList<Value>();
        int next = 0;
        for (CallLayout.Place place : places.results()) {
            if (place.inRegisters()) {
                int count = memory.shape(place.type()).parts().size();
                results.addAll(scalars.subList(next, next + count));
                next += count;
            } else {
                results.addAll(receive(shared, place));
            }
        }
        return results;
    }

    /** Until the callee returns, the collector would find the results of an earlier call there, so those are cleared. */
    private Value blockFor(CallLayout places) {
        List<CallLayout.Place> withPointers = Stream.concat(places.arguments().stream(), places.results().stream())
                .filter(CallingConvention::hasPointersInBlock)
                .toList();
        long words = Math.ceilDiv(places.blockSize(), Layout.WORD);
        Pointers pointers = withPointers.isEmpty() ? Pointers.NONE : Pointers.ALL;
        if (!withPointers.isEmpty() && words <= Long.SIZE) {
            long mask = 0;
            for (CallLayout.Place place : withPointers) {
                mask |= PointerMask.ofSmall(place.type()) << (place.offset() / Layout.WORD);
            }
            pointers = new Pointers(mask, (int) words);
        }
        Value slot = code.slot(places.blockSize(), Layout.WORD, pointers).mark(Mark.HANDED_OVER);
        places.results().stream()
                .filter(CallingConvention::hasPointersInBlock)
                .forEach(place -> memory.clear(place.type(), addressIn(slot, place)));
        return slot;
    }

    private static boolean hasPointersInBlock(CallLayout.Place place) {
        return !place.inRegisters() && Layout.hasPointers(place.type());
    }

    private List<Value> receive(@Nullable Value area, CallLayout.Place place) {
        List<Value> parts = memory.view(place.type(), addressIn(area, place));
        for (Value part : memory.shape(place.type()).inMemory() ? List.<Value>of() : parts) {
            if (part.op() == Op.LOAD && Layout.sizeOf(part.type()) == Layout.WORD) {
                part.mark(Mark.HANDED_OVER);
            }
        }
        return parts;
    }

    /** There is no block if all that would be in it has size 0. */
    private Value addressIn(@Nullable Value area, CallLayout.Place place) {
        return area == null ? code.nil() : code.offset(area, place.offset());
    }
}
