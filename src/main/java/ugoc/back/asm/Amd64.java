package ugoc.back.asm;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import ugoc.back.asm.InstructionTable.Form;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Routine;
import ugoc.back.asm.Operand.Memory;
import ugoc.back.asm.Operand.Register;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.contract.StackCheck;
import ugoc.platform.target.Architecture;

/** x86-64, in AT&amp;T syntax, which mostly has Go's order of operands. Sizes are b, w, l and q. */
final class Amd64 extends Machine {
    private static final Pattern GENERAL = Pattern.compile("[A-D][XLH]|(SI|DI|BP|SP|R[89]|R1[0-5])B?|g");
    private static final Pattern VECTOR = Pattern.compile("[XYZ]([12]?\\d|3[01])|[KM][0-7]");
    private static final Pattern X87 = Pattern.compile("F[0-7]");
    private static final Pattern SEGMENT = Pattern.compile("[C-GS]S");
    private static final Pattern CONTROL = Pattern.compile("CR(\\d|1[0-5])|DR[0-7]");

    /** gc's name for the thread's word that points to the current goroutine. */
    static final String THREAD_LOCAL = "TLS";

    static final long GOROUTINE_OFFSET = RuntimeLayout.THREAD_GOROUTINE.bytes();

    Amd64(GnuText out) {
        super(Architecture.AMD64, out);
    }

    @Override
    boolean isRegister(String name) {
        return !kindOf(name).isEmpty();
    }

    /** Empty if the name is not that of a register. */
    private static String kindOf(String name) {
        if (GENERAL.matcher(name).matches()) {
            return "reg";
        } else if (VECTOR.matcher(name).matches()) {
            return "vec";
        } else if (X87.matcher(name).matches()) {
            return "x87";
        } else if (SEGMENT.matcher(name).matches()) {
            return "segment";
        } else if (CONTROL.matcher(name).matches()) {
            return "control";
        }
        return name.equals(THREAD_LOCAL) ? "tls" : "";
    }

    @Override
    String stackPointer() {
        return "SP";
    }

    @Override
    String framePointer() {
        return "BP";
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
        out.line("leaq " + -frameSize + "(%rsp), %r12");
        StackCheck.jumpIfAtLimit(Architecture.AMD64, "%r12", label).forEach(out::line);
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
        if (!instruction.suffix().isEmpty() && !Avx512.hasValidSuffix(instruction)) {
            throw unsupported(instruction, instruction.mnemonic() + "." + instruction.suffix());
        }
        // Go took the names of most vector instructions from Intel, as GNU did. The table has the exceptions.
        Form form = isVector
                ? new Form(instruction.mnemonic().toLowerCase(Locale.ROOT), "l", List.of(), "{op} {all}")
                : findForm(instruction).orElseThrow(() -> noForm(instruction));
        if (Avx512.concerns(instruction)) {
            out.line(form.operation() + " "
                    + Avx512.operands(instruction, each -> spell(each, form.size(), instruction)));
        } else {
            writeForm(form, instruction);
        }
    }

    @Override
    boolean isOfKind(Operand operand, String kind, String size) {
        return switch (operand) {
            case Register(String name) ->
                kind.equals(kindOf(name))
                        || kind.equals(name)
                        || (kind.equals("mmx") && name.startsWith("M"))
                        || (kind.equals("xmm") && name.startsWith("X"));
            case Operand.Immediate(long value) -> kind.equals("imm") || (kind.equals("unsigned") && value >>> 31 == 1);
            case Operand.Address(Memory memory) -> kind.equals("address") || (kind.equals("imm") && memory.isSymbol());
            case Memory _ -> kind.equals("mem");
            case Operand.Real _ -> kind.equals("real");
            case Operand.Name _ -> kind.equals("target");
            default -> false;
        };
    }

    /** The size {@code n} asks for a bare number, and {@code m} for an address's memory. */
    @Override
    String spell(Operand operand, String size, Instruction instruction) {
        return switch (operand) {
            case Register(String name) -> register(name, size);
            case Operand.Immediate(long value) -> size.equals("n") ? Long.toString(value) : "$" + narrow(value, size);
            // Four vectors in a row, of which the instruction names the first.
            case Operand.Group(List<Operand> members) -> spell(members.getFirst(), size, instruction);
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

    /** gc takes any constant of 32 bits, signed or not, and encodes as many of its bits as there is room for. */
    private static long narrow(long value, String size) {
        if (value != (int) value && value >>> Integer.SIZE != 0) {
            return value;
        }
        return switch (size) {
            case "b" -> (byte) value;
            case "w" -> (short) value;
            case "q" -> (int) value;
            default -> value;
        };
    }

    static String register(String goName, String size) {
        String name = goName.equals("g") ? "r14" : goName.toLowerCase(Locale.ROOT);
        if (VECTOR.matcher(goName).matches()) {
            return name.startsWith("k")
                    ? "%" + name
                    : "%" + name.charAt(0) + (name.startsWith("m") ? "m" : "mm") + name.substring(1);
        } else if (X87.matcher(goName).matches()) {
            return "%st(" + name.substring(1) + ")";
        } else if (!GENERAL.matcher(goName).matches() || name.endsWith("l") || name.endsWith("h")) {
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
        if (index != null && index.register().name().equals(THREAD_LOCAL)) {
            // The base is what a move from TLS has set, for systems that need two steps.
            return memory(Memory.at(THREAD_LOCAL, memory.offset()));
        } else if (memory.base().equals(THREAD_LOCAL)) {
            return memory(new Memory("", GOROUTINE_OFFSET + memory.offset(), "FS", index));
        } else if (SEGMENT.matcher(memory.base()).matches()) {
            return register(memory.base(), "") + ":" + memory(new Memory("", memory.offset(), "", index));
        }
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
