package ugoc.back.jit;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.back.llvm.Launcher.Step;
import ugoc.platform.linux.Invocation;
import ugoc.platform.linux.Libc;

/** A copy of ugoc's process with one thread, which finds things as a program does after {@code exec}. */
final class Fork implements AutoCloseable {
    private static final int STACK_SIZE = 8 << 20;
    private static final int STACK_ALIGNMENT = 16;

    /** The size of a page, the processor's features, and the kernel's code for reading clocks. */
    private static final List<Integer> MACHINE_TAGS = List.of(Invocation.PAGE_SIZE_TAG, 16, 26, 33);

    private static final int SIGNALS = 64;
    private static final int KILL_SIGNAL = 9;
    private static final int CHILD_SIGNAL = 17;
    private static final int DEFAULT_HANDLER = 0;
    private static final int IGNORING_HANDLER = 1;
    private static final int SET_MASK = 2;

    /** Enough for the C library's {@code sigset_t} and its {@code struct sigaction}. */
    private static final int SIGNAL_STRUCTURE_SIZE = 256;

    private static final int SIGNAL_AT_DEATH_OF_PARENT = 1;

    /** This system call has the same number on both architectures. */
    private static final int CLOSE_RANGE = 436;

    private final Invocation invocation;
    private final Arena arena = Arena.ofConfined();

    Fork(Invocation invocation) {
        this.invocation = invocation;
    }

    /** What the copy must do first, to shed Java's signal handlers and files. */
    List<Step> preparation() {
        var steps = new ArrayList<Step>();
        steps.add(step("prctl", SIGNAL_AT_DEATH_OF_PARENT, KILL_SIGNAL));
        for (int signal = 1; signal <= SIGNALS; signal++) {
            MemorySegment action = arena.allocate(SIGNAL_STRUCTURE_SIZE, Long.BYTES);
            if (Libc.call("sigaction", signal, 0, action.address()) == 0
                    && Long.compareUnsigned(action.get(JAVA_LONG, 0), IGNORING_HANDLER) > 0) {
                steps.add(step("signal", signal, DEFAULT_HANDLER));
            }
        }
        steps.add(step(
                "sigprocmask",
                SET_MASK,
                arena.allocate(SIGNAL_STRUCTURE_SIZE, Long.BYTES).address(),
                0));
        List<Integer> files = invocation.standardFiles();
        for (int i = 0; i < files.size(); i++) {
            steps.add(step("dup2", files.get(i), i));
        }
        steps.add(step("syscall", CLOSE_RANGE, files.size(), Integer.MAX_VALUE, 0));
        steps.add(
                step("chdir", arena.allocateFrom(invocation.folder().toString()).address()));
        return steps;
    }

    private static Step step(String function, long... arguments) {
        return new Step(Libc.address(function), Arrays.stream(arguments).boxed().toList());
    }

    /** Starts the copy at a {@link ugoc.back.llvm.Launcher}, and waits for its exit status. */
    int run(long launcher) {
        Map<Integer, Long> machine = new HashMap<>();
        MACHINE_TAGS.forEach(tag -> machine.put(tag, Libc.callAt(Libc.address("getauxval"), tag)));
        int length = invocation.initialStack(0, machine).length;
        MemorySegment top =
                arena.allocate((long) STACK_SIZE + length, STACK_ALIGNMENT).asSlice(STACK_SIZE);
        MemorySegment.copy(invocation.initialStack(top.address(), machine), 0, top, JAVA_BYTE, 0, length);

        // Unlike fork, clone does not return in the child.
        int child = Libc.call("clone", launcher, top.address(), CHILD_SIGNAL, top.address());
        MemorySegment status = arena.allocate(JAVA_INT);
        int result = child;
        if (child > 0) {
            do {
                result = Libc.call("waitpid", child, status.address(), 0);
            } while (result == -Libc.INTERRUPTED);
        }
        if (result < 0) {
            throw new CannotRun("the JIT cannot run a process: error " + -result);
        }
        int signal = status.get(JAVA_INT, 0) & 0x7F;
        return signal != 0 ? 128 + signal : (status.get(JAVA_INT, 0) >> 8) & 0xFF;
    }

    @Override
    public void close() {
        arena.close();
    }
}
