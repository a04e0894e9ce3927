package ugoc.back.asm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Routine;
import ugoc.back.asm.Operand.Memory;
import ugoc.middle.contract.StackBudget;

/**
 * What a routine may do, with those of its package that it branches to, as far as its bridge must know.
 *
 * @param registers all that it names or that an instruction of it implies
 * @param isOpaque whether it may write any other too, as by a call, or by code that is given as data
 * @param loops whether it may run for long
 * @param seesCallersFrame whether it names the frame pointer without having set one of its own
 */
record Conduct(Set<String> registers, boolean isOpaque, boolean loops, boolean seesCallersFrame) {
    static final Conduct UNKNOWN = new Conduct(Set.of(), true, false, false);

    private static final Set<String> DATA = Set.of("BYTE", "WORD", "LONG", "QUAD", "DWORD");

    static Conduct of(Routine first, Listing listing, Machine machine) {
        var registers = new HashSet<String>();
        boolean isOpaque = false;
        boolean loops = false;
        var reached = new ArrayList<>(List.of(first.symbol()));
        for (int next = 0; next < reached.size(); next++) {
            Routine routine = listing.routines.get(reached.get(next));
            if (routine == null) {
                isOpaque = true;
                continue;
            }
            // A stack check takes registers too.
            isOpaque |= routine.calls() || machine.frameOf(routine).size() > StackBudget.SMALL_FRAME;
            for (int i = 0; i < routine.instructions().size(); i++) {
                Instruction instruction = routine.instructions().get(i);
                if (instruction.mnemonic().equals("CPUID")) {
                    registers.add("BX"); // No other instruction writes a preserved register without naming it.
                }
                instruction.registers().forEach(registers::add);
                isOpaque |= instruction.isIndirect() || DATA.contains(instruction.mnemonic());
                loops |= instruction.mnemonic().startsWith("REP");
                if (!instruction.operands().isEmpty()
                        && (machine.isBranch(instruction)
                                || instruction.mnemonic().equals("RET"))) {
                    switch (instruction.operands().getLast()) {
                        case Operand.Name(String label) ->
                            loops |= routine.labels().getOrDefault(label, i) <= i;
                        case Memory target when target.base().equals("PC") -> loops |= target.offset() <= 0;
                        case Memory target
                        when target.isSymbol() -> {
                            if (!reached.contains(target.name())) {
                                reached.add(target.name());
                            }
                        }
                        default -> isOpaque = true;
                    }
                }
            }
        }
        boolean seesCallersFrame = machine.frameOf(first).size() == 0 && registers.contains(machine.framePointer());
        return new Conduct(registers, isOpaque, loops, seesCallersFrame);
    }

    /** @param names a regular expression for all of Go's names of a register */
    boolean mayOverwrite(String names) {
        return isOpaque || mentions(names);
    }

    boolean mentions(String names) {
        return registers.stream().anyMatch(name -> name.matches(names));
    }
}
