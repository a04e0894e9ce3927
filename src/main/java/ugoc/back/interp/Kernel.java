package ugoc.back.interp;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.io.ByteArrayOutputStream;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import ugoc.platform.linux.Libc;
import ugoc.platform.target.Architecture;

/**
 * Linux as the program sees it. Memory, signals and the end of the process are emulated, because the real ones are
 * Java's. Files, sockets and clocks are real.
 */
final class Kernel {
    /** In place of a signal's handler. */
    static final long IGNORED = 1;

    static final int BROKEN_PIPE_SIGNAL = 13;

    private static final long NO_MEMORY = -12;
    private static final long BAD_ADDRESS = -14;
    private static final long INVALID = -22;
    private static final long BROKEN_PIPE = -32;
    private static final long TOO_LONG = -34;

    private static final long MAPPINGS_START = 0x1000_0000_0000L;
    private static final long MAPPINGS_END = 0x7000_0000_0000L;
    private static final int MAP_SHARED = 0x01;
    private static final int MAP_FIXED = 0x10;
    private static final int MAP_ANONYMOUS = 0x20;

    private static final int SIGNAL_ACTION_SIZE = 32;
    private static final int KILL_SIGNAL = 9;
    private static final int BLOCK = 0;
    private static final int UNBLOCK = 1;

    /** No signal at all, SIGCHLD, SIGCONT, SIGURG and SIGWINCH. */
    private static final Set<Long> HARMLESS_SIGNALS = Set.of(0L, 17L, 18L, 23L, 28L);

    private static final int POLL_REQUEST_SIZE = 8;
    private static final int POLL_ANSWER_OFFSET = 6;
    private static final int LONGEST_PATH = 4096;

    private final AddressSpace memory;
    private final OpenFiles files;
    private final Map<Long, SystemCall> calls;
    private final Map<Long, Long> handlers = new HashMap<>();
    private long nextMapping = MAPPINGS_START;
    private long blockedSignals;

    Kernel(AddressSpace memory, OpenFiles files, Architecture architecture) {
        this.memory = memory;
        this.files = files;
        this.calls = SystemCall.byNumber(architecture);
    }

    long handlerOf(long signal) {
        return handlers.getOrDefault(signal, 0L);
    }

    /** A failure is a negated error number. */
    long call(long number, long... a) {
        SystemCall call = calls.get(number);
        if (call == null) {
            throw new Stop.Unsupported("make system call " + number);
        }
        try (var real = new Forwarder(memory, files)) {
            return switch (call) {
                case EXIT, EXIT_GROUP -> throw new Stop.Exit((int) a[0] & 0xFF);
                case CLONE, EXECVE, PIDFD_OPEN -> throw new Stop.Unsupported("start or watch another process");
                case MMAP -> map(a[0], a[1], (int) a[2], a[3], a[4], a[5], real);
                case MPROTECT -> protect(a[0], a[1], (int) a[2]);
                case MUNMAP -> protect(a[0], a[1], AddressSpace.NO_ACCESS);
                case RT_SIGACTION -> swapHandler(a[0], a[1], a[2]);
                case RT_SIGPROCMASK -> mask(a[0], a[1], a[2]);
                // The only signals are those that the program causes itself.
                case SIGALTSTACK -> 0;
                case WRITE -> afterWriting(real.call(number, call.signature(), a));
                case KILL -> a[0] == ProcessHandle.current().pid() ? raise(a[1]) : real.call(number, "n n", a);
                case CLOSE -> files.close((int) a[0]);
                case DUP2, DUP3 -> duplicate(a[0], (int) a[1]);
                case FCNTL -> control(number, a, real);
                case IOCTL -> real.call(number, "file n " + deviceArgumentSize(a[1]), a);
                case WRITEV -> afterWriting(writeGathered(a[0], a[1], a[2], real));
                case PPOLL -> poll(number, a, real);
                case GETCWD -> workingFolder(a[0], a[1], real);
                case CHDIR ->
                    files.changeFolder(
                            files.real(OpenFiles.WORKING_FOLDER),
                            real.text(real.string(a[0]).isEmpty() ? "" : real.string(a[0]) + "/."));
                case FCHDIR -> files.changeFolder(files.real(a[0]), real.text("."));
                default -> real.call(number, call.signature(), a);
            };
        } catch (Stop.Fault _) {
            return BAD_ADDRESS;
        }
    }

    /** Addresses are never used twice, so a new mapping is zero already. A mapped file is a copy. */
    private long map(long wanted, long size, int access, long flags, long file, long offset, Forwarder real) {
        boolean isFile = (flags & MAP_ANONYMOUS) == 0;
        boolean isFixed = (flags & MAP_FIXED) != 0;
        if (isFile && (flags & MAP_SHARED) != 0) {
            throw new Stop.Unsupported("share a mapping with a file");
        }
        if (size <= 0 || size > MAPPINGS_END - nextMapping) {
            return size == 0 ? INVALID : NO_MEMORY;
        }
        long address = isFixed ? wanted : nextMapping;
        if (protect(address, size, AddressSpace.READ | AddressSpace.WRITE) != 0) {
            return INVALID;
        }
        if (isFixed) {
            memory.discard(address, size);
        } else {
            nextMapping += AddressSpace.wholePages(size);
        }
        if (isFile) {
            MemorySegment bytes = real.copy(new byte[Math.toIntExact(size)]);
            long count = Libc.callAt(Libc.address("pread"), files.real(file), bytes.address(), size, offset);
            if (count < 0) {
                return count;
            }
            memory.write(address, bytes.toArray(JAVA_BYTE));
        }
        memory.protect(address, size, access);
        return address;
    }

