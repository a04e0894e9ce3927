package ugoc.back.interp;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import ugoc.back.interp.ProgramImage.Callee;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.platform.linux.Invocation;
import ugoc.platform.target.Architecture;

/**
 * Runs one program. A Go call is no Java call: frames form a list, so that recursion may be as deep as in an
 * executable, and a recovery just drops some.
 */
public final class Interpreter {
    /** Where the kernel's stack ends and the program's arguments begin. */
    private static final long INITIAL_STACK = 0x7FF0_0000_0000L;

    private static final long STACK_ROOM = 1L << 30;
    private static final int FAULT_SIGNAL = 11;
    private static final int FAULT_ADDRESS_OFFSET = 16;
    private static final int FRAME_LINK_SIZE = 2 * Long.BYTES;
    private static final int EDGES_BETWEEN_POLLS = 1 << 20;

    private final AddressSpace memory = new AddressSpace();
    private final long[] registers = new long[Registers.COUNT];
    private final ProgramImage image;
    private final Scalars scalars;
    private final Kernel kernel;
    private final RuntimeRoutines assembly;
    private final Tracer tracer;

    /** Frames beyond this count as a stack overflow, which is what endless recursion would come to in the end. */
    private final long mostWeight = Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 3);

    private @Nullable Activation innermost;
    private long[] phis = new long[0];
    private int edgesUntilPoll;

    private Interpreter(List<byte[]> packages, OpenFiles files, Tracer tracer) {
        Architecture architecture = Architecture.host();
        this.image = new ProgramImage(packages.stream().map(StoredUnit::new).toList(), memory);
        this.scalars = new Scalars(memory, architecture);
        this.kernel = new Kernel(memory, files, architecture);
        this.assembly = new RuntimeRoutines(memory, kernel, architecture);
        this.tracer = tracer;
    }

    /**
     * Returns the program's exit status. Interrupting the thread cancels the run.
     *
     * @param packages from {@link UnitWriter}: all of a program for this machine and the minimal runtime
     */
    public static int run(List<byte[]> packages, Invocation invocation, Tracer tracer) throws CannotInterpret {
        try (var files = new OpenFiles(invocation)) {
            return new Interpreter(packages, files, tracer).run(invocation);
        } catch (OutOfMemoryError _) {
            throw new CannotInterpret("give the program more memory; the minimal runtime never frees any", List.of());
        }
    }

    private int run(Invocation invocation) throws CannotInterpret {
        try {
            try {
                start(invocation);
            } catch (Stop.Fault fault) {
                signalFault(fault.address);
            }
            return Stop.Exit.bySignal(FAULT_SIGNAL).status;
        } catch (Stop.Exit exit) {
            return exit.status;
        } catch (Stop.Unsupported unsupported) {
            var calls = new ArrayList<Location>();
            for (Activation frame = innermost; frame != null; frame = frame.caller) {
                Location call = frame.routine.steps()[Math.max(frame.next - 1, 0)].value.location();
                calls.add(call);
                for (Location.Inlined in = call.inlined();
                        in != null;
                        in = in.callSite().inlined()) {
                    calls.add(in.callSite());
                }
            }
            throw new CannotInterpret(requireNonNull(unsupported.getMessage()), calls);
        }
    }

    /** Does what the kernel and then the runtime's {@code _start} do. */
    private void start(Invocation invocation) {
        memory.protect(INITIAL_STACK - STACK_ROOM, 2 * STACK_ROOM, AddressSpace.READ | AddressSpace.WRITE);
        memory.write(INITIAL_STACK, invocation.initialStack(INITIAL_STACK, Map.of(Invocation.PAGE_SIZE_TAG, (long)
                AddressSpace.PAGE_SIZE)));
        long stack = call(image.callee(RuntimeSymbol.PREPARE_PROCESS.symbol()), INITIAL_STACK, INITIAL_STACK);
        call(image.callee(RuntimeSymbol.MAIN.symbol()), stack);
    }

    /** The runtime's handler tells a stack overflow from a wild pointer, and exits. */
    private void signalFault(long address) {
        long handler = kernel.handlerOf(FAULT_SIGNAL);
        if (handler > Kernel.IGNORED) {
            long details = INITIAL_STACK - AddressSpace.PAGE_SIZE;
            memory.storeWord(details + FAULT_ADDRESS_OFFSET, address);
            call(image.calleeAt(handler), details, FAULT_SIGNAL, details);
        }
    }

    /** Runs a function on a stack of its own, and returns its first result. */
    private long call(Callee callee, long stack, long... arguments) {
        System.arraycopy(arguments, 0, registers, 0, arguments.length);
        long pointer = stack - FRAME_LINK_SIZE;
        memory.clear(pointer, FRAME_LINK_SIZE);
        innermost = new Activation((Routine.Steps) routine(callee), null, pointer);
        while (innermost != null) {
            innermost = resume(innermost);
        }
        return registers[0];
    }

    /** Runs a frame until it calls or returns, and gives the frame whose turn it is then. */
    private @Nullable Activation resume(Activation frame) {
        Step[] steps = frame.routine.steps();
        long[] cells = frame.cells;
        int next = frame.next;
        while (true) {
            Step step = steps[next++];
            switch (step.kind) {
                case ADD -> cells[step.result] = step.wrap(cells[step.x] + cells[step.y]);
                case ELEMENT -> cells[step.result] = cells[step.x] + cells[step.y] * step.number;
                case CONVERT -> cells[step.result] = step.wrap(cells[step.x]);
                case EQUAL -> cells[step.result] = cells[step.x] == cells[step.y] ? 1 : 0;
                case NOT_EQUAL -> cells[step.result] = cells[step.x] != cells[step.y] ? 1 : 0;
                case LESS -> cells[step.result] = cells[step.x] + step.number < cells[step.y] + step.number ? 1 : 0;
                case LESS_EQUAL ->
                    cells[step.result] = cells[step.x] + step.number <= cells[step.y] + step.number ? 1 : 0;
                case CHOOSE -> cells[step.result] = cells[cells[step.x] != 0 ? step.y : step.z];
                case COMPUTE -> {
                    long result = step.operation.apply(cells[step.x], cells[step.y], cells[step.z]);
                    if (step.result >= 0) {
                        cells[step.result] = step.wrap(result);
                    }
                }
                case LOAD_WORD -> cells[step.result] = memory.loadWord(cells[step.x]);
                case LOAD -> cells[step.result] = step.wrap(memory.load(cells[step.x], (int) step.number));
                case STORE_WORD -> memory.storeWord(cells[step.x], cells[step.y]);
                case STORE -> memory.store(cells[step.x], (int) step.number, cells[step.y]);
                case IN_FRAME -> cells[step.result] = frame.pointer + step.number;
                case RECEIVE -> cells[step.result] = step.wrap(registers[step.x]);
                case JUMP -> next = follow(step.first, cells);
                case BRANCH -> next = follow(cells[step.x] != 0 ? step.first : step.second, cells);
                case ACT -> {
                    frame.next = next;
                    step.action.run(frame);
                }
                case CALL -> {
                    frame.next = next;
                    pass(step, cells);
                    return enter(step.callee != null ? step.callee : image.calleeAt(cells[step.x]), frame, step);
                }
                case RETURN -> {
                    pass(step, cells);
                    return frame.caller;
                }
            }
        }
    }

    private void pass(Step step, long[] cells) {
        for (int i = 0; i < step.cells.length; i++) {
            registers[step.registers[i]] = cells[step.cells[i]];
        }
    }

    private int follow(Step.Edge edge, long[] cells) {
        int count = edge.from.length;
        if (count > 0) {
            if (count > phis.length) {
                phis = Arrays.copyOf(phis, count);
            }
            for (int i = 0; i < count; i++) {
                phis[i] = cells[edge.from[i]];
            }
            for (int i = 0; i < count; i++) {
                cells[edge.to[i]] = phis[i];
            }
        }
        if (--edgesUntilPoll < 0) {
            edgesUntilPoll = EDGES_BETWEEN_POLLS;
            if (Thread.interrupted()) {
                throw new CancellationException();
            }
        }
        return edge.target;
    }

    private Activation enter(Callee callee, Activation caller, Step call) {
        Routine routine = routine(callee);
        if (routine instanceof Routine.Emulated emulated) {
            return emulated.run(caller, registers);
        }
        long pointer = caller.pointer - caller.routine.frameSize() - FRAME_LINK_SIZE;
        if (caller.weight > mostWeight) {
            throw new Stop.Fault(pointer);
        }
        memory.storeWord(pointer, caller.pointer);
        memory.storeWord(
                pointer + Long.BYTES, caller.routine.address() + PcRecord.INSTRUCTION_SIZE * (call.value.id() + 1L));
        return new Activation((Routine.Steps) routine, caller, pointer);
    }

    private Routine routine(Callee callee) {
        if (callee.routine == null) {
            callee.routine = prepare(callee);
        }
        return callee.routine;
    }

    private Routine prepare(Callee callee) {
        if (callee.code != null) {
            StoredUnit unit = callee.code.unit();
            Function function = unit.decode(callee.code);
            return new Planner(function, unit, image, scalars, tracer.listing(function)).plan(callee.address);
        }
        Function substitute = assembly.asFunction(callee.symbol);
        return substitute != null
                ? new Planner(substitute, null, image, scalars, null).plan(callee.address)
                : assembly.emulate(callee.symbol);
    }
}
