package ugoc.back.elf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Learns from DWARF's call frame information where each function saves its caller's registers. A function has one
 * prologue, which has run at each of its calls, so the addresses from which the rules apply do not matter.
 */
final class SavedRegisters {
    /** By the function's address and the register's number, the offset from the caller's stack pointer. */
    private final Map<Long, Map<Integer, Long>> functions = new HashMap<>();

    /** LLVM chooses one of the two sections for a whole module: the second if that has C code. */
    SavedRegisters(ElfObject object, List<ElfObject.Symbol> symbols) {
        read(object, ".debug_frame", symbols, false);
        read(object, ".eh_frame", symbols, true);
    }

    /** Returns null if the function's rules are more than this class can follow. */
    @Nullable
    Map<Integer, Long> of(long function) {
        return functions.get(function);
    }

    private void read(ElfObject object, String name, List<ElfObject.Symbol> symbols, boolean isForExceptions) {
        byte[] section = object.contentsOf(name);
        Map<Integer, Long> references = object.referencesFrom(name, symbols);
        long factor = 0;
        for (var input = new ByteReader(section, 0); input.hasMore(); ) {
            int end = input.int32() + input.position();
            if (input.int32() == (isForExceptions ? 0 : -1)) {
                factor = readFactor(input);
            } else {
                Long function = references.get(input.position());
                input.skip(2L * (isForExceptions ? Integer.BYTES : Long.BYTES));
                input.skip(isForExceptions ? input.varint() : 0);
                Map<Integer, Long> saved = readRules(input, end, factor);
                if (function != null && saved != null) {
                    functions.put(function, saved);
                }
            }
            input.skip(end - input.position());
        }
    }

    /** Reads an entry that functions share, for the unit of their offsets. That is the same for all of a target. */
    private static long readFactor(ByteReader input) {
        int version = input.uint8();
        var _ = input.string();
        input.skip(version >= 4 ? 2 : 0);
        var _ = input.varint();
        return input.signedVarint();
    }

    private static @Nullable Map<Integer, Long> readRules(ByteReader input, int end, long factor) {
        var saved = new HashMap<Integer, Long>();
        boolean agrees = true;
        while (input.position() < end) {
            int code = input.uint8();
            switch (code < 0x40 ? code : code & 0xC0) {
                case 0x80 -> agrees &= note(saved, code & 0x3F, factor * input.varint()); // offset
                case 0x05 -> agrees &= note(saved, (int) input.varint(), factor * input.varint()); // offset_extended
                case 0x00, 0x0A, 0x0B, 0x40, 0xC0 -> {} // nop, remember_state, restore_state, advance_loc, restore
                case 0x02, 0x03, 0x04 -> input.skip(1L << (code - 2)); // advance_loc1, 2 and 4
                // restore_extended, same_value, def_cfa_register, def_cfa_offset
                case 0x06, 0x08, 0x0D, 0x0E -> input.varint();
                case 0x0C -> { // def_cfa
                    input.varint();
                    input.varint();
                }
                default -> {
                    return null;
                }
            }
        }
        return agrees ? saved : null;
    }

    private static boolean note(Map<Integer, Long> saved, int register, long offset) {
        return saved.computeIfAbsent(register, _ -> offset) == offset;
    }
}
