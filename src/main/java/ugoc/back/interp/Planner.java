package ugoc.back.interp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.back.interp.Step.Kind;
import ugoc.front.types.BasicType;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/** Turns one function into steps, the first time that it is called. Nearly every instruction becomes one step. */
final class Planner {
    private static final int STACK_ALIGNMENT = 16;

    private final Function function;
    private final ProgramImage image;
    private final Scalars scalars;
    private final Tracer.@Nullable Listing trace;
    private final Cells cells;
    private final List<Step> steps = new ArrayList<>();
    private final Map<Value, List<Value>> extracts = new HashMap<>();
    private final Map<Step.Edge, Block> targets = new HashMap<>();
    private long frameSize;

    /** @param unit the one whose private symbols the function may name */
    Planner(
            Function function,
            @Nullable StoredUnit unit,
            ProgramImage image,
            Scalars scalars,
            Tracer.@Nullable Listing trace) {
        this.function = function;
        this.image = image;
        this.scalars = scalars;
        this.trace = trace;
        this.cells = new Cells(function, value -> constant(value, image, unit), trace == null);
    }

    Routine.Steps plan(long address) {
        for (Value value : function.values()) {
            if (value.op() == Op.EXTRACT) {
                extracts.computeIfAbsent(value.operand(0), _ -> new ArrayList<>())
                        .add(value);
            }
        }
        var starts = new int[function.blockLimit()];
        for (Block block : function.blocks()) {
            starts[block.id()] = steps.size();
            for (Value value : block.values()) {
                trace(value, true);
                if (!Cells.needsNoStep(value)) {
                    instruction(value, block);
                }
                trace(value, false);
            }
        }
        targets.forEach((edge, block) -> edge.target = starts[block.id()]);
        long size = (frameSize + STACK_ALIGNMENT - 1) & -STACK_ALIGNMENT;
        return new Routine.Steps(address, steps.toArray(new Step[0]), cells.initial(), size);
    }

    private static long constant(Value value, ProgramImage image, @Nullable StoredUnit unit) {
        if (value.op() != Op.CONSTANT) {
            return value.op() == Op.ZERO ? 0 : image.address(value.symbol(), unit);
        }
        var type = (BasicType) value.type();
        return switch (value.constant()) {
            case Constant.BoolValue(boolean truth) -> truth ? 1 : 0;
            case Constant.IntegerValue integer ->
                Scalars.wrap(type, integer.value().longValue());
            case Constant.FloatValue real -> Scalars.bits(type, real.value().toDouble());
            default -> throw value.notExpanded();
        };
    }

    private void trace(Value value, boolean isBefore) {
        Step.Action action = trace == null ? null : trace.action(value, cells, isBefore);
        if (action != null) {
            var step = new Step(Kind.ACT, value);
            step.action = action;
            steps.add(step);
        }
    }

