package ugoc.asm;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import ugoc.asm.InstructionTable.Form;
import ugoc.asm.Listing.Instruction;
import ugoc.asm.Listing.Routine;
import ugoc.asm.Operand.Memory;
import ugoc.asm.Operand.Register;
import ugoc.target.Architecture;

/** x86-64, in AT&amp;T syntax, which mostly has Go's order of operands. Sizes are b, w, l and q. */
final class Amd64 extends Machine {
    private static final Pattern GENERAL = Pattern.compile("[A-D][XLH]|(SI|DI|BP|SP|R[89]|R1[0-5])B?|g");
    private static final Pattern VECTOR = Pattern.compile("[XYZ]([12]?\\d|3[01])|[KM][0-7]");

    Amd64(GnuText out) {
        super(Architecture.AMD64, out);
    }

    @Override
    boolean isRegister(String name) {
        return GENERAL.matcher(name).matches() || VECTOR.matcher(name).matches();
    }

    @Override
    String stackPointer() {
        return "SP";
    }

    /** From the stack pointer up: the locals, perhaps the caller's BP, the return address, the arguments. */
    @Override
    Frame frameOf(Routine routine) {
        boolean savesBase = !routine.has(Listing.NO_FRAME) && (routine.frameSize() > 0 || routine.calls());
        long size = routine.frameSize() + (savesBase ? 8 : 0);
        return new Frame(size, routine.frameSize(), size + 8);
    }

    @Override
    void enter(Frame frame) {
        if (frame.size() > frame.locals()) {
            out.lines("pushq %rbp", "movq %rsp, %rbp");
        }
        if (frame.locals() > 0) {
            out.line("subq $" + frame.locals() + ", %rsp");
        }
    }

    @Override
    void leave(Frame frame) {
        if (frame.locals() > 0) {
            out.line("addq $" + frame.locals() + ", %rsp");
        }
        if (frame.size() > frame.locals()) {
            out.line("popq %rbp");
        }
    }

    /** gc's check overwrites R12 as well. */
    @Override
    void checkStack(long frameSize, String label) {
        out.lines("leaq " + -frameSize + "(%rsp), %r12", "cmpq %fs:0x70, %r12", "jbe " + label);
    }

    @Override
    long pushedBy(Instruction instruction) {
        return switch (instruction.mnemonic()) {
            case "PUSHQ", "PUSHFQ" -> 8;
            case "POPQ", "POPFQ" -> -8;
            case "PUSHW", "PUSHFW" -> 2;
            case "POPW", "POPFW" -> -2;
            case "ADJSP" -> instruction.operands().getFirst() instanceof Operand.Immediate(long size) ? size : 0;
            default -> 0;
        };
    }

    @Override
    void write(Instruction instruction) {
        boolean isVector = formsOf(instruction.mnemonic()).isEmpty()
                && instruction.operands().stream().anyMatch(operand -> isOfKind(operand, "vec", ""));
        if (!instruction.suffix().isEmpty() && !(instruction.suffix().equals("Z") && hasMask(instruction))) {
            throw unsupported(instruction, instruction.mnemonic() + "." + instruction.suffix());
        }
        // Go took the names of most vector instructions from Intel, as GNU did. The table has the exceptions.
        Form form = isVector
                ? new Form(instruction.mnemonic().toLowerCase(Locale.ROOT), "l", List.of(), "{op} {all}")
                : findForm(instruction).orElseThrow(() -> noForm(instruction));
        if (hasMask(instruction)) {
            writeMasked(form, instruction);
        } else {
            writeForm(form, instruction);
        }
    }

    /** AVX-512's mask is the operand before the last. */
    private static boolean hasMask(Instruction instruction) {
        List<Operand> operands = instruction.operands();
        return instruction.mnemonic().startsWith("V")
                && operands.size() > 2
                && operands.get(operands.size() - 2) instanceof Register(String name)
                && name.startsWith("K");
    }

