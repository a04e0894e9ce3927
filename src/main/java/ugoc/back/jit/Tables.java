package ugoc.back.jit;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ugoc.back.elf.Inventory;
import ugoc.back.elf.PcTables;
import ugoc.back.llvm.Orc;
import ugoc.back.llvm.Orc.Access;
import ugoc.platform.linux.Libc;

/**
 * Joins the sections that the runtime reads from {@code __start_NAME} to {@code __stop_NAME}; docs/abi.md lists them.
 *
 * <p>ORC needs those two addresses before it loads anything, and it pads each section. So each table gets room for the
 * entries of all objects. After the link, those that were loaded are copied there, and the rest is filled with entries
 * that change nothing.
 */
final class Tables implements Orc.Allocator {
    /** The one table of code. It is only a range of addresses, so padding does no harm. */
    private static final String UNINTERRUPTED = "ugoc_uninterrupted";

    /** ORC may add a stub of five instructions for each one. */
    private static final int MOST_GROWTH_OF_CODE = 8;

    private static final String ROOTS = "ugoc_roots";
    private static final int ROOT_SIZE = 32;
    private static final List<String> OF_POINTERS = List.of("ugoc_itabs", "ugoc_types");

    private static final int PC_HEADER_SIZE = 16;
    private static final int PC_SIZE_OFFSET = 8;

    /** @param object counts the objects in the order in which they are loaded */
    private record Piece(MemorySegment bytes, int object) {}

    private record Table(MemorySegment room, List<Piece> pieces) {}

    private final JitMemory image;
    private final Map<String, Table> tables = new HashMap<>();
    private final TreeMap<Long, Integer> objectsByCode = new TreeMap<>(Map.of(0L, 0));
    private int object;
    private long nextUninterrupted;

    Tables(Inventory inventory, JitMemory image) {
        this.image = image;
        add(UNINTERRUPTED, Access.EXECUTE, MOST_GROWTH_OF_CODE * inventory.sizeOf(UNINTERRUPTED));
        add(PcTables.SECTION, Access.READ, inventory.sizeOf(PcTables.SECTION) + PC_HEADER_SIZE);
        add(ROOTS, Access.READ, inventory.sizeOf(ROOTS));
        OF_POINTERS.forEach(name -> add(name, Access.READ, inventory.sizeOf(name)));
        nextUninterrupted = table(UNINTERRUPTED).room().address();
    }

    private void add(String name, Access access, long size) {
        tables.put(name, new Table(Libc.memory(image.reserve(access, size, Long.BYTES), size), new ArrayList<>()));
    }

    private Table table(String name) {
        return requireNonNull(tables.get(name));
    }

    Map<String, Long> bounds() {
        var bounds = new HashMap<String, Long>();
        tables.forEach((name, table) -> {
            bounds.put("__start_" + name, table.room().address());
            bounds.put("__stop_" + name, table.room().address() + table.room().byteSize());
        });
        return bounds;
    }

    @Override
    public void startObject() {
        object++;
    }

    @Override
    public long allocate(String section, Access access, long size, int alignment) {
        long address;
        if (section.equals(UNINTERRUPTED)) {
            address = (nextUninterrupted + alignment - 1) & -alignment;
            nextUninterrupted = address + size;
        } else {
            address = image.reserve(access, size, alignment);
        }
        if (access == Access.EXECUTE) {
            objectsByCode.put(address, object);
        } else if (tables.containsKey(section)) {
            table(section).pieces().add(new Piece(Libc.memory(address, size), object));
        }
        return address;
    }

    void gather() {
        // A root that is all zeros has no words.
        concatenate(table(ROOTS), ROOT_SIZE);
        for (String name : OF_POINTERS) {
            MemorySegment room = table(name).room();
            for (long at = concatenate(table(name), Long.BYTES); at < room.byteSize(); at += Long.BYTES) {
                room.set(JAVA_LONG, at, room.get(JAVA_LONG, 0));
            }
        }
        gatherPcRecords(table(PcTables.SECTION));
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

    /** In the order of their functions' addresses, as the runtime's {@code pctable.go} expects. */
    private void gatherPcRecords(Table table) {
        var records = new TreeMap<Long, MemorySegment>();
        for (Piece piece : table.pieces()) {
            MemorySegment rest = piece.bytes();
            while (rest.byteSize() >= PC_HEADER_SIZE && rest.get(JAVA_INT, PC_SIZE_OFFSET) != 0) {
                long entry = rest.get(JAVA_INT, 0);
                int size = rest.get(JAVA_INT, PC_SIZE_OFFSET);
                // Where several objects define a function, all their records name the one copy that counts.
                if (objectsByCode.floorEntry(entry).getValue() == piece.object()) {
                    records.put(entry, rest.asSlice(0, size));
                }
                rest = rest.asSlice(size);
            }
        }
        MemorySegment free = table.room();
        for (MemorySegment record : records.values()) {
            free = free.copyFrom(record).asSlice(record.byteSize());
        }
        // The last record is for a function that has no code and lies above all others.
        free.set(JAVA_INT, 0, Integer.MAX_VALUE);
        free.set(JAVA_INT, PC_SIZE_OFFSET, (int) free.byteSize());
    }
}
