package ugoc.back.elf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ugoc.back.elf.ElfObject.Relocation;
import ugoc.back.elf.ElfObject.Symbol;
import ugoc.middle.contract.RuntimeTable;

/**
 * Turns an object's DWARF line tables into the table that the runtime reads for traces and {@code runtime.Caller},
 * and adds each function's {@link FrameMap} for the collector.
 *
 * <p>The records for each section of code go into a section of their own that is tied to it. So the linker drops the
 * records of the functions that it drops, and joins the rest, in the order of their addresses, as {@link
 * RuntimeTable#PCS}.
 */
public final class PcTables {
    /** The name of the table in an executable. */
    private static final String STRINGS_SECTION = ".rodata.ugoc_names";

    private final ByteWriter strings = new ByteWriter();
    private final Map<String, Integer> stringOffsets = new HashMap<>();

    private PcTables() {}

    /**
     * Returns the object with its table, or unchanged if it has no line tables.
     *
     * @param namesNativeCode whether functions without lines get records too, which only a CPU profile needs
     * @param isBrief whether the runtime's functions, which traces mostly hide, get only a name and their first line
     */
    public static byte[] addTo(byte[] file, boolean namesNativeCode, boolean isBrief) {
        var object = new ElfObject(file);
        var debugInfo = new DebugInfo(object);
        if (debugInfo.linesBetween(0, Long.MAX_VALUE).isEmpty()) {
            return file;
        }
        new PcTables().addRecords(object, debugInfo, namesNativeCode, isBrief);
        return object.toBytes();
    }

    private void addRecords(ElfObject object, DebugInfo debugInfo, boolean namesNativeCode, boolean isBrief) {
        List<Symbol> symbols = object.symbols();
        var frames = RecordedCalls.read(object.debugSection(RecordedCalls.SECTION, symbols));
        var saved = new SavedRegisters(object, symbols);
        object.discard(RecordedCalls.SECTION);
        Section stringSection = object.addStrings(STRINGS_SECTION);
        int stringsSymbol = object.addSymbolFor(stringSection);
        functionsBySection(object).forEach((section, functions) -> {
            var records = new ByteWriter();
            List<Relocation> relocations = new ArrayList<>();
            for (Symbol function : functions.values()) {
                String name = object.nameOf(function);
                boolean hasOneLine = isBrief && (name.startsWith("runtime.") || name.startsWith("internal/runtime/"));
                var record = new FunctionRecord(debugInfo, function, name, namesNativeCode, hasOneLine);
                if (!record.isEmpty()) {
                    long address = function.address();
                    byte[] map = FrameMap.encode(frames.get(address), saved.of(address), object.architecture());
                    record.writeTo(records, relocations, stringsSymbol, this::offsetOf, map);
                }
            }
            if (records.size() > 0) {
                object.addCompanion(section, RuntimeTable.PCS.section(), records.toBytes(), relocations);
            }
        });
        stringSection.append(strings);
    }

    /** Lists each section's functions by their offsets. Of several names for the same code, the first counts. */
    private static Map<Integer, Map<Long, Symbol>> functionsBySection(ElfObject object) {
        var sections = new TreeMap<Integer, Map<Long, Symbol>>();
        for (Symbol symbol : object.symbols()) {
            if (symbol.isFunction() && symbol.size() > 0) {
                sections.computeIfAbsent(symbol.section(), _ -> new TreeMap<>()).putIfAbsent(symbol.offset(), symbol);
            }
        }
        return sections;
    }

    private int offsetOf(String text) {
        return stringOffsets.computeIfAbsent(text, _ -> {
            int offset = strings.size();
            strings.string(text);
            return offset;
        });
    }
}