    private void instruction(Value value, Block block) {
        switch (value.op()) {
            case PARAMETER -> receive(value, Registers.assign(function.parameters())[value.index()]);
            case ARGUMENT_BLOCK -> receive(value, Registers.BLOCK);
            case CONTEXT -> receive(value, Registers.CONTEXT);
            // The call has received it already.
            case EXTRACT -> {}
            // Nothing is ever collected, and there is no debugger.
            case KEEP_ALIVE, DESCRIBE -> {}
            case STACK_SLOT -> {
                var slot = value.attribute(Attribute.Slot.class);
                frameSize = (frameSize + slot.size() + slot.alignment() - 1) & -slot.alignment();
                add(Kind.IN_FRAME, value).number = -frameSize;
            }
            case LOAD -> access(value, value.type(), Kind.LOAD_WORD, Kind.LOAD);
            case STORE -> access(value, value.operand(1).type(), Kind.STORE_WORD, Kind.STORE);
            case OFFSET -> add(Kind.ADD, value);
            case ELEMENT ->
                add(Kind.ELEMENT, value).number =
                        value.attribute(Attribute.Stride.class).bytes();
            case CHOOSE -> add(Kind.CHOOSE, value);
            case REINTERPRET, DERIVE -> add(Kind.CONVERT, value);
            case INTRINSIC -> intrinsic(value);
            case MACHINE_CALL -> call(value);
            case RETURN -> pass(add(Kind.RETURN, value), value.operands(), Registers.assign(function.results()));
            case JUMP -> add(Kind.JUMP, value).first = edge(block, 0);
            case BRANCH -> {
                Step step = add(Kind.BRANCH, value);
                step.first = edge(block, 0);
                step.second = edge(block, 1);
            }
            case UNREACHABLE ->
                add(Kind.ACT, value).action = _ -> {
                    throw new IllegalStateException(function + " reached " + value + " at " + value.location());
                };
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, NEGATE, MIN, MAX -> arithmetic(value);
            case AND, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT, COMPLEMENT, NOT -> arithmetic(value);
            case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> arithmetic(value);
            case CONVERT, MOVE, FILL -> arithmetic(value);
            // Their cells are filled from the start, or on an edge.
            case CONSTANT, ZERO, GLOBAL, CODE, PHI -> {}
            case CAPTURE, FUNCTION, COPY, CLOSURE, CALL, CALL_VALUE, CALL_METHOD -> throw value.notExpanded();
            case ALLOCATE, NIL_CHECK, FIELD_ADDRESS, FIELD, INDEX_ADDRESS, INDEX, SLICE -> throw value.notExpanded();
            case AND_NOT, CONCATENATE, COMPLEX, REAL, IMAGINARY, DECODE_RUNE, PRINT -> throw value.notExpanded();
            case ASSERT, TRY_ASSERT, TYPE_HASH, SIZE_OF, ALIGN_OF, OFFSET_OF -> throw value.notExpanded();
            case LENGTH, CAPACITY, DATA, FROM_DATA, CLEAR -> throw value.notExpanded();
            case MAKE_SLICE, APPEND, APPEND_SLICE, APPEND_ZEROS, COPY_SLICE -> throw value.notExpanded();
            case MAKE_MAP, MAP_LOOKUP, MAP_SLOT, MAP_DELETE -> throw value.notExpanded();
            case MAP_ITERATE, MAP_HAS_ENTRY, MAP_KEY, MAP_ELEMENT, MAP_NEXT -> throw value.notExpanded();
            case GO, MAKE_CHANNEL, SEND, RECEIVE, CLOSE, SELECT, PANIC, PANIC_RANGE -> throw value.notExpanded();
            case HOLD, DEFER_FRAME, CHECKPOINT, DEFER, RUN_DEFERS, CLAIM_RECOVER, RECOVER -> throw value.notExpanded();
            // Naming null is what makes javac demand every constant in a switch statement.
            case null -> throw value.notExpanded();
        }
    }

    private void arithmetic(Value value) {
        var type = (BasicType) value.operand(0).type();
        boolean isFloating = type.isFloat() || Types.isFloat(value.type());
        Kind kind = isFloating
                ? Kind.COMPUTE
                : switch (value.op()) {
                    case ADD -> Kind.ADD;
                    case CONVERT -> Kind.CONVERT;
                    case EQUAL -> Kind.EQUAL;
                    case NOT_EQUAL -> Kind.NOT_EQUAL;
                    case LESS, GREATER -> Kind.LESS;
                    case LESS_EQUAL, GREATER_EQUAL -> Kind.LESS_EQUAL;
                    default -> Kind.COMPUTE;
                };
        Step step = add(kind, value);
        step.number = type.isUnsigned() ? Long.MIN_VALUE : 0;
        if (kind == Kind.COMPUTE) {
            step.operation = scalars.operation(value);
        } else if (value.op() == Op.GREATER || value.op() == Op.GREATER_EQUAL) {
            step.x = cells.of(value.operand(1));
            step.y = cells.of(value.operand(0));
        }
    }