    private long protect(long address, long size, int access) {
        if (address % AddressSpace.PAGE_SIZE != 0 || address < 0 || size < 0 || size > MAPPINGS_END - address) {
            return INVALID;
        }
        memory.protect(address, size, access);
        return 0;
    }

    private long swapHandler(long signal, long action, long previous) {
        long old = handlerOf(signal);
        if (action != 0) {
            handlers.put(signal, memory.loadWord(action));
        }
        if (previous != 0) {
            memory.clear(previous, SIGNAL_ACTION_SIZE);
            memory.storeWord(previous, old);
        }
        return 0;
    }

    private long mask(long how, long set, long previous) {
        long old = blockedSignals;
        if (set != 0) {
            long signals = memory.loadWord(set);
            blockedSignals = how == BLOCK ? old | signals : how == UNBLOCK ? old & ~signals : signals;
        }
        if (previous != 0) {
            memory.storeWord(previous, old);
        }
        return 0;
    }

    /** Java swallows the real signal. */
    private long afterWriting(long result) {
        if (result == BROKEN_PIPE && (blockedSignals >> (BROKEN_PIPE_SIGNAL - 1) & 1) == 0) {
            raise(BROKEN_PIPE_SIGNAL);
        }
        return result;
    }

    private long raise(long signal) {
        if (HARMLESS_SIGNALS.contains(signal) || (handlerOf(signal) == IGNORED && signal != KILL_SIGNAL)) {
            return 0;
        }
        throw Stop.Exit.bySignal((int) signal);
    }

    private long duplicate(long file, int as) {
        long copy = Libc.call("fcntl", files.real(file), OpenFiles.DUPLICATE_CLOSING_ON_EXEC, 0);
        if (copy >= 0) {
            files.close(as);
        }
        return files.adopt(copy, as);
    }

    private long control(long number, long[] a, Forwarder real) {
        return switch ((int) a[1]) {
            case 0, OpenFiles.DUPLICATE_CLOSING_ON_EXEC ->
                files.adopt(real.call(number, "file n n", a[0], a[1], 0), (int) a[2]);
            // The flags of a descriptor or file, and a pipe's size.
            case 1, 2, 3, 4, 1031, 1032 -> real.call(number, "file n n", a);
            // Locks.
            case 5, 6, 7, 36, 37, 38 -> real.call(number, "file n 32", a);
            default -> throw new Stop.Unsupported("call fcntl with command " + a[1]);
        };
    }

    /** The requests with which programs ask about a terminal: its settings, its size, and how much can be read. */
    private static int deviceArgumentSize(long request) {
        return switch ((int) request) {
            case 0x5401, 0x5402, 0x5403, 0x5404 -> 36;
            case 0x5413 -> 8;
            case 0x541B -> 4;
            default -> throw new Stop.Unsupported("call ioctl with request 0x" + Long.toHexString(request));
        };
    }

    private long writeGathered(long file, long pieces, long count, Forwarder real) {
        var bytes = new ByteArrayOutputStream();
        for (long piece = pieces; piece < pieces + 2L * Long.BYTES * count; piece += 2 * Long.BYTES) {
            bytes.writeBytes(memory.read(memory.loadWord(piece), (int) memory.loadWord(piece + Long.BYTES)));
        }
        return Libc.callAt(
                Libc.address("write"),
                files.real(file),
                real.copy(bytes.toByteArray()).address(),
                bytes.size());
    }

    private long poll(long number, long[] a, Forwarder real) {
        MemorySegment requests = real.copy(memory.read(a[0], POLL_REQUEST_SIZE * (int) a[1]));
        for (long at = 0; at < requests.byteSize(); at += POLL_REQUEST_SIZE) {
            requests.set(JAVA_INT.withByteAlignment(1), at, files.real(memory.load(a[0] + at, Integer.BYTES)));
        }
        long result = real.call(number, "n n 16 n", requests.address(), a[1], a[2], 0);
        for (long at = POLL_ANSWER_OFFSET; at < requests.byteSize(); at += POLL_REQUEST_SIZE) {
            memory.store(a[0] + at, Short.BYTES, requests.get(JAVA_SHORT.withByteAlignment(1), at));
        }
        return result;
    }

    private long workingFolder(long buffer, long size, Forwarder real) {
        MemorySegment name = real.copy(new byte[LONGEST_PATH + 1]);
        int length = Libc.call("readlink", real.text(files.folderLink()), name.address(), LONGEST_PATH);
        if (length < 0 || length >= size) {
            return length < 0 ? length : TOO_LONG;
        }
        memory.write(buffer, name.asSlice(0, length + 1L).toArray(JAVA_BYTE));
        return length + 1L;
    }
}
