package ugoc.back.interp;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * The program's address space: little-endian bytes in pages that cost nothing until they are touched. Every access is
 * checked, so a wild pointer is a {@link Stop.Fault} and harms nothing outside the program.
 */
final class AddressSpace {
    static final int PAGE_SIZE = 4096;

    // What a range allows, numbered as for mmap.
    static final int NO_ACCESS = 0;
    static final int READ = 1;
    static final int WRITE = 2;

    private static final int PAGE_BITS = 12;
    private static final int CACHED_PAGES = 1 << 13;

    /** Pages are words, because most accesses are, and Java reads a word of a byte array slowly. */
    private final Map<Long, long[]> pages = new HashMap<>();

    /** The access that holds from each address up to the next. */
    private final TreeMap<Long, Integer> ranges = new TreeMap<>(Map.of(Long.MIN_VALUE, NO_ACCESS));

    // Like a processor's TLB, these spare most accesses the two maps. Each page number has one place in them.
    private final long[] readable = new long[CACHED_PAGES];
    private final long[] writable = new long[CACHED_PAGES];
    private final long[][] cached = new long[CACHED_PAGES][];

    /** Close to the end of its heap, Java would do little but collect garbage. */
    private final long mostBytes = Math.min(4L << 30, Runtime.getRuntime().maxMemory() / 2);

    AddressSpace() {
        forgetCached();
    }

    static long wholePages(long size) {
        return (size + PAGE_SIZE - 1) & -PAGE_SIZE;
    }

    void protect(long address, long size, int access) {
        long end = address + wholePages(size);
        ranges.put(end, ranges.floorEntry(end).getValue());
        ranges.subMap(address, end).clear();
        ranges.putIfAbsent(address, access);
        forgetCached();
    }

    /** Makes whole pages zero again. */
    void discard(long address, long size) {
        pages.keySet().removeIf(number -> number << PAGE_BITS >= address && number << PAGE_BITS < address + size);
        forgetCached();
    }

    long loadWord(long address) {
        return (address & 7) == 0 ? forReading(address)[wordOf(address)] : loadBytewise(address, Long.BYTES);
    }

    void storeWord(long address, long value) {
        if ((address & 7) == 0) {
            forWriting(address)[wordOf(address)] = value;
        } else {
            storeBytewise(address, Long.BYTES, value);
        }
    }

    /** Returns 1, 2, 4 or 8 bytes, extended with zeros. */
    long load(long address, int size) {
        int within = (int) address & 7;
        if (within + size > Long.BYTES) {
            return loadBytewise(address, size);
        }
        return (forReading(address)[wordOf(address)] >>> (8 * within)) & (-1L >>> (64 - 8 * size));
    }

    void store(long address, int size, long value) {
        if (((int) address & 7) + size > Long.BYTES) {
            storeBytewise(address, size, value);
        } else {
            put(forWriting(address), address, size, value);
        }
    }

    /** The two ranges may overlap. */
    void move(long to, long from, long size) {
        if (Long.compareUnsigned(to - from, size) >= 0) {
            long done = 0;
            for (; done + Long.BYTES <= size; done += Long.BYTES) {
                storeWord(to + done, loadWord(from + done));
            }
            for (; done < size; done++) {
                store(to + done, 1, load(from + done, 1));
            }
        } else {
            long left = size;
            for (; left >= Long.BYTES; left -= Long.BYTES) {
                storeWord(to + left - Long.BYTES, loadWord(from + left - Long.BYTES));
            }
            for (; left > 0; left--) {
                store(to + left - 1, 1, load(from + left - 1, 1));
            }
        }
    }

    void clear(long address, long size) {
        long end = address + size;
        for (long at = address; at < end; ) {
            if ((at & 7) != 0 || end - at < Long.BYTES) {
                store(at++, 1, 0);
            } else {
                int first = wordOf(at);
                int words = (int) Math.min((end - at) / Long.BYTES, PAGE_SIZE / Long.BYTES - first);
                if (words < PAGE_SIZE / Long.BYTES || !isUntouched(at)) {
                    Arrays.fill(forWriting(at), first, first + words, 0);
                }
                at += (long) Long.BYTES * words;
            }
        }
    }

    private boolean isUntouched(long address) {
        return !pages.containsKey(address >>> PAGE_BITS)
                && (ranges.floorEntry(address).getValue() & WRITE) != 0;
    }

    /** As C's {@code memcmp}. */
    long compare(long first, long second, long size) {
        long done = 0;
        while (done + Long.BYTES <= size && loadWord(first + done) == loadWord(second + done)) {
            done += Long.BYTES;
        }
        for (; done < size; done++) {
            long difference = load(first + done, 1) - load(second + done, 1);
            if (difference != 0) {
                return difference;
            }
        }
        return 0;
    }

    byte[] read(long address, int size) {
        var bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) load(address + i, 1);
        }
        return bytes;
    }

    /** The bytes before the first zero. */
    byte[] readString(long address) {
        var bytes = new ByteArrayOutputStream();
        for (long at = address; load(at, 1) != 0; at++) {
            bytes.write((int) load(at, 1));
        }
        return bytes.toByteArray();
    }

    void write(long address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            store(address + i, 1, bytes[i]);
        }
    }

    /** Writes as a loader does, also where the program may only read. */
    void initialize(long address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            put(forReading(address + i), address + i, 1, bytes[i]);
        }
    }

    void initialize(long address, int size, long value) {
        for (int i = 0; i < size; i++) {
            put(forReading(address + i), address + i, 1, value >>> (8 * i));
        }
    }

    private static void put(long[] page, long address, int size, long value) {
        int shift = 8 * ((int) address & 7);
        long mask = (-1L >>> (64 - 8 * size)) << shift;
        int word = wordOf(address);
        page[word] = (page[word] & ~mask) | ((value << shift) & mask);
    }

    private long loadBytewise(long address, int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value |= load(address + i, 1) << (8 * i);
        }
        return value;
    }

    private void storeBytewise(long address, int size, long value) {
        for (int i = 0; i < size; i++) {
            store(address + i, 1, value >>> (8 * i));
        }
    }

    private static int wordOf(long address) {
        return ((int) address & (PAGE_SIZE - 1)) >>> 3;
    }

    private long[] forReading(long address) {
        long number = address >>> PAGE_BITS;
        int place = (int) number & (CACHED_PAGES - 1);
        return readable[place] == number ? cached[place] : fetch(address, READ | WRITE);
    }

    private long[] forWriting(long address) {
        long number = address >>> PAGE_BITS;
        int place = (int) number & (CACHED_PAGES - 1);
        return writable[place] == number ? cached[place] : fetch(address, WRITE);
    }

    private long[] fetch(long address, int anyOf) {
        int access = ranges.floorEntry(address).getValue();
        if ((access & anyOf) == 0) {
            throw new Stop.Fault(address);
        }
        if ((long) PAGE_SIZE * pages.size() > mostBytes) {
            throw new Stop.Unsupported(
                    "give the program more than " + (mostBytes >> 20) + " MB; the minimal runtime never frees any");
        }
        long number = address >>> PAGE_BITS;
        int place = (int) number & (CACHED_PAGES - 1);
        readable[place] = number;
        writable[place] = (access & WRITE) == 0 ? -1 : number;
        cached[place] = pages.computeIfAbsent(number, _ -> new long[PAGE_SIZE / Long.BYTES]);
        return cached[place];
    }

    private void forgetCached() {
        Arrays.fill(readable, -1);
        Arrays.fill(writable, -1);
    }
}