    private void intrinsic(Value value) {
        switch (value.attribute(Intrinsic.class)) {
            // With one thread, every access is atomic, and there is nothing to order or to wait for.
            case ATOMIC_LOAD, VOLATILE_LOAD -> access(value, value.type(), Kind.LOAD_WORD, Kind.LOAD);
            case ATOMIC_STORE, VOLATILE_STORE -> access(value, value.operand(1).type(), Kind.STORE_WORD, Kind.STORE);
            case SPIN_HINT, COMPILER_BARRIER, PREFETCH -> {}
            case FRAME_POINTER -> add(Kind.IN_FRAME, value);
            case CALLER_SP -> add(Kind.IN_FRAME, value).number = 2 * Long.BYTES;
            case CALLER_PC -> {
                add(Kind.IN_FRAME, value).number = Long.BYTES;
                add(Kind.LOAD_WORD, value).x = cells.of(value);
            }
            case CLOSURE_POINTER ->
                add(Kind.CONVERT, value).x = cells.of(function.entry().values().stream()
                        .filter(other -> other.op() == Op.CONTEXT)
                        .findFirst()
                        .orElseThrow());
            default -> add(Kind.COMPUTE, value).operation = scalars.intrinsic(value);
        }
    }

    private void access(Value value, Type type, Kind forWords, Kind forLess) {
        int size = ((BasicType) type).size();
        add(size == Long.BYTES ? forWords : forLess, value).number = size;
    }

    private void call(Value call) {
        var convention = call.attribute(Attribute.Convention.class);
        List<Value> arguments = call.operands().subList(1, call.operands().size());
        int[] registers = Registers.assign(arguments.stream().map(Value::type).toList());
        int last = registers.length - 1;
        if (convention.hasContext()) {
            registers[last--] = Registers.CONTEXT;
        }
        if (convention.hasBlock()) {
            registers[last] = Registers.BLOCK;
        }
        Step step = add(Kind.CALL, call);
        pass(step, arguments, registers);
        if (call.operand(0).op() == Op.CODE) {
            step.callee = image.callee(call.operand(0).symbol());
        }
        int[] results = Registers.assign(Tuples.members(call.type()));
        if (results.length == 1) {
            receive(call, results[0]);
        }
        extracts.getOrDefault(call, List.of()).forEach(result -> receive(result, results[result.index()]));
    }

    private void pass(Step step, List<Value> values, int[] registers) {
        step.cells = values.stream().mapToInt(cells::of).toArray();
        step.registers = registers;
    }

    private void receive(Value value, int register) {
        add(Kind.RECEIVE, value).x = register;
    }

    private Step.Edge edge(Block from, int successor) {
        Block to = from.successors().get(successor);
        int way = to.predecessors().indexOf(from);
        List<Value> phis =
                to.values().stream().filter(value -> value.op() == Op.PHI).toList();
        var edge = new Step.Edge();
        edge.from = phis.stream().mapToInt(phi -> cells.of(phi.operand(way))).toArray();
        edge.to = phis.stream().mapToInt(cells::of).toArray();
        targets.put(edge, to);
        return edge;
    }

    private Step add(Kind kind, Value value) {
        var step = new Step(kind, value);
        List<Value> operands = value.operands();
        // An operand that is absent reads cell 0, which does no harm.
        step.x = operands.isEmpty() ? 0 : cells.of(operands.get(0));
        step.y = operands.size() < 2 ? 0 : cells.of(operands.get(1));
        step.z = operands.size() < 3 ? 0 : cells.of(operands.get(2));
        step.result = cells.of(value);
        if (value.type() instanceof BasicType type) {
            step.unusedBits = Long.SIZE - 8 * type.size();
            step.mask = Scalars.wrap(type, -1);
        }
        steps.add(step);
        return step;
    }
}
