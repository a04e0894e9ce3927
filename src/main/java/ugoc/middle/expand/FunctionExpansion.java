package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.ChannelType;
import ugoc.front.types.Constant;
import ugoc.front.types.Field;
import ugoc.front.types.Layout;
import ugoc.front.types.MapType;
import ugoc.front.types.PointerType;
import ugoc.front.types.Rational;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Shape;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.opt.DeadCode;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Expands one function into a new one, block by block. The source's blocks must be in order.
 *
 * <p>The source must be free of type parameters and of the operations that {@code Folding.foldLayout} removes, and is
 * not changed. The result has only operations of the {@linkplain ugoc.middle.ssa.Level#LOW low level}. Each check comes
 * before the access or operation that it guards, on every path, because LLVM is told that those cannot fail.
 */
final class FunctionExpansion {
    private final Function source;
    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;
    private final Snapshots snapshots;
    private final Reachability reachability;
    private final CallingConvention calls;
    private final Arithmetic arithmetic;
    private final Comparisons comparisons;
    private final Strings strings;
    private final AppendsInPlace appendsInPlace;
    private final Slices slices;
    private final IndexExpansion indexing;
    private final Interfaces interfaces;
    private final Maps maps;
    private final Channels channels;
    private final DeferExpansion defers;

    /** By the id of a source block, the block where its expansion starts. */
    private final Block[] starts;

    /** For a phi of a type held in memory, the slot to which each predecessor copies its operand. */
    private final Map<Value, Value> arrivals = new HashMap<>();

    FunctionExpansion(Function source, ObjectContents output) {
        this.source = source;
        code = new ScalarBuilder(CallingConvention.declare(source, output), output);
        memory = new MemoryAccess(code);
        operands = new ExpandedValues(source, code, memory);
        snapshots = new Snapshots(source);
        reachability = new Reachability(source);
        calls = new CallingConvention(source, code, memory, operands);
        arithmetic = new Arithmetic(code, operands);
        interfaces = new Interfaces(code, memory, operands);
        comparisons = new Comparisons(code, memory, operands, interfaces, calls);
        strings = new Strings(code, memory, operands);
        appendsInPlace = new AppendsInPlace(
                source, store -> reachability.anchorsOf(store).isEmpty());
        slices = new Slices(code, memory, operands, appendsInPlace);
        indexing = new IndexExpansion(code, memory, operands);
        maps = new Maps(code, memory, operands);
        channels = new Channels(code, memory, operands);
        defers = new DeferExpansion(new PendingDefers(source), code, memory, operands);
        starts = new Block[source.blockLimit()];
    }

    Function expand() {
        calls.receiveArguments();
        Reachability.keptParameters(source).forEach(index -> keepPointers(calls.parameter(index)));
        Block entry = code.block();
        for (Block block : source.blocks()) {
            starts[block.id()] = block.equals(source.entry()) ? entry : code.newBlock();
            declarePhis(block, entry);
        }
        for (Block block : source.blocks()) {
            code.enter(starts[block.id()]);
            List<Value> values = block.values();
            for (int i = 0; i < values.size() - 1; i++) {
                Value value = values.get(i);
                code.at(value.location());
                keepReachable(reachability.keptFor(value));
                operands.define(value, expand(value, values.subList(i + 1, values.size())));
            }
            code.at(block.terminator().location());
            terminate(block);
        }
        defers.protectRecovery();
        if (!source.is(Trait.OF_LIBRARY)) {
            DisguisedPointers.pinHiddenSlots(code.function());
        }
        code.function().orderBlocks();
        if (source.is(Trait.EXPECTS_FAULTS)) {
            Faults.keepAccessesInOrder(code.function(), source.contains(Op.DEFER_FRAME));
        }
        // Many loads are of parts that nothing uses, such as capacities.
        DeadCode.runOnExpanded(code.function());
        return code.function();
    }

    /** Phis come first, since a loop uses them before their operands are expanded. */
    private void declarePhis(Block block, Block entry) {
        for (Value phi : block.values()) {
            if (phi.op() != Op.PHI) {
                break;
            }
            Shape shape = memory.shape(phi.type());
            code.at(phi.location()).enter(shape.inMemory() ? entry : starts[block.id()]);
            if (shape.inMemory()) {
                arrivals.put(phi, memory.slot(phi.type()));
            } else {
                operands.define(
                        phi,
                        shape.parts().stream()
                                .map(part -> code.phi(part.type()))
                                .toList());
            }
        }
    }

    private void terminate(Block block) {
        for (Block successor : block.successors()) {
            feedPhis(block, successor);
        }
        Value terminator = block.terminator();
        List<Block> targets = block.successors();
        switch (terminator.op()) {
            case JUMP -> code.jump(wayTo(block, targets.getFirst()));
            case BRANCH ->
                code.branch(
                        operands.scalar(terminator, 0),
                        wayTo(block, targets.get(0)),
                        wayTo(block, targets.get(1)),
                        terminator.attribute());
            case RETURN -> calls.leave(terminator);
            case PANIC ->
                code.panic(RuntimeFunction.PANIC, operands.of(terminator, 0).toArray(Value[]::new));
            case PANIC_RANGE -> code.panic(RuntimeFunction.PANIC_RANGE, operands.scalar(terminator, 0));
            case UNREACHABLE -> code.perform(Op.UNREACHABLE);
            default -> throw new IllegalStateException(terminator + " ends no block");
        }
    }

    /** The start of a successor, or a new block before it that keeps reachable what a loop has read from. */
    private Block wayTo(Block from, Block to) {
        Set<Value> owners = reachability.keptUntil(from, to);
        if (owners.isEmpty()) {
            return starts[to.id()];
        }
        Block current = code.block();
        Block way = code.newBlock();
        code.enter(way);
        keepReachable(owners);
        code.jump(starts[to.id()]);
        code.enter(current);
        return way;
    }

    private void keepReachable(Set<Value> owners) {
        for (Value owner : owners) {
            // Its pointers stand for an object in the frame, which LLVM can then still keep in registers.
            List<Value> parts = Reachability.isInFrame(owner)
                    ? memory.view(pointee(owner), operands.of(owner).getFirst())
                    : operands.of(owner);
            keepPointers(parts);
        }
    }

    private void keepPointers(List<Value> parts) {
        parts.stream()
                .filter(part -> part.type().equals(ScalarBuilder.POINTER))
                .forEach(part -> code.perform(Op.KEEP_ALIVE, part).mark(Mark.REACHABLE));
    }

    private List<Value> write(Value write, Supplier<List<Value>> expansion) {
        List<Value> emitted = code.block().values();
        int before = emitted.size();
        List<Value> results = expansion.get();
        if (!source.is(Trait.OF_LIBRARY)) {
            DisguisedPointers.mark(write, emitted.subList(before, emitted.size()));
        }
        return results;
    }

    private void store(Value store) {
        if (appendsInPlace.completes(store)) {
            slices.storeLength(store);
            return;
        }
        List<Value> emitted = code.block().values();
        int before = emitted.size();
        operands.store(operands.scalar(store, 0), store.operand(1));
        if (store.operand(0).op() == Op.GLOBAL
                && store.operand(0).symbol().equals(RuntimeSymbol.MEM_PROFILE_RATE.symbol())) {
            code.call(RuntimeFunction.APPLY_MEM_PROFILE_RATE);
        } else if (!reachability.anchorsOf(store).isEmpty()) {
            List<Value> parts = emitted.subList(before, emitted.size()).stream()
                    .filter(part -> part.op() == Op.STORE)
                    .toList();
            reachability.anchorsOf(store).stream()
                    .map(parts::get)
                    .filter(part -> !part.operand(1).op().is(Property.FIXED))
                    .forEach(part -> part.mark(Mark.VOLATILE));
        }
    }

    /** Edges are linked in the order in which they are fed, so each phi's operands come out in the order of the edges. */
    private void feedPhis(Block from, Block to) {
        if (to.values().getFirst().op() != Op.PHI) {
            return;
        }
        int edge = to.predecessors().indexOf(from);
        for (Value phi : to.values()) {
            if (phi.op() != Op.PHI) {
                break;
            }
            Value arrival = arrivals.get(phi);
            if (arrival != null) {
                operands.store(arrival, phi.operand(edge));
                continue;
            }
            List<Value> incoming = operands.of(phi, edge);
            for (int i = 0; i < incoming.size(); i++) {
                operands.of(phi).get(i).operands().add(incoming.get(i));
            }
        }
    }

    private List<Value> expand(Value value, List<Value> following) {
        Type type = value.type();
        return switch (value.op()) {
            case PARAMETER -> calls.parameter(value.index());
            case CAPTURE -> calls.capture(value.index());
            case CONSTANT -> constant((BasicType) type.underlying(), value.constant());
            case ZERO -> List.of();
            case GLOBAL -> List.of(code.global(value.symbol()));
            case FUNCTION -> List.of(code.global(code.output().data().functionValue(value.function())));
            case PHI ->
                arrivals.containsKey(value)
                        ? memory.load(type, Objects.requireNonNull(arrivals.get(value)))
                        : operands.of(value);
            case COPY -> operands.of(value, 0);
            case EXTRACT ->
                operands.member(
                        operands.of(value, 0), Tuples.members(value.operand(0).type()), value.index());

            case ALLOCATE -> List.of(allocate(value));
            case LOAD -> read(value, operands.scalar(value, 0), following);
            case STORE -> write(value, () -> nothing(() -> store(value)));
            case NIL_CHECK ->
                nothing(() ->
                        code.requireNotNil(operands.scalar(value, 0), offsetAccessed(value.operand(0), following)));
            case FIELD_ADDRESS -> List.of(code.offset(operands.scalar(value, 0), offsetOf(value)));
            case FIELD -> field(value);
            case INDEX_ADDRESS -> List.of(indexing.address(value));
            case INDEX ->
                indexing.isScalarArray(value)
                        ? indexing.onlyElement(value)
                        : read(value, indexing.address(value), following);
            case SLICE -> indexing.slice(value);
            case DESCRIBE -> nothing(() -> code.emit(Op.DESCRIBE, type, value.attribute(), operands.scalar(value, 0)));
            case HOLD -> List.of(memory.slot(pointee(value)).mark(Mark.PINNED));
            case KEEP_ALIVE -> nothing(() -> keepAlive(operands.of(value, 0)));

            case ADD -> Types.isString(type) ? strings.concatenate(value) : arithmetic.expand(value);
            case MIN, MAX -> Types.isString(type) ? comparisons.extremeString(value) : arithmetic.expand(value);
            case SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, NEGATE -> arithmetic.expand(value);
            case AND, OR, XOR, AND_NOT, SHIFT_LEFT, SHIFT_RIGHT, COMPLEMENT, NOT -> arithmetic.expand(value);
            case CONCATENATE -> strings.concatenate(value);
            case COMPLEX -> List.of(operands.scalar(value, 0), operands.scalar(value, 1));
            case REAL, DATA -> List.of(operands.scalar(value, 0));
            case IMAGINARY -> List.of(operands.of(value, 0).get(1));
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> List.of(comparisons.expand(value));
            case REINTERPRET -> List.of(code.emit(Op.REINTERPRET, type.underlying(), operands.scalar(value, 0)));

            case CONVERT -> convert(value);
            case ASSERT -> interfaces.assertType(value);
            case TYPE_HASH -> List.of(interfaces.hash(value));
            case TRY_ASSERT -> interfaces.tryType(value);

            case CALL, CALL_VALUE, CALL_METHOD -> calls.call(value);
            case CLOSURE -> List.of(calls.closure(value));
            case INTRINSIC -> intrinsic(value);

            case LENGTH, CAPACITY -> List.of(size(value));
            case MAKE_SLICE -> slices.make(value);
            case APPEND -> slices.append(value);
            case APPEND_SLICE -> slices.appendSlice(value);
            case APPEND_ZEROS -> slices.appendZeros(value);
            case COPY_SLICE -> write(value, () -> List.of(slices.copy(value)));
            case CLEAR ->
                nothing(
                        value.operand(0).type().underlying() instanceof MapType
                                ? () -> maps.clear(value)
                                : () -> slices.clear(value));
            case DECODE_RUNE -> strings.decodeRune(value);
            case FROM_DATA -> slices.fromData(value);
            case OFFSET ->
                List.of(code.emit(
                        Op.OFFSET, ScalarBuilder.POINTER, operands.scalar(value, 0), operands.asInt(value, 1)));
            case DERIVE ->
                List.of(code.emit(
                        Op.DERIVE,
                        ScalarBuilder.POINTER,
                        Attribute.NONE,
                        value.operands().stream()
                                .map(operand -> operands.of(operand).getFirst())
                                .toList()));

            case MAKE_MAP -> List.of(maps.make(value));
            case MAP_LOOKUP -> maps.lookUp(value);
            case MAP_SLOT -> List.of(maps.slot(value));
            case MAP_DELETE -> nothing(() -> maps.delete(value));
            case MAP_ITERATE -> List.of(maps.iterate(value));
            case MAP_HAS_ENTRY -> List.of(code.isNotZero(maps.entryPart(value, 0)));
            case MAP_KEY -> read(value, maps.entryPart(value, 0), following);
            case MAP_ELEMENT -> read(value, maps.entryPart(value, 1), following);
            case MAP_NEXT -> code.callAll(RuntimeFunction.MAP_NEXT, operands.of(value, 0));

            case GO -> code.callAll(RuntimeFunction.GO, operands.of(value, 0));
            case MAKE_CHANNEL -> List.of(channels.make(value));
            case SEND -> nothing(() -> channels.send(value));
            case RECEIVE -> channels.receive(value);
            case CLOSE -> code.callAll(RuntimeFunction.CLOSE, operands.of(value, 0));
            case SELECT -> channels.select(value);

            case DEFER_FRAME -> List.of(defers.enterFrame());
            case CHECKPOINT -> List.of(defers.checkpoint(value));
            case DEFER -> nothing(() -> defers.defer(value));
            case RUN_DEFERS -> nothing(() -> defers.run(value, calls));
            case CLAIM_RECOVER -> code.callAll(RuntimeFunction.CLAIM_RECOVER, List.of(code.code(source.symbol())));
            case RECOVER -> defers.recover(value);
            case PRINT -> nothing(() -> new Printing(code, operands, strings).print(value));

            case SIZE_OF, ALIGN_OF, OFFSET_OF -> throw new IllegalStateException(value + " was not folded");
            case STACK_SLOT, ARGUMENT_BLOCK, CONTEXT, CODE, ELEMENT, MOVE, FILL, CHOOSE, MACHINE_CALL ->
                throw new IllegalStateException(value + " is expanded already");
            case JUMP, BRANCH, RETURN, PANIC, PANIC_RANGE, UNREACHABLE ->
                throw new IllegalStateException(value + " is in the middle of a block");
        };
    }

    private static List<Value> nothing(Runnable effect) {
        effect.run();
        return List.of();
    }

    /** The offset of the field that is read or written right after the check of a pointer, or 0 if none is. */
    private static long offsetAccessed(Value pointer, List<Value> following) {
        Value address = pointer;
        long offset = 0;
        for (Value next : following) {
            boolean usesAddress = !next.operands().isEmpty() && next.operand(0).equals(address);
            if (usesAddress && (next.op() == Op.LOAD || next.op() == Op.STORE)) {
                return offset;
            } else if (usesAddress && next.op() == Op.FIELD_ADDRESS) {
                address = next;
                offset += offsetOf(next);
            } else if (next.hasEffect()) {
                break;
            }
        }
        return 0;
    }

    private static long offsetOf(Value fieldAddress) {
        return Layout.offsetOf((StructType) pointee(fieldAddress.operand(0)).underlying(), fieldAddress.index());
    }

    private static Type pointee(Value pointer) {
        return ((PointerType) pointer.type().underlying()).element();
    }

    private List<Value> constant(BasicType type, Constant constant) {
        return switch (StaticData.represent(constant, type)) {
            case Constant.StringValue string -> strings.constant(string);
            case Constant.ComplexValue(Rational real, Rational imaginary) -> {
                BasicType half = type.size() == 8 ? BasicType.FLOAT32 : BasicType.FLOAT64;
                yield List.of(
                        code.constant(half, new Constant.FloatValue(real)),
                        code.constant(half, new Constant.FloatValue(imaginary)));
            }
            case Constant scalar -> List.of(code.constant(type.canonical(), scalar));
        };
    }

    private Value allocate(Value allocation) {
        Type type = pointee(allocation);
        boolean isDeclared = allocation.attribute() instanceof Attribute.VariableName;
        long limit = memory.largestLocal(isDeclared);
        return memory.allocate(type, allocation.is(Mark.LOCAL) && Layout.sizeOf(type) <= limit);
    }

    private List<Value> read(Value value, Value address, List<Value> following) {
        boolean copies = memory.shape(value.type()).inMemory() && !snapshots.isNeedless(value, following);
        return copies ? memory.load(value.type(), address) : memory.view(value.type(), address);
    }

    private List<Value> field(Value value) {
        var struct = (StructType) value.operand(0).type().underlying();
        if (memory.shape(struct).inMemory()) {
            return memory.view(
                    value.type(), code.offset(operands.scalar(value, 0), Layout.offsetOf(struct, value.index())));
        }
        return operands.member(
                operands.of(value, 0), struct.fields().stream().map(Field::type).toList(), value.index());
    }

    private void keepAlive(List<Value> parts) {
        for (Value part : parts) {
            // The type word of an interface would bring its descriptor into the program for nothing.
            if (part.op() == Op.GLOBAL) {
                continue;
            }
            code.perform(
                    Op.KEEP_ALIVE,
                    part.type() instanceof BasicType basic && basic.isFloat()
                            ? code.emit(Op.REINTERPRET, basic.size() == 4 ? BasicType.UINT32 : BasicType.UINT64, part)
                            : code.widen(part));
        }
    }

    private List<Value> convert(Value value) {
        return switch (Conversion.of(value)) {
            case SAME_BITS -> operands.of(value, 0);
            case NUMBER, POINTER_TO_INTEGER, INTEGER_TO_POINTER -> {
                List<Shape.Part> targets = memory.shape(value.type()).parts();
                List<Value> parts = operands.of(value, 0);
                var converted = new ArrayList<Value>();
                for (int i = 0; i < targets.size(); i++) {
                    converted.add(code.convert(parts.get(i), targets.get(i).type()));
                }
                yield converted;
            }
            case RUNE_TO_STRING, BYTES_TO_STRING, RUNES_TO_STRING, STRING_TO_BYTES, STRING_TO_RUNES ->
                strings.convert(value);
            case SLICE_TO_ARRAY -> memory.load(value.type(), indexing.asArray(value, value.type()));
            case SLICE_TO_ARRAY_POINTER -> List.of(indexing.asArray(value, pointee(value)));
            case TO_INTERFACE -> interfaces.wrap(value);
            case BETWEEN_INTERFACES -> interfaces.change(value);
        };
    }

    private Value size(Value value) {
        boolean isLength = value.op() == Op.LENGTH;
        return switch (value.operand(0).type().underlying()) {
            case MapType _ -> maps.length(value);
            case ChannelType _ ->
                code.call(
                        isLength ? RuntimeFunction.CHANNEL_LENGTH : RuntimeFunction.CHANNEL_CAPACITY,
                        operands.scalar(value, 0));
            case ArrayType array -> code.integer(array.length());
            case PointerType(Type array) -> code.integer(((ArrayType) array.underlying()).length());
            default -> operands.of(value, 0).get(isLength ? 1 : 2);
        };
    }

    private List<Value> intrinsic(Value value) {
        var scalars = new ArrayList<Value>();
        value.operands().forEach(operand -> scalars.addAll(operands.of(operand)));
        boolean hasResult = !value.type().equals(Tuples.NONE);
        Type type = hasResult ? memory.shape(value.type()).parts().getFirst().type() : Tuples.NONE;
        Value result = code.emit(Op.INTRINSIC, type, value.attribute(), scalars);
        if (!source.is(Trait.OF_LIBRARY) && DisguisedPointers.isStoredAtomically(value)) {
            code.call(RuntimeFunction.NOTE_WRITTEN, scalars.getFirst());
            code.perform(Op.KEEP_ALIVE, scalars.getLast());
        }
        return hasResult ? List.of(result) : List.of();
    }
}
