package ugoc.back.asm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a package's assembly files define, by symbol. */
final class Listing {
    // The flags of TEXT and GLOBL, as textflag.h numbers them.
    static final int DUPLICATES_OK = 2;
    static final int NO_SPLIT = 4;
    static final int READ_ONLY = 8;
    static final int NO_POINTERS = 16;
    static final int THREAD_LOCAL = 256;
    static final int NO_FRAME = 512;

    final Map<String, Routine> routines = new LinkedHashMap<>();
    final Map<String, Storage> storage = new LinkedHashMap<>();

    /** @param suffix what follows the mnemonic after a dot, as the {@code P} of {@code MOVD.P} */
    record Instruction(int position, String mnemonic, String suffix, List<Operand> operands) {
        Instruction with(List<Operand> newOperands) {
            return new Instruction(position, mnemonic, suffix, newOperands);
        }

        /** Whether it calls or jumps to an address that is computed at run time. */
        boolean isIndirect() {
            return (mnemonic.equals("CALL") || mnemonic.equals("JMP"))
                    && operands.size() == 1
                    && switch (operands.getFirst()) {
                        case Operand.Name _ -> false;
                        case Operand.Memory memory ->
                            memory.isSymbol()
                                    ? memory.index() != null
                                    : !memory.base().equals("PC");
                        default -> true;
                    };
        }

        Stream<String> registers() {
            return operands.stream().flatMap(Operand::registers);
        }

        Mistake mistake(String message) {
            return new Mistake(position, message);
        }
    }

    /**
     * A {@code TEXT} and its instructions.
     *
     * @param labels the index of the instruction that each one marks
     */
    record Routine(
            int position,
            String symbol,
            long flags,
            long frameSize,
            long argumentSize,
            List<Instruction> instructions,
            Map<String, Integer> labels) {
        Routine(int position, String symbol, long flags, long frameSize, long argumentSize) {
            this(position, symbol, flags, frameSize, argumentSize, new ArrayList<>(), new HashMap<>());
        }

        boolean has(int flag) {
            return (flags & flag) != 0;
        }

        boolean calls() {
            return instructions.stream().anyMatch(each -> each.mnemonic().equals("CALL"));
        }
    }

    /** One {@code DATA}. */
    record Piece(int position, int width, Operand value) {}

    /** The {@code DATA} of one symbol, by offset, and its {@code GLOBL}. */
    static final class Storage {
        final TreeMap<Long, Piece> pieces = new TreeMap<>();
        int position;
        long flags;
        /** Negative until the {@code GLOBL}. */
        long size = -1;

        Storage(int position) {
            this.position = position;
        }
    }
}
