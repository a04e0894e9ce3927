package ugoc.back.jit;

import ugoc.back.elf.Inventory;
import ugoc.back.llvm.Orc.Access;
import ugoc.platform.linux.Libc;

/** The memory of a program's code, constants and variables. As in an executable, all its addresses fit in 31 bits. */
final class JitMemory implements AutoCloseable {
    private static final long LOWEST = 0x40_0000;
    private static final long LIMIT = 1L << 31;

    /** A multiple of every size of page. */
    private static final long GRAIN = 1 << 20;

    // For mmap and mprotect.
    private static final int READ = 1;
    private static final int READ_WRITE = 3;
    private static final int READ_EXECUTE = 5;

    /** Private, anonymous, not counted until it is touched, and at the given address only if that is free. */
    private static final int FRESH_AT_ADDRESS = 0x10_4022;

    private final long partSize;
    private final long size;
    private final long start;

    /** The first free address for each kind of access. */
    private final long[] next = new long[Access.values().length];

    JitMemory(Inventory inventory) {
        // Tables take their room twice: scattered, and gathered.
        partSize = (2 * inventory.room() + 2 * GRAIN) & -GRAIN;
        size = next.length * partSize + inventory.zeros();
        start = map(size);
        for (Access access : Access.values()) {
            next[access.ordinal()] = startOf(access);
        }
    }

    private static long map(long size) {
        for (long address = LOWEST; address + size <= LIMIT; address += GRAIN) {
            if (Libc.callAt(Libc.address("mmap"), address, size, READ_WRITE, FRESH_AT_ADDRESS, -1, 0) == address) {
                return address;
            }
        }
        throw new CannotRun("the JIT has no room below 2 GB for " + size / GRAIN + " MB of code and static data");
    }

    /** The variables come last, so that they have the room for the zeros. */
    private long startOf(Access access) {
        return start + access.ordinal() * partSize;
    }

    long reserve(Access access, long bytes, int alignment) {
        long address = (next[access.ordinal()] + alignment - 1) & -alignment;
        next[access.ordinal()] = address + bytes;
        return address;
    }

    /** Ends the writing of code and constants. */
    void protect() {
        if (Libc.call("mprotect", startOf(Access.EXECUTE), partSize, READ_EXECUTE) < 0
                || Libc.call("mprotect", startOf(Access.READ), partSize, READ) < 0) {
            throw new CannotRun("the system does not let the JIT make memory executable");
        }
    }

    @Override
    public void close() {
        Libc.call("munmap", start, size);
    }
}
