package ugoc.back.jit;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ugoc.back.elf.Inventory;
import ugoc.back.llvm.Orc;
import ugoc.back.llvm.Orc.Access;
import ugoc.middle.contract.PcRecordLayout;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.RuntimeRecorder;
import ugoc.middle.contract.RuntimeTable;
import ugoc.platform.linux.Libc;

/**
 * Joins the sections of each {@link RuntimeTable}, which the runtime reads from a start to a stop symbol.
 *
 * <p>ORC needs those two addresses before it loads anything, and it pads each section. So each table gets room for the
 * entries of all objects. After the link, those that were loaded are copied there, and the rest is filled with entries
 * that change nothing.
 */
final class Tables implements Orc.Allocator {
    /** ORC may add a stub of five instructions for each one. */
    private static final int MOST_GROWTH_OF_CODE = 8;

    private static final int CODE_ALIGNMENT = 64;

    private static final List<RuntimeTable> OF_POINTERS = List.of(RuntimeTable.ITABS, RuntimeTable.TYPES);

    /** @param object counts the objects in the order in which they are loaded */
    private record Piece(MemorySegment bytes, int object) {}

    private record Table(MemorySegment room, List<Piece> pieces) {}

    private final JitMemory image;
    private final Map<String, Table> tables = new HashMap<>();
    private final Map<String, Long> recorders = new HashMap<>();
    private final TreeMap<Long, Integer> objectsByCode = new TreeMap<>(Map.of(0L, 0));
    private int object;
    private long nextUninterrupted;

    Tables(Inventory inventory, JitMemory image) {
        this.image = image;
        for (RuntimeTable table : RuntimeTable.values()) {
            long size = inventory.sizeOf(table.section());
            switch (table) {
                // It is only a range of addresses, so padding does no harm.
                case UNINTERRUPTED -> add(table, Access.EXECUTE, MOST_GROWTH_OF_CODE * size);
                case PCS -> add(table, Access.READ, size + PcRecordLayout.HEADER_SIZE);
                case ROOTS, ITABS, TYPES -> add(table, Access.READ, size);
            }
        }
        nextUninterrupted = table(RuntimeTable.UNINTERRUPTED).room().address();
        for (RuntimeRecorder recorder : RuntimeRecorder.values()) {
            long size = MOST_GROWTH_OF_CODE * inventory.sizeOf(recorder.section());
            recorders.put(recorder.section(), size == 0 ? 0 : image.reserve(Access.EXECUTE, size, CODE_ALIGNMENT));
        }
    }

    private void add(RuntimeTable table, Access access, long size) {
        MemorySegment room = Libc.memory(image.reserve(access, size, Long.BYTES), size);
        tables.put(table.section(), new Table(room, new ArrayList<>()));
    }

    private Table table(RuntimeTable table) {
        return requireNonNull(tables.get(table.section()));
    }

    Map<String, Long> bounds() {
        var bounds = new HashMap<String, Long>();
        for (RuntimeTable table : RuntimeTable.values()) {
            MemorySegment room = table(table).room();
            bounds.put(table.startSymbol(), room.address());
            bounds.put(table.stopSymbol(), room.address() + room.byteSize());
        }
        for (RuntimeRecorder recorder : RuntimeRecorder.values()) {
            long start = recorders.getOrDefault(recorder.section(), 0L);
            bounds.put(recorder.startSymbol(), start);
            // The runtime asks only whether the two differ.
            bounds.put(recorder.stopSymbol(), start == 0 ? 0 : start + 1);
        }
        return bounds;
    }

    @Override
    public void startObject() {
        object++;
    }

    @Override
    public long allocate(String section, Access access, long size, int alignment) {
        long address;
        if (section.equals(RuntimeTable.UNINTERRUPTED.section())) {
            address = (nextUninterrupted + alignment - 1) & -alignment;
            nextUninterrupted = address + size;
        } else if (recorders.containsKey(section)) {
            address = recorders.get(section);
        } else {
            address = image.reserve(access, size, alignment);
        }
        if (access == Access.EXECUTE) {
            objectsByCode.put(address, object);
        } else if (tables.containsKey(section)) {
            tables.get(section).pieces().add(new Piece(Libc.memory(address, size), object));
        }
        return address;
    }

    void gather() {
        // A root that is all zeros has no words.
        concatenate(table(RuntimeTable.ROOTS), RuntimeLayout.ROOT_SIZE.bytes());
        for (RuntimeTable name : OF_POINTERS) {
            MemorySegment room = table(name).room();
            for (long at = concatenate(table(name), Long.BYTES); at < room.byteSize(); at += Long.BYTES) {
                room.set(JAVA_LONG, at, room.get(JAVA_LONG, 0));
            }
        }
        gatherPcRecords(table(RuntimeTable.PCS));
    }

    /** Returns the bytes used. Every entry starts with an address, so zeros are padding. */
    private static long concatenate(Table table, int entrySize) {
        long used = 0;
        for (Piece piece : table.pieces()) {
            MemorySegment bytes = piece.bytes();
            for (long at = 0; at + entrySize <= bytes.byteSize() && bytes.get(JAVA_LONG, at) != 0; at += entrySize) {
                MemorySegment.copy(bytes, at, table.room(), used, entrySize);
                used += entrySize;
            }
        }
        return used;
    }

    /** In the order of their functions' addresses, as the runtime's {@code trace_pctable.go} expects. */
    private void gatherPcRecords(Table table) {
        var records = new TreeMap<Long, MemorySegment>();
        for (Piece piece : table.pieces()) {
            MemorySegment rest = piece.bytes();
            while (rest.byteSize() >= PcRecordLayout.HEADER_SIZE
                    && rest.get(JAVA_INT, PcRecordLayout.SIZE_OFFSET) != 0) {
                long entry = rest.address() + rest.get(JAVA_INT, 0);
                int size = rest.get(JAVA_INT, PcRecordLayout.SIZE_OFFSET);
                // Where several objects define a function, all their records name the one copy that counts.
                if (objectsByCode.floorEntry(entry).getValue() == piece.object()) {
                    records.put(entry, rest.asSlice(0, size));
                }
                rest = rest.asSlice(size);
            }
        }
        MemorySegment free = table.room();
        for (MemorySegment record : records.values()) {
            var copy = free.copyFrom(record).asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
            for (int at : PcRecordLayout.references(copy)) {
                copy.putInt(at, (int) (copy.getInt(at) + record.address() - free.address()));
            }
            free = free.asSlice(record.byteSize());
        }
        // The last record is for a function that has no code and lies above all others.
        free.set(JAVA_INT, 0, Integer.MAX_VALUE);
        free.set(JAVA_INT, PcRecordLayout.SIZE_OFFSET, (int) free.byteSize());
    }
}