    private void writeMasked(Form form, Instruction instruction) {
        var operands = new ArrayList<>(instruction.operands());
        String mask = spell(operands.remove(operands.size() - 2), "", instruction);
        out.line(form.operation() + " " + spellAll(operands, form.size(), instruction) + " {" + mask + "}"
                + (instruction.suffix().isEmpty() ? "" : " {z}"));
    }

    @Override
    boolean isOfKind(Operand operand, String kind, String size) {
        return switch (operand) {
            case Register(String name) -> kind.equals(VECTOR.matcher(name).matches() ? "vec" : "reg");
            case Operand.Immediate _ -> kind.equals("imm");
            case Operand.Address(Memory memory) -> kind.equals("address") || (kind.equals("imm") && memory.isSymbol());
            case Memory _ -> kind.equals("mem");
            case Operand.Real _ -> kind.equals("real");
            case Operand.Name _ -> kind.equals("target");
            default -> false;
        };
    }

    /** The size {@code n} asks for a bare number, and {@code m} for the memory at an address. */
    @Override
    String spell(Operand operand, String size, Instruction instruction) {
        return switch (operand) {
            case Register(String name) -> register(name, size);
            case Operand.Immediate(long value) -> (size.equals("n") ? "" : "$") + value;
            case Operand.Address(Memory memory) ->
                size.equals("m") ? memory(memory) : "$" + GnuText.symbol(memory.name(), memory.offset());
            // This sum is taken modulo 2^32, so the offset may be written unsigned.
            case Memory(String name, long offset, String base, var index)
            when instruction.mnemonic().equals("LEAL") -> memory(new Memory(name, (int) offset, base, index));
            case Memory memory -> memory(memory);
            case Operand.Real(double value) ->
                literal(value, instruction.mnemonic().endsWith("SS"));
            case Operand.Name(String label) when isBranch(instruction) -> label;
            default -> throw invalidOperands(instruction);
        };
    }

    static String register(String goName, String size) {
        String name = goName.equals("g") ? "r14" : goName.toLowerCase(Locale.ROOT);
        if (VECTOR.matcher(goName).matches()) {
            return name.startsWith("k")
                    ? "%" + name
                    : "%" + name.charAt(0) + (name.startsWith("m") ? "m" : "mm") + name.substring(1);
        } else if (name.endsWith("l") || name.endsWith("h")) {
            return "%" + name;
        } else if (name.endsWith("b")) {
            return register(goName.substring(0, goName.length() - 1), "b");
        }
        boolean isNumbered = name.startsWith("r");
        return "%"
                + switch (size) {
                    case "b" -> isNumbered ? name + "b" : name.replace("x", "") + "l";
                    case "w" -> isNumbered ? name + "w" : name;
                    case "l" -> isNumbered ? name + "d" : "e" + name;
                    default -> isNumbered ? name : "r" + name;
                };
    }

    private static String memory(Memory memory) {
        Operand.Shifted index = memory.index();
        String scaled =
                index == null ? "" : "," + register(index.register().name(), "q") + "," + (1L << index.amount());
        if (memory.isSymbol()) {
            return GnuText.symbol(memory.name(), memory.offset()) + "(" + (index == null ? "%rip" : scaled) + ")";
        }
        String registers = (memory.base().isEmpty() ? "" : register(memory.base(), "q")) + scaled;
        return memory.offset() + (registers.isEmpty() ? "" : "(" + registers + ")");
    }

    /** No instruction has a floating-point immediate, so the value goes into memory. */
    private String literal(double value, boolean isSingle) {
        String label = out.newLabel();
        long bits = isSingle ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value);
        out.lines(
                ".pushsection .rodata.cst8,\"aM\",@progbits,8",
                ".balign 8",
                label + ":",
                ".quad " + bits,
                ".popsection");
        return label + "(%rip)";
    }
}
