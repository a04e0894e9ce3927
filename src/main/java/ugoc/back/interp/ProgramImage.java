package ugoc.back.interp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.back.interp.StoredUnit.Code;
import ugoc.back.interp.StoredUnit.Data;
import ugoc.back.interp.StoredUnit.Definition;
import ugoc.middle.contract.RuntimeTable;
import ugoc.middle.ssa.Blob;

/**
 * The linker and loader. Every function gets a range of addresses at once, one for each instruction; nothing is stored
 * there. A blob gets its place in memory when something first refers to it.
 */
final class ProgramImage {
    private static final long CODE_START = 0x40_0000;
    private static final long CONSTANTS_START = 0x200_0000;
    private static final long VARIABLES_START = 0xE00_0000;
    private static final long VARIABLES_END = 1L << 40;

    /** Functions start at multiples of this, so that a call through a pointer finds its callee in an array. */
    private static final int CODE_ALIGNMENT = 16;

    /** A function of the program, or one that no package defines. */
    static final class Callee {
        final String symbol;
        final long address;
        final @Nullable Code code;

        /** Made at the first call. */
        @Nullable
        Routine routine;

        private Callee(String symbol, long address, @Nullable Code code) {
            this.symbol = symbol;
            this.address = address;
            this.code = code;
        }
    }

    private final AddressSpace memory;
    private final List<StoredUnit> units;
    private final Map<String, Definition> shared = new HashMap<>();
    private final Map<StoredUnit, Map<String, Data>> privates = new HashMap<>();
    private final Map<String, Callee> callees = new HashMap<>();
    private final List<@Nullable Callee> byAddress = new ArrayList<>();
    private final Map<Data, Long> placed = new IdentityHashMap<>();
    private final Map<String, Long> tableBounds = new HashMap<>();
    private final ArrayDeque<Runnable> relocations = new ArrayDeque<>();
    private long nextConstant = CONSTANTS_START;
    private long nextVariable = VARIABLES_START;

    ProgramImage(List<StoredUnit> units, AddressSpace memory) {
        this.memory = memory;
        this.units = units;
        memory.protect(CONSTANTS_START, VARIABLES_START - CONSTANTS_START, AddressSpace.READ);
        memory.protect(VARIABLES_START, VARIABLES_END - VARIABLES_START, AddressSpace.READ | AddressSpace.WRITE);
        for (StoredUnit unit : units) {
            var own = new HashMap<String, Data>();
            privates.put(unit, own);
            unit.functions().forEach(this::share);
            for (Data data : unit.data()) {
                if (data.linkage() == Blob.Linkage.PRIVATE) {
                    own.put(data.symbol(), data);
                } else {
                    share(data);
                }
            }
        }
        units.forEach(unit -> unit.functions().forEach(function -> callee(function.symbol())));
    }

    private void share(Definition definition) {
        Definition earlier = shared.get(definition.symbol());
        if (earlier == null || definition.linkage() == Blob.Linkage.EXPORTED) {
            shared.put(definition.symbol(), definition);
        }
    }

    Callee callee(String symbol) {
        Callee callee = callees.get(symbol);
        if (callee == null) {
            Code code = shared.get(symbol) instanceof Code defined ? defined : null;
            callee = new Callee(symbol, CODE_START + (long) CODE_ALIGNMENT * byAddress.size(), code);
            callees.put(symbol, callee);
            byAddress.add(callee);
            for (int left = code == null ? 0 : code.size(); left >= CODE_ALIGNMENT; left -= CODE_ALIGNMENT) {
                byAddress.add(null);
            }
        }
        return callee;
    }

    Callee calleeAt(long address) {
        long index = (address - CODE_START) / CODE_ALIGNMENT;
        Callee callee = index >= 0 && index < byAddress.size() ? byAddress.get((int) index) : null;
        if (callee == null || callee.address != address) {
            throw new Stop.Fault(address);
        }
        return callee;
    }

    /** The address of a symbol that code of the unit names. All that can be reached from there is then in memory. */
    long address(String symbol, @Nullable StoredUnit unit) {
        long address = resolve(symbol, unit);
        while (!relocations.isEmpty()) {
            relocations.remove().run();
        }
        return address;
    }

    private long resolve(String symbol, @Nullable StoredUnit unit) {
        Definition own = privates.getOrDefault(unit, Map.of()).get(symbol);
        if ((own != null ? own : shared.get(symbol)) instanceof Data data) {
            return place(data);
        }
        for (RuntimeTable table : RuntimeTable.values()) {
            if (symbol.equals(table.startSymbol()) || symbol.equals(table.stopSymbol())) {
                if (!tableBounds.containsKey(symbol)) {
                    gather(table);
                }
                return tableBounds.getOrDefault(symbol, 0L);
            }
        }
        return callee(symbol).address;
    }

    private long place(Data data) {
        Long known = placed.get(data);
        if (known != null) {
            return known;
        }
        Blob blob = data.unit().decode(data);
        long address = reserve(blob.isConstant(), blob.size(), blob.alignment());
        placed.put(data, address);
        var bytes = new byte[Math.toIntExact(blob.zerosFrom())];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = blob.byteAt(i);
        }
        memory.initialize(address, bytes);
        // Later, so that a long chain of references needs no deep recursion, and a table's entries stay together.
        relocations.add(() -> {
            for (Blob.Relocation relocation : blob.relocations()) {
                long target = resolve(relocation.symbol(), data.unit()) + relocation.addend();
                memory.initialize(
                        address + relocation.offset(),
                        relocation.width(),
                        relocation.width() == Long.BYTES ? target : target - address);
            }
        });
        return address;
    }

    private long reserve(boolean isConstant, long size, int alignment) {
        long address = ((isConstant ? nextConstant : nextVariable) + alignment - 1) & -alignment;
        if (address + size > (isConstant ? VARIABLES_START : VARIABLES_END)) {
            throw new Stop.Unsupported("hold so much static data");
        }
        if (isConstant) {
            nextConstant = address + size;
        } else {
            nextVariable = address + size;
        }
        return address;
    }

    private void gather(RuntimeTable table) {
        List<byte[]> records = table == RuntimeTable.PCS ? pcRecords() : List.of();
        tableBounds.put(table.startSymbol(), reserve(true, 0, Long.BYTES));
        for (byte[] record : records) {
            long address = reserve(true, record.length, 1);
            memory.initialize(address, PcRecord.placedAt(record, address));
        }
        for (StoredUnit unit : units) {
            unit.data().stream()
                    .filter(data -> data.table().equals(table.section()))
                    .forEach(this::place);
        }
        tableBounds.put(table.stopSymbol(), nextConstant);
    }

    private List<byte[]> pcRecords() {
        var strings = new HashMap<String, Long>();
        var records = new ArrayList<byte[]>();
        for (Callee callee : byAddress) {
            if (callee != null && callee.code != null) {
                StoredUnit unit = callee.code.unit();
                records.add(PcRecord.link(
                        callee.code.pcRecord(),
                        callee.address,
                        number -> strings.computeIfAbsent(unit.string(number), this::placeString)));
            }
        }
        return records;
    }

    private long placeString(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        long address = reserve(true, bytes.length + 1L, 1);
        memory.initialize(address, bytes);
        return address;
    }
}
