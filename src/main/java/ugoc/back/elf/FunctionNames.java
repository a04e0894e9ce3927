package ugoc.back.elf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * Gives an executable the least DWARF that says "these symbols are Go functions". With the symbol table alone, gdb takes
 * {@code main.run} for a name that Ada's compiler has mangled, and shows it as {@code main[run]}.
 *
 * <p>The names repeat those of the symbols, since ELF lets no two sections share bytes.
 */
public final class FunctionNames {
    // Places in the file's header, and in a section's.
    private static final int HEADERS = 0x28;
    private static final int HEADER_COUNT = 0x3C;
    private static final int NAMES_INDEX = 0x3E;
    private static final int TYPE = 4;
    private static final int OFFSET = 24;
    private static final int SIZE = 32;
    private static final int LINK = 40;
    private static final int HEADER_SIZE = 64;

    private static final int SYMBOL_TABLE = 2;
    private static final int SYMBOL_SIZE = 24;
    private static final int FUNCTION = 2;
    private static final int LANGUAGE_GO = 0x16;

    private static final byte[] ABBREVIATIONS = {
        1, 0x11, 1, 0x13, 0x0B, 0, 0, // A compile unit with children: its language.
        2, 0x2E, 0, 0x03, 0x08, 0x11, 0x01, 0x12, 0x06, 0, 0, // A function: its name, start and length.
        0
    };

    private record Extent(int offset, int size) {}

    private final byte[] bytes;
    private final ByteBuffer file;
    private final int headers;
    private final int count;

    private FunctionNames(byte[] bytes) {
        this.bytes = bytes;
        this.file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        this.headers = Math.toIntExact(file.getLong(HEADERS));
        this.count = file.getChar(HEADER_COUNT);
    }

    /** The executable must have no DWARF yet. Without a symbol table it is returned as it is. */
    public static byte[] addTo(byte[] executable) {
        var names = new FunctionNames(executable);
        for (int index = 0; index < names.count; index++) {
            if (names.file.getInt(names.header(index) + TYPE) == SYMBOL_TABLE) {
                return names.extend(names.extent(index), names.extent(names.file.getInt(names.header(index) + LINK)));
            }
        }
        return executable;
    }

    private byte[] extend(Extent symbols, Extent strings) {
        // The linker puts the headers last, so the new ones can take their place.
        var out = new ByteWriter()
                .bytes(Arrays.copyOf(bytes, headers + count * HEADER_SIZE == bytes.length ? headers : bytes.length));
        List<Extent> sections = List.of(append(ABBREVIATIONS, out), append(unit(symbols, strings), out));
        List<String> titles = List.of(".debug_abbrev", ".debug_info");

        int namesIndex = file.getChar(NAMES_INDEX);
        Extent oldNames = extent(namesIndex);
        var names = new ByteWriter()
                .bytes(Arrays.copyOfRange(bytes, oldNames.offset(), oldNames.offset() + oldNames.size()));
        var table = new ByteWriter().bytes(Arrays.copyOfRange(bytes, headers, header(count)));
        for (int i = 0; i < sections.size(); i++) {
            // The name, the type "program's data", no flags or address, the extent, no links, and an alignment of 1.
            table.int32(names.size()).int32(1).int64(0).int64(0);
            table.int64(sections.get(i).offset())
                    .int64(sections.get(i).size())
                    .int64(0)
                    .int64(1)
                    .int64(0);
            names.string(titles.get(i));
        }
        Extent newNames = append(names.toBytes(), out);
        int newHeaders = append(table.toBytes(), out.align(Long.BYTES)).offset();

        byte[] result = out.toBytes();
        ByteWriter.put(result, HEADERS, newHeaders, Long.BYTES);
        ByteWriter.put(result, HEADER_COUNT, (long) count + sections.size(), Short.BYTES);
        ByteWriter.put(result, newHeaders + namesIndex * HEADER_SIZE + OFFSET, newNames.offset(), Long.BYTES);
        ByteWriter.put(result, newHeaders + namesIndex * HEADER_SIZE + SIZE, newNames.size(), Long.BYTES);
        return result;
    }

    private byte[] unit(Extent symbols, Extent strings) {
        // DWARF 4, the first abbreviations, and addresses of eight bytes.
        var unit = new ByteWriter().int16(4).int32(0).int8(8).int8(1).int8(LANGUAGE_GO);
        for (int symbol = symbols.offset(); symbol < symbols.offset() + symbols.size(); symbol += SYMBOL_SIZE) {
            long length = file.getLong(symbol + 16);
            if ((file.get(symbol + 4) & 0xF) == FUNCTION && length > 0) {
                unit.int8(2)
                        .bytes(stringAt(strings.offset() + file.getInt(symbol)))
                        .int64(file.getLong(symbol + 8))
                        .int32(length);
            }
        }
        unit.int8(0);
        return new ByteWriter().int32(unit.size()).bytes(unit.toBytes()).toBytes();
    }

    /** With its closing zero. */
    private byte[] stringAt(int start) {
        int end = start;
        while (bytes[end] != 0) {
            end++;
        }
        return Arrays.copyOfRange(bytes, start, end + 1);
    }

    private static Extent append(byte[] section, ByteWriter out) {
        var extent = new Extent(out.size(), section.length);
        out.bytes(section);
        return extent;
    }

    private int header(int index) {
        return headers + index * HEADER_SIZE;
    }

    private Extent extent(int index) {
        return new Extent(
                Math.toIntExact(file.getLong(header(index) + OFFSET)),
                Math.toIntExact(file.getLong(header(index) + SIZE)));
    }
}
