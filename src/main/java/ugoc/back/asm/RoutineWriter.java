package ugoc.back.asm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Routine;
import ugoc.back.asm.Operand.Memory;
import ugoc.front.source.Diagnostics;
import ugoc.front.types.Layout;

/** Writes the instructions of one {@code TEXT}, doing away with labels, pseudo-registers and pseudo-instructions. */
final class RoutineWriter {
    private final Routine routine;
    private final Machine.Frame frame;
    private final Machine machine;
    private final SymbolResolver names;
    private final IndirectCalls indirectCalls;
    private final GnuText out;
    /** By the index of the instruction. */
    private final Map<Long, String> labels = new HashMap<>();
    /** As in gc, pushes are counted down the page and not along jumps. */
    private long pushed;

    private long mostPushed;
    private final Set<String> calls = new LinkedHashSet<>();
    private final Set<String> jumps = new LinkedHashSet<>();

    RoutineWriter(
            Routine routine, Machine.Frame frame, Machine machine, SymbolResolver names, IndirectCalls indirectCalls) {
        this.routine = routine;
        this.frame = frame;
        this.machine = machine;
        this.names = names;
        this.indirectCalls = indirectCalls;
        this.out = machine.out;
    }

    UncheckedFrames.Usage write(Diagnostics diagnostics) {
        List<Instruction> instructions = routine.instructions();
        routine.labels().values().stream()
                .sorted()
                .forEach(index -> labels.computeIfAbsent((long) index, _ -> out.newLabel()));
        for (int i = 0; i < instructions.size(); i++) {
            for (Operand operand : instructions.get(i).operands()) {
                if (operand instanceof Memory(var _, long distance, String base, var _) && base.equals("PC")) {
                    labels.computeIfAbsent(i + distance, _ -> out.newLabel());
                }
            }
        }
        machine.enter(frame);
        for (int i = 0; i < instructions.size(); i++) {
            writeLabel(i);
            out.at(instructions.get(i).position());
            out.markLine();
            try {
                write(instructions.get(i), i);
            } catch (Mistake mistake) {
                diagnostics.report(mistake.diagnostic());
            }
        }
        writeLabel(instructions.size());
        // The frame of a leaf that might have had a check has a share of its own below the limit.
        long size = routine.has(Listing.NO_SPLIT) ? frame.size() + mostPushed : 0;
        return new UncheckedFrames.Usage(size + Layout.WORD, calls, jumps);
    }

    private void writeLabel(long index) {
        if (labels.containsKey(index)) {
            out.line(labels.get(index) + ":");
        }
    }

    private void write(Instruction instruction, int index) {
        switch (instruction.mnemonic()) {
            // Notes for gc's collector, which ours can do without, and for go vet.
            case "PCDATA", "FUNCDATA", "NOP", "END" -> {}
            case "RET" -> {
                machine.leave(frame);
                String mnemonic = instruction.operands().isEmpty() ? "RET" : "JMP";
                writeMachineInstruction(
                        new Instruction(instruction.position(), mnemonic, "", instruction.operands()), index);
            }
            default -> {
                writeMachineInstruction(instruction, index);
                pushed += machine.pushedBy(instruction);
                mostPushed = Math.max(mostPushed, pushed);
            }
        }
    }

    private void writeMachineInstruction(Instruction instruction, int index) {
        Instruction resolved = resolve(instruction, index);
        if (instruction.isIndirect() && machine.findForm(resolved).isPresent()) {
            indirectCalls.write(resolved, routine);
        } else {
            machine.write(resolved);
        }
    }

    private Instruction resolve(Instruction instruction, int index) {
        var operands = new ArrayList<Operand>();
        int last = instruction.operands().size() - 1;
        boolean isBranch = machine.isBranch(instruction);
        for (int i = 0; i <= last; i++) {
            Operand operand = instruction.operands().get(i);
            // ADR and ADRP alone name their label first.
            boolean isTarget = instruction.mnemonic().startsWith("ADR") ? i == 0 : isBranch && i == last;
            operands.add(isTarget ? target(operand, instruction, index) : resolve(operand, instruction));
        }
        return instruction.with(operands);
    }

    private Operand target(Operand operand, Instruction instruction, int index) {
        return switch (operand) {
            case Operand.Name(String label) -> {
                Integer marked = routine.labels().get(label);
                if (marked == null) {
                    throw instruction.mistake("undefined label " + label);
                }
                yield label(marked, instruction);
            }
            case Memory memory when memory.base().equals("PC") -> label(index + memory.offset(), instruction);
            case Memory memory
            when memory.isSymbol() && memory.index() == null -> {
                String symbol = names.resolve(memory.name(), true, instruction.position());
                (instruction.mnemonic().equals("CALL") ? calls : jumps).add(symbol);
                yield new Operand.Name(GnuText.symbol(symbol, memory.offset()));
            }
            case Operand.Indirect(Operand place) -> resolve(place, instruction);
            default -> resolve(operand, instruction);
        };
    }

    private Operand label(long index, Instruction instruction) {
        String label = labels.get(index);
        if (label == null || index < 0 || index > routine.instructions().size()) {
            throw instruction.mistake("the branch leaves its function");
        }
        return new Operand.Name(label);
    }

    private Operand resolve(Operand operand, Instruction instruction) {
        return switch (operand) {
            case Memory memory -> resolve(memory, instruction);
            case Operand.Address(Memory memory) -> new Operand.Address(resolve(memory, instruction));
            default -> operand;
        };
    }

    private Memory resolve(Memory memory, Instruction instruction) {
        if (memory.isSymbol()) {
            String symbol = names.resolve(memory.name(), false, instruction.position());
            return new Memory(symbol, memory.offset(), memory.base(), memory.index());
        } else if (!memory.name().isEmpty()) {
            long origin = pushed + (memory.base().equals("FP") ? frame.arguments() : frame.locals());
            return new Memory("", origin + memory.offset(), machine.stackPointer(), memory.index());
        } else if (!memory.base().isEmpty() && !machine.isRegister(memory.base())) {
            throw instruction.mistake("invalid use of " + memory.base());
        }
        return memory;
    }
}
