package ugoc.back.elf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.back.elf.LineProgram.Line;

/**
 * The lines and the inlined calls of an object's code, read from DWARF 4 as LLVM writes it.
 *
 * <p>{@code .debug_info} is a tree of entries. Each starts with the number of an abbreviation, which gives its tag, its
 * attributes and the form in which each of them is encoded. An inlined call is an entry that lists its addresses, and
 * whose children are the calls that were inlined into it in turn.
 */
final class DebugInfo {
    // Tags.
    private static final int COMPILE_UNIT = 0x11;
    private static final int INLINED_CALL = 0x1D;

    // Attributes.
    private static final int NAME = 0x03;
    private static final int LINE_PROGRAM = 0x10;
    private static final int START = 0x11;
    private static final int LENGTH = 0x12;
    private static final int CALLEE = 0x31;
    private static final int RANGES = 0x55;
    private static final int CALL_COLUMN = 0x57;
    private static final int CALL_FILE = 0x58;
    private static final int CALL_LINE = 0x59;

    /**
     * A call that was inlined.
     *
     * @param callee the offset of the entry that names the function
     * @param caller the inlined call whose body makes this one, if any
     */
    record InlinedCall(long callee, Line line, @Nullable InlinedCall caller) {}

    private record Attribute(int name, int form) {}

    private record Abbreviation(int tag, boolean hasChildren, List<Attribute> attributes) {}

    private final byte[] abbreviationSection;
    private final byte[] lineSection;
    private final byte[] rangeSection;
    private final byte[] stringSection;

    private final NavigableMap<Long, Line> lines = new TreeMap<>();
    private final Map<Long, String> names = new HashMap<>();

    /** The innermost inlined call from each address on. */
    private final NavigableMap<Long, @Nullable InlinedCall> calls = new TreeMap<>();

    DebugInfo(ElfObject object) {
        List<ElfObject.Symbol> symbols = object.symbols();
        abbreviationSection = object.debugSection(".debug_abbrev", symbols);
        lineSection = object.debugSection(".debug_line", symbols);
        rangeSection = object.debugSection(".debug_ranges", symbols);
        stringSection = object.debugSection(".debug_str", symbols);
        for (var input = new ByteReader(object.debugSection(".debug_info", symbols), 0); input.hasMore(); ) {
            new UnitReader(input).readEntry(null);
        }
    }

    /** Returns the addresses in a range at which lines start. */
    NavigableMap<Long, Line> linesBetween(long start, long end) {
        return lines.subMap(start, true, end, false);
    }

    @Nullable
    InlinedCall callAt(long address) {
        var entry = calls.floorEntry(address);
        return entry == null ? null : entry.getValue();
    }

    String calleeOf(InlinedCall call) {
        return names.getOrDefault(call.callee(), "?");
    }

    /** A call comes before those within it, so covering what was there leaves the innermost on top. */
    private void cover(long start, long end, InlinedCall call) {
        if (start == end) {
            return;
        }
        calls.put(end, callAt(end));
        calls.subMap(start, end).clear();
        calls.put(start, call);
    }

    /** Reads one compile unit. An object has several only if modules were joined. */
    private final class UnitReader {
        private final ByteReader input;
        private final int unitStart;
        private final Map<Long, Abbreviation> abbreviations = new HashMap<>();
        private @Nullable LineProgram lineProgram;
        private long baseAddress;

        UnitReader(ByteReader input) {
            this.input = input;
            unitStart = input.position();
            input.skip(Integer.BYTES); // The length.
            int version = input.uint16();
            if (version != 4) {
                throw new IllegalArgumentException("DWARF version " + version);
            }
            readAbbreviations(new ByteReader(abbreviationSection, input.int32()));
            input.skip(1); // The size of an address.
        }

        private void readAbbreviations(ByteReader table) {
            for (long code = table.varint(); code != 0; code = table.varint()) {
                var abbreviation = new Abbreviation((int) table.varint(), table.uint8() != 0, new ArrayList<>());
                while (true) {
                    var attribute = new Attribute((int) table.varint(), (int) table.varint());
                    if (attribute.name() == 0) {
                        break;
                    }
                    abbreviation.attributes().add(attribute);
                }
                abbreviations.put(code, abbreviation);
            }
        }

        /** Reads an entry with its children, or returns false at the end of a list of children. */
        boolean readEntry(@Nullable InlinedCall enclosing) {
            long offset = input.position();
            Abbreviation abbreviation = abbreviations.get(input.varint());
            if (abbreviation == null) {
                return false;
            }
            var values = new HashMap<Integer, Long>();
            for (Attribute attribute : abbreviation.attributes()) {
                values.put(attribute.name(), readValue(attribute.form()));
            }
            InlinedCall innermost = enclosing;
            switch (abbreviation.tag()) {
                case COMPILE_UNIT -> startUnit(values);
                case INLINED_CALL -> innermost = addCall(values, enclosing);
                default -> {
                    Long name = values.get(NAME);
                    if (name != null) {
                        names.put(offset, new ByteReader(stringSection, name.intValue()).string());
                    }
                }
            }
            boolean more = abbreviation.hasChildren();
            while (more) {
                more = readEntry(innermost);
            }
            return true;
        }

        private long readValue(int form) {
            return switch (form) {
                case 0x19 -> 1; // flag_present
                case 0x0B, 0x0C -> input.uint8(); // data1, flag
                case 0x05 -> input.uint16(); // data2
                case 0x06, 0x0E, 0x10, 0x17 -> input.int32(); // data4, strp, ref_addr, sec_offset
                case 0x01, 0x07 -> input.int64(); // addr, data8
                case 0x0D, 0x0F -> input.varint(); // sdata, udata
                case 0x13 -> (long) unitStart + input.int32(); // ref4
                case 0x0A, 0x18 -> { // block1, exprloc
                    input.skip(form == 0x0A ? input.uint8() : input.varint());
                    yield 0;
                }
                default -> throw new IllegalArgumentException("DWARF form " + form);
            };
        }

        private void startUnit(Map<Integer, Long> values) {
            baseAddress = values.getOrDefault(START, 0L);
            lineProgram = new LineProgram(
                    lineSection, values.getOrDefault(LINE_PROGRAM, 0L).intValue());
            lineProgram.run(lines);
        }

        private InlinedCall addCall(Map<Integer, Long> values, @Nullable InlinedCall caller) {
            String file = Objects.requireNonNull(lineProgram)
                    .file(values.getOrDefault(CALL_FILE, 0L).intValue());
            var line = new Line(
                    file,
                    values.getOrDefault(CALL_LINE, 0L).intValue(),
                    values.getOrDefault(CALL_COLUMN, 0L).intValue());
            var call = new InlinedCall(values.getOrDefault(CALLEE, 0L), line, caller);
            Long ranges = values.get(RANGES);
            if (ranges == null) {
                long start = values.getOrDefault(START, 0L);
                cover(start, start + values.getOrDefault(LENGTH, 0L), call);
            } else {
                coverRanges(new ByteReader(rangeSection, ranges.intValue()), call);
            }
            return call;
        }

        private void coverRanges(ByteReader list, InlinedCall call) {
            long base = baseAddress;
            while (true) {
                long start = list.int64();
                long end = list.int64();
                if (start == 0 && end == 0) {
                    return;
                } else if (start == -1) {
                    base = end;
                } else {
                    cover(base + start, base + end, call);
                }
            }
        }
    }
}
