package ugoc.back.elf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One unit of DWARF 4's {@code .debug_line}: a list of files, and a byte code whose run gives the line of each address.
 */
final class LineProgram {
    // Opcodes. Those above the standard ones advance both the address and the line, and emit a row.
    private static final int EXTENDED = 0;
    private static final int EMIT_ROW = 1;
    private static final int ADVANCE_ADDRESS = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int SET_COLUMN = 5;
    private static final int ADVANCE_BY_CONSTANT = 8;
    private static final int ADVANCE_BY_16_BITS = 9;

    // Extended opcodes.
    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;

    /** A line of a file, and a column of it or 0. */
    record Line(String file, int number, int column) {}

    private final ByteReader input;
    private final int end;
    private final int instructionSize;
    private final int lineBase;
    private final int lineRange;

    /** How many varints each standard opcode takes. */
    private final int[] operandCounts;

    private final List<String> files = new ArrayList<>(List.of("?"));

    private long address;
    private int file = 1;
    private int line = 1;
    private int column;

    LineProgram(byte[] section, int offset) {
        input = new ByteReader(section, offset);
        end = input.int32() + input.position();
        input.skip(Short.BYTES + Integer.BYTES); // The version and the header's length.
        instructionSize = input.uint8();
        input.skip(2); // Fields for processors with bundles, and for breakpoints.
        lineBase = input.int8();
        lineRange = input.uint8();
        operandCounts = new int[input.uint8()];
        for (int opcode = 1; opcode < operandCounts.length; opcode++) {
            operandCounts[opcode] = input.uint8();
        }
        readFiles();
    }

    private void readFiles() {
        var folders = new ArrayList<>(List.of(""));
        for (String folder = input.string(); !folder.isEmpty(); folder = input.string()) {
            folders.add(folder.endsWith("/") ? folder : folder + "/");
        }
        for (String name = input.string(); !name.isEmpty(); name = input.string()) {
            String folder = folders.get((int) input.varint());
            files.add(name.startsWith("/") ? name : folder + name);
            input.varint(); // The file's time and size.
            input.varint();
        }
    }

    String file(int index) {
        return files.get(index);
    }

    /** Runs the program, and puts each address at which a line starts into the map. */
    void run(Map<Long, Line> rows) {
        while (input.position() < end) {
            int opcode = input.uint8();
            if (opcode >= operandCounts.length) {
                address += addressStep(opcode);
                line += lineBase + (opcode - operandCounts.length) % lineRange;
                emit(rows);
                continue;
            }
            switch (opcode) {
                case EXTENDED -> runExtended();
                case EMIT_ROW -> emit(rows);
                case ADVANCE_ADDRESS -> address += input.varint() * instructionSize;
                case ADVANCE_LINE -> line += (int) input.signedVarint();
                case SET_FILE -> file = (int) input.varint();
                case SET_COLUMN -> column = (int) input.varint();
                case ADVANCE_BY_CONSTANT -> address += addressStep(255);
                case ADVANCE_BY_16_BITS -> address += input.uint16();
                default -> {
                    for (int i = 0; i < operandCounts[opcode]; i++) {
                        input.varint();
                    }
                }
            }
        }
    }

    private long addressStep(int opcode) {
        return (long) ((opcode - operandCounts.length) / lineRange) * instructionSize;
    }

    private void runExtended() {
        long length = input.varint();
        switch (input.uint8()) {
            case END_SEQUENCE -> {
                file = 1;
                line = 1;
                column = 0;
            }
            case SET_ADDRESS -> address = input.int64();
            default -> input.skip(length - 1);
        }
    }

    /** LLVM gives line 0 to code that it has merged from several lines. Such code counts towards the line before. */
    private void emit(Map<Long, Line> rows) {
        if (line != 0) {
            rows.put(address, new Line(files.get(file), line, column));
        }
    }
}
