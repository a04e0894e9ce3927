package ugoc.back.interp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.CallEffect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;
import ugoc.platform.target.Architecture;

/** Stands in for the routines of the minimal runtime's {@code .S} files, by their names. */
final class RuntimeRoutines {
    private static final BasicType POINTER = BasicType.UNSAFE_POINTER;

    /** Where a {@code deferFrame} has room for what {@code checkpoint} saves. */
    private static final int CHECKPOINT_OFFSET = RuntimeLayout.DEFER_FRAME_SAVED.bytes();

    private static final int FLOAT_REGISTERS = 8;

    /** Enough for an {@code abi.RegArgs} of either architecture. */
    private static final int SAVED_REGISTERS_SIZE = 256;

    private final AddressSpace memory;
    private final Kernel kernel;
    private final int integerRegisters;

    RuntimeRoutines(AddressSpace memory, Kernel kernel, Architecture architecture) {
        this.memory = memory;
        this.kernel = kernel;
        this.integerRegisters = architecture == Architecture.AMD64 ? 6 : 8;
    }

    Routine.Emulated emulate(String symbol) {
        return switch (RuntimeSymbol.named(symbol).orElse(null)) {
            case CHECKPOINT -> this::checkpoint;
            case RESUME_AT_CHECKPOINT -> this::resumeAtCheckpoint;
            case RAW_SYSCALL ->
                leaf(r -> {
                    long last = integerRegisters > 6 ? r[6] : memory.loadWord(r[Registers.BLOCK]);
                    return kernel.call(r[0], r[1], r[2], r[3], r[4], r[5], last);
                });
            case SHORT_SYSCALL -> leaf(r -> kernel.call(r[0], r[1], r[2], r[3], 0, 0, 0));
            case COMPARE_MEMORY -> leaf(r -> memory.compare(r[0], r[1], r[2]));
            case FIND_BYTE -> leaf(r -> find(r[0], r[1], at -> memory.load(at, 1) == r[2]));
            case FIND_TRIPLE ->
                leaf(r -> find(
                        r[0],
                        r[1],
                        at -> LongStream.of(0, r[3], r[4])
                                .allMatch(offset -> memory.load(at + offset, 1) == memory.load(r[2] + offset, 1))));
            // This processor has no optional instructions.
            case CPUID, XGETBV ->
                (caller, registers) -> {
                    Arrays.fill(registers, 0);
                    return caller;
                };
            case VFORK_SYSCALL -> throw new Stop.Unsupported("start another process");
            case null, default -> throw new Stop.Unsupported("call " + symbol + ", which is not written in Go");
        };
    }

    private interface Leaf {
        long compute(long[] registers);
    }

    private static Routine.Emulated leaf(Leaf routine) {
        return (caller, registers) -> {
            registers[0] = routine.compute(registers);
            return caller;
        };
    }

    private Activation checkpoint(Activation caller, long[] registers) {
        memory.storeWord(registers[0] + CHECKPOINT_OFFSET, caller.pointer);
        memory.storeWord(registers[0] + CHECKPOINT_OFFSET + Long.BYTES, caller.next);
        registers[0] = 0;
        return caller;
    }

    private Activation resumeAtCheckpoint(Activation caller, long[] registers) {
        long pointer = memory.loadWord(registers[0] + CHECKPOINT_OFFSET);
        Activation frame = caller;
        while (frame.pointer != pointer) {
            frame = requireNonNull(frame.caller);
        }
        frame.next = (int) memory.loadWord(registers[0] + CHECKPOINT_OFFSET + Long.BYTES);
        registers[0] = 1;
        return frame;
    }

    private static long find(long data, long starts, LongPredicate matches) {
        for (long at = 0; at < starts; at++) {
            if (matches.test(data + at)) {
                return at;
            }
        }
        return -1;
    }

    /** The routines that call back into Go need a frame, so they are written in SSA. Null for all others. */
    @Nullable
    Function asFunction(String symbol) {
        return switch (RuntimeSymbol.named(symbol).orElse(null)) {
            case CALL_WITH_REGISTERS -> callWithRegisters(symbol);
            case MADE_FUNCTION_STUB -> receiveCall(symbol, RuntimeSymbol.ENTER_MADE_FUNCTION.symbol());
            case METHOD_VALUE_STUB -> receiveCall(symbol, RuntimeSymbol.ENTER_METHOD_VALUE.symbol());
            case null, default -> null;
        };
    }

    /** Takes a closure, a block and an {@code abi.RegArgs}. Results take the place of the arguments. */
    private Function callWithRegisters(String symbol) {
        var code = new Builder(new Function(symbol, List.of(POINTER, POINTER, POINTER), List.of(), Location.GENERATED));
        Value closure = code.parameter(0);
        Value block = code.parameter(1);
        Value saved = code.parameter(2);
        var operands = new ArrayList<>(List.of(code.load(POINTER, closure)));
        operands.addAll(loadRegisters(code, saved));
        operands.addAll(List.of(block, closure));
        var convention = new Attribute.Convention(true, true, CallEffect.UNKNOWN);
        Value call = code.emit(Op.MACHINE_CALL, Tuples.of(allRegisters()), convention, operands);
        for (int i = 0; i < allRegisters().size(); i++) {
            code.store(savedRegister(code, saved, i), code.extract(call, i));
        }
        code.leave(List.of());
        return code.function();
    }

    /** The reverse: takes any call, and passes it to a handler as a closure, a block and an {@code abi.RegArgs}. */
    private Function receiveCall(String symbol, String handler) {
        var code = new Builder(new Function(symbol, allRegisters(), allRegisters(), Location.GENERATED));
        Value saved = code.emit(Op.STACK_SLOT, POINTER, new Attribute.Slot(SAVED_REGISTERS_SIZE, Long.BYTES));
        for (int i = 0; i < allRegisters().size(); i++) {
            code.store(savedRegister(code, saved, i), code.parameter(i));
        }
        code.emit(
                Op.MACHINE_CALL,
                Tuples.NONE,
                new Attribute.Convention(false, false, CallEffect.UNKNOWN),
                code.emit(Op.CODE, POINTER, new Attribute.Symbol(handler)),
                code.emit(Op.CONTEXT, POINTER),
                code.emit(Op.ARGUMENT_BLOCK, POINTER),
                saved);
        code.leave(loadRegisters(code, saved));
        return code.function();
    }

    private List<Value> loadRegisters(Builder code, Value saved) {
        var values = new ArrayList<Value>();
        for (Type type : allRegisters()) {
            values.add(code.load(type, savedRegister(code, saved, values.size())));
        }
        return values;
    }

    private static Value savedRegister(Builder code, Value saved, int index) {
        return code.emit(Op.OFFSET, POINTER, saved, code.integer((long) Long.BYTES * index));
    }

    private List<Type> allRegisters() {
        var types = new ArrayList<Type>(Collections.nCopies(integerRegisters, BasicType.UINTPTR));
        types.addAll(Collections.nCopies(FLOAT_REGISTERS, BasicType.FLOAT64));
        return types;
    }
}
