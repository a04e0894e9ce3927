package ugoc.platform.linux;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/**
 * Calls native functions whose arguments are all integers or addresses. Both architectures pass those in order, and a
 * function ignores any that it does not have, so one signature serves for all.
 */
@SuppressWarnings("restricted")
public final class Libc {
    public static final int INTERRUPTED = 4;

    private static final int ARGUMENTS = 7;
    private static final MethodHandle CALL = Linker.nativeLinker()
            .downcallHandle(
                    FunctionDescriptor.of(
                            JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
                    Linker.Option.captureCallState("errno"));
    private static final long SYSCALL = address("syscall");

    private Libc() {}

    /** Where a function of the C library is. */
    public static long address(String function) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(function).address();
    }

    /** Calls a function that returns an {@code int}. As with the kernel, a failure is the negated error number. */
    public static int call(String function, long... arguments) {
        return (int) invoke(address(function), true, arguments);
    }

    /** Likewise for a function at any address that returns a {@code long} or a pointer. */
    public static long callAt(long address, long... arguments) {
        return invoke(address, false, arguments);
    }

    /** Makes a system call. */
    public static long syscall(long number, long... arguments) {
        var all = new long[arguments.length + 1];
        all[0] = number;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return callAt(SYSCALL, all);
    }

    /** Any part of this process's memory. */
    public static MemorySegment memory(long address, long size) {
        return MemorySegment.ofAddress(address).reinterpret(size);
    }

    private static long invoke(long address, boolean returnsInt, long[] arguments) {
        long[] a = Arrays.copyOf(arguments, ARGUMENTS);
        try (var arena = Arena.ofConfined()) {
            MemorySegment errno = arena.allocate(Linker.Option.captureStateLayout());
            var function = MemorySegment.ofAddress(address);
            long result = (long) CALL.invokeExact(function, errno, a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
            result = returnsInt ? (int) result : result;
            return result == -1 ? -errno.get(JAVA_INT, 0) : result;
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }
}
