package ugoc.back.asm;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ugoc.back.asm.InstructionTable.Form;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Routine;
import ugoc.front.source.Diagnostic;
import ugoc.platform.target.Architecture;

/** Writes instructions for one architecture. What its table cannot say is in the subclass. */
abstract sealed class Machine permits Amd64, Arm64 {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?::(\\w+))?}");

    final GnuText out;
    private final Architecture architecture;
    private final InstructionTable table;

    /**
     * A routine's stack frame. Offsets count from the stack pointer.
     *
     * @param size what the prologue takes from the stack
     * @param locals where the virtual {@code SP} points: just above the local variables
     * @param arguments where {@code FP} points
     */
    record Frame(long size, long locals, long arguments) {}

    Machine(Architecture architecture, GnuText out) {
        this.architecture = architecture;
        this.table = new InstructionTable(architecture);
        this.out = out;
    }

    abstract boolean isRegister(String name);

    abstract String stackPointer();

    abstract String framePointer();

    /** The frame has the layout that gc gives it, since code may count on the offsets. */
    abstract Frame frameOf(Routine routine);

    abstract void enter(Frame frame);

    abstract void leave(Frame frame);

    /** Jumps to the label unless the stack has room for the frame. */
    abstract void checkStack(long frameSize, String label);

    /** By how many bytes an instruction moves the stack pointer down, as far as {@code FP} makes up for it. */
    abstract long pushedBy(Instruction instruction);

    /** Writes an instruction whose operands are free of labels and of pseudo-registers other than {@code SB}. */
    abstract void write(Instruction instruction);

    /** Whether an operand is of a kind that the table names. */
    abstract boolean isOfKind(Operand operand, String kind, String size);

    /** May first write instructions that prepare the operand. */
    abstract String spell(Operand operand, String size, Instruction instruction);

    final List<Form> formsOf(String mnemonic) {
        return table.formsOf(mnemonic);
    }

    final boolean isBranch(Instruction instruction) {
        return formsOf(instruction.mnemonic()).stream()
                .anyMatch(form ->
                        !form.kinds().isEmpty() && form.kinds().getLast().contains("target"));
    }

    final Optional<Form> findForm(Instruction instruction) {
        return formsOf(instruction.mnemonic()).stream()
                .filter(form -> fits(form, instruction.operands()))
                .findFirst();
    }

    private boolean fits(Form form, List<Operand> operands) {
        boolean fits = form.kinds().size() == operands.size();
        for (int i = 0; fits && i < operands.size() && !form.takesAnything(); i++) {
            Operand operand = operands.get(i);
            fits = form.kinds().get(i).stream().anyMatch(kind -> isOfKind(operand, kind, form.size()));
        }
        return fits || form.takesAnything();
    }

    final void writeForm(Form form, Instruction instruction) {
        for (String template : form.template().split("; ")) {
            out.line(PLACEHOLDER.matcher(template).replaceAll(placeholder -> {
                String size = placeholder.group(2) == null
                        ? form.size()
                        : placeholder.group(2).replace("op", form.operation());
                return Matcher.quoteReplacement(fill(placeholder.group(1), size, form, instruction));
            }));
        }
    }

    private String fill(String placeholder, String size, Form form, Instruction instruction) {
        List<Operand> operands = instruction.operands();
        return switch (placeholder) {
            case "op" -> form.operation();
            case "size" -> size;
            case "all" -> spellAll(operands, size, instruction);
            case "reversed" -> spellAll(operands.reversed(), size, instruction);
            default -> spell(operands.get(Integer.parseInt(placeholder) - 1), size, instruction);
        };
    }

    final String spellAll(List<Operand> operands, String size, Instruction instruction) {
        return operands.stream().map(each -> spell(each, size, instruction)).collect(Collectors.joining(", "));
    }

    final Mistake noForm(Instruction instruction) {
        return formsOf(instruction.mnemonic()).isEmpty()
                ? unsupported(instruction, instruction.mnemonic())
                : invalidOperands(instruction);
    }

    final Mistake unsupported(Instruction instruction, String name) {
        String message = "unknown or unsupported " + architecture.goName() + " instruction " + name;
        return new Mistake(Diagnostic.error(instruction.position(), message)
                .withHelp("give its encoding with BYTE or WORD, or try -tags=purego if the package has a Go version"));
    }

    static Mistake invalidOperands(Instruction instruction) {
        return instruction.mistake("invalid or unsupported operands for " + instruction.mnemonic());
    }
}
