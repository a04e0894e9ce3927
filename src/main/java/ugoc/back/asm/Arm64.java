package ugoc.back.asm;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import ugoc.back.asm.InstructionTable.Form;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Routine;
import ugoc.back.asm.Operand.Immediate;
import ugoc.back.asm.Operand.Memory;
import ugoc.back.asm.Operand.Register;
import ugoc.back.asm.Operand.Shifted;
import ugoc.front.types.Layout;
import ugoc.middle.contract.StackCheck;
import ugoc.platform.target.Architecture;

/**
 * AArch64. Sizes are b, h, w and x for integers, and h, s, d and q for the other registers.
 *
 * <p>Go lets any constant or offset stand where the instruction has room only for a small one. Those that do not fit
 * go through R27, which belongs to the assembler.
 */
final class Arm64 extends Machine {
    private static final Pattern GENERAL = Pattern.compile("R(\\d|1[0-79]|2[0-79]|30|18_PLATFORM|SP)|ZR|LR|g");
    private static final Pattern VECTOR = Pattern.compile("[FV]([12]?\\d|3[01])");
    private static final Register TEMPORARY = new Register("R27");

    Arm64(GnuText out) {
        super(Architecture.ARM64, out);
        // As with gc, it is the programmer who asks the processor what it can do.
        out.line(".arch armv8.5-a+crc+aes+sha2+sha3+fp16+sve+memtag");
    }

    @Override
    boolean isRegister(String name) {
        return GENERAL.matcher(name).matches() || VECTOR.matcher(name).matches();
    }

    @Override
    String stackPointer() {
        return "RSP";
    }

    @Override
    String framePointer() {
        return "R29";
    }

    /** From the stack pointer up: the link register, the locals, padding, the caller's link register, the arguments. */
    @Override
    Frame frameOf(Routine routine) {
        if (routine.frameSize() % 8 != 0 || (routine.has(Listing.NO_FRAME) && routine.frameSize() > 0)) {
            throw new Mistake(routine.position(), "the frame size must be a multiple of 8, and 0 with NOFRAME");
        } else if (routine.frameSize() == 0 && (routine.has(Listing.NO_FRAME) || !routine.calls())) {
            return new Frame(0, 0, 8);
        }
        long size = Layout.alignUp(routine.frameSize() + 16, 16);
        return new Frame(size, routine.frameSize() + 8, size + 8);
    }

    /** gc also saves the frame pointer below the stack pointer. Here a signal would overwrite it, so it is left alone. */
    @Override
    void enter(Frame frame) {
        if (frame.size() > 0) {
            add("sp", "sp", -frame.size());
            out.line("str x30, [sp]");
        }
    }

    @Override
    void leave(Frame frame) {
        if (frame.size() > 0) {
            out.line("ldr x30, [sp]");
            add("sp", "sp", frame.size());
        }
    }

    @Override
    void checkStack(long frameSize, String label) {
        add("x17", "sp", -frameSize);
        StackCheck.jumpIfAtLimit(Architecture.ARM64, "x17", label).forEach(out::line);
    }

    @Override
    long pushedBy(Instruction instruction) {
        return 0;
    }

    @Override
    void write(Instruction instruction) {
        List<Operand> operands = instruction.operands();
        boolean hasMemory = operands.stream().anyMatch(Memory.class::isInstance);
        if (!instruction.suffix().isEmpty()
                && !(hasMemory && instruction.suffix().matches("[PW]"))) {
            throw unsupported(instruction, instruction.mnemonic() + "." + instruction.suffix());
        }
        if (!writeMove(instruction)) {
            Optional<Form> form = findForm(instruction);
            if (form.isPresent()) {
                writeForm(form.get(), instruction);
            } else {
                writeWithLargeConstant(instruction);
            }
        }
    }

    /** Moves a constant or an address into a register, if that is what the instruction does. */
    private boolean writeMove(Instruction instruction) {
        List<Operand> operands = instruction.operands();
        boolean isWide = instruction.mnemonic().equals("MOVD");
        if (!(isWide || instruction.mnemonic().matches("MOVWU?"))
                || operands.size() != 2
                || !(operands.getLast() instanceof Register(String name)
                        && GENERAL.matcher(name).matches())) {
            return false;
        }
        switch (operands.getFirst()) {
            case Immediate(long value) -> constant(register(name, isWide ? "x" : "w"), value);
            case Operand.Address(Memory memory)
            when isWide && memory.index() == null -> address(register(name, "x"), memory);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void writeWithLargeConstant(Instruction instruction) {
        var operands = new ArrayList<>(instruction.operands());
        if (operands.isEmpty() || !(operands.set(0, TEMPORARY) instanceof Immediate(long value))) {
            throw noForm(instruction);
        }
        Form form = findForm(instruction.with(operands))
                .filter(found -> found.kinds().getFirst().contains("shifted"))
                .orElseThrow(() -> noForm(instruction));
        if (operands.size() > 1 && operands.get(1).equals(TEMPORARY)) {
            throw instruction.mistake("cannot use R27 here: the assembler needs it for the constant");
        }
        constant(register(TEMPORARY.name(), form.size()), value);
        writeForm(form, instruction.with(operands));
    }

    /** Builds a constant 16 bits at a time, from all zeros or all ones, whichever leaves less to do. */
    private void constant(String register, long value) {
        int bits = register.startsWith("w") ? 32 : 64;
        if (isBitMask(value, bits) && !register.endsWith("zr")) {
            out.line("mov " + register + ", #" + (bits == 32 ? (int) value : value));
            return;
        }
        long background = halvesOtherThan(0xffff, value, bits).size()
                        < halvesOtherThan(0, value, bits).size()
                ? 0xffff
                : 0;
        List<Integer> shifts = halvesOtherThan(background, value, bits);
        int first = shifts.isEmpty() ? 0 : shifts.removeFirst();
        String start = background == 0 ? "movz " : "movn ";
        out.line(start + register + ", #" + (((value >>> first) & 0xffff) ^ background) + ", lsl #" + first);
        shifts.forEach(
                shift -> out.line("movk " + register + ", #" + ((value >>> shift) & 0xffff) + ", lsl #" + shift));
    }

    private static List<Integer> halvesOtherThan(long half, long value, int bits) {
        var shifts = new ArrayList<Integer>();
        for (int shift = 0; shift < bits; shift += 16) {
            if (((value >>> shift) & 0xffff) != half) {
                shifts.add(shift);
            }
        }
        return shifts;
    }

    /** Whether a value repeats one rotated run of ones, as the immediate of a logical instruction must. */
    private static boolean isBitMask(long value, int bits) {
        long pattern = bits == 32 ? (value << 32) | (value & 0xffffffffL) : value;
        int runs = Long.bitCount(pattern ^ Long.rotateRight(pattern, 1)) / 2;
        return Integer.bitCount(runs) == 1 && pattern == Long.rotateRight(pattern, 64 / runs);
    }

    /** Sets a register to another plus any constant. */
    void add(String target, String source, long value) {
        long magnitude = Math.abs(value);
        String operation = value < 0 ? "sub " : "add ";
        if (magnitude >>> 24 != 0) {
            constant("x27", value);
            out.line("add " + target + ", " + source + ", x27");
        } else if (magnitude >>> 12 == 0 || magnitude % 4096 == 0) {
            out.line(operation + target + ", " + source + ", #" + magnitude);
        } else {
            out.line(operation + target + ", " + source + ", #" + (magnitude & ~0xfff));
            out.line(operation + target + ", " + target + ", #" + (magnitude & 0xfff));
        }
    }

    private void address(String target, Memory memory) {
        if (memory.isSymbol()) {
            String symbol = GnuText.symbol(memory.name(), memory.offset());
            out.lines("adrp " + target + ", " + symbol, "add " + target + ", " + target + ", :lo12:" + symbol);
        } else {
            add(target, register(memory.base(), "x"), memory.offset());
        }
    }

    @Override
    boolean isOfKind(Operand operand, String kind, String size) {
        return switch (operand) {
            case Register(String name) ->
                VECTOR.matcher(name).matches()
                        ? kind.equals("float")
                        : kind.equals("reg") || (kind.equals("nonzero") && !name.equals("ZR"));
            case Immediate(long value) ->
                switch (kind) {
                    case "imm" -> true;
                    case "zero", "reg" -> value == 0;
                    case "imm12" -> (Math.abs(value) & ~0xfffL) == 0 || (Math.abs(value) & ~0xfff000L) == 0;
                    case "half" -> halvesOtherThan(0, value, 64).size() <= 1;
                    case "imm24" -> value >>> 24 == 0;
                    case "mask" -> isBitMask(value, size.equals("w") ? 32 : 64);
                    default -> false;
                };
            case Operand.Real(double value) ->
                switch (kind) {
                    case "real" -> true;
                    case "zero" -> Double.doubleToRawLongBits(value) == 0;
                    case "real8" ->
                        Double.doubleToRawLongBits(value) << 16 == 0
                                && Math.abs(value) >= 0.125
                                && Math.abs(value) < 32;
                    default -> false;
                };
            case Shifted _ -> kind.equals("shifted");
            case Operand.Vector vector -> kind.equals(vector.lane() == null ? "vec" : "lane");
            case Operand.Group(List<Operand> members) ->
                kind.equals(members.getFirst() instanceof Operand.Vector ? "list" : "pair");
            case Memory memory ->
                kind.equals("mem") || (kind.equals("base") && memory.equals(Memory.at(memory.base(), 0)));
            case Operand.Name _ -> kind.equals("name") || kind.equals("target");
            default -> false;
        };
    }

    /**
     * Some sizes are special. {@code i} asks for an immediate, as 0 is otherwise the zero register; {@code n} for a bare
     * number; {@code mask} for as many bits as the instruction has; {@code half} for 16 bits and their shift; {@code
     * base} for the register of an address; and {@code list} for a lane in braces. {@code element} is the size of the
     * vector operand's elements, and {@code double} twice that.
     */
    @Override
    String spell(Operand operand, String size, Instruction instruction) {
        return switch (operand) {
            case Register(String name)
            when size.equals("n") ->
                name.equals("ZR") ? "31" : register(name, "x").substring(1);
            case Register(String name) -> register(name, scalarSize(size, instruction));
            case Immediate(long value) -> immediate(value, scalarSize(size, instruction), instruction);
            case Operand.Real(double value) when size.equals("i") -> "#" + value;
            case Operand.Real(double value) ->
                Long.toString(
                        size.equals("s") ? Float.floatToRawIntBits((float) value) : Double.doubleToRawLongBits(value));
            case Shifted shifted -> shifted(shifted, size);
            case Operand.Vector vector -> vector(vector, size.equals("list"));
            case Operand.Group(List<Operand> members) ->
                (members.getFirst() instanceof Operand.Vector ? "{%s}" : "%s")
                        .formatted(spellAll(members, size, instruction));
            case Memory memory
            when !memory.base().isEmpty() ->
                size.equals("base") ? register(memory.base(), "x") : memory(memory, size, instruction);
            case Operand.Name(String text) -> text;
            default -> throw invalidOperands(instruction);
        };
    }

    private static String scalarSize(String size, Instruction instruction) {
        for (Operand operand : instruction.operands()) {
            if (operand instanceof Operand.Vector vector && (size.equals("element") || size.equals("double"))) {
                int index = "bhsd".indexOf(vector.arrangement().charAt(0)) + (size.equals("double") ? 1 : 0);
                return index < 0 ? "q" : "bhsdq".substring(index, index + 1);
            }
        }
        return size;
    }

    private static String immediate(long value, String size, Instruction instruction) {
        int shift = Long.numberOfTrailingZeros(value) & 0x30;
        return switch (size) {
            case "n" -> Long.toString(value);
            case "half" -> "#" + (value >>> shift) + ", lsl #" + shift;
            case "i" -> "#" + value;
            case "mask" -> "#" + (instruction.mnemonic().endsWith("W") ? (int) value : value);
            // Vector instructions have no use for the zero register where they take a constant.
            default ->
                value != 0
                                || instruction.operands().size() > 2
                                        && instruction.mnemonic().startsWith("V")
                        ? "#" + value
                        : register("ZR", size);
        };
    }

    private static String register(String name, String size) {
        if (VECTOR.matcher(name).matches()) {
            return size + name.substring(1);
        }
        String prefix = size.equals("x") || size.equals("d") ? "x" : "w";
        return switch (name) {
            case "RSP" -> prefix.equals("x") ? "sp" : "wsp";
            case "ZR" -> prefix + "zr";
            case "LR" -> prefix + "30";
            case "g" -> prefix + "28";
            default -> prefix + name.substring(1).replace("_PLATFORM", "");
        };
    }

    private static String shifted(Shifted shifted, String size) {
        boolean isNarrow = shifted.operation().matches("[su]xt[bhw]");
        return register(shifted.register().name(), isNarrow ? "w" : size) + ", " + shifted.operation() + " #"
                + shifted.amount();
    }

    /** Go writes the arrangement {@code 16b} as {@code B16}. */
    private static String vector(Operand.Vector vector, boolean isList) {
        String name = vector.register().name().toLowerCase(Locale.ROOT);
        String arrangement = vector.arrangement();
        if (vector.lane() == null) {
            return name + "." + arrangement.substring(1) + arrangement.charAt(0);
        }
        return (isList ? "{%s.%s}[%d]" : "%s.%s[%d]").formatted(name, arrangement.charAt(0), vector.lane());
    }

    private String memory(Memory memory, String size, Instruction instruction) {
        Shifted index = memory.index();
        boolean writesBack = !instruction.suffix().isEmpty();
        if ((index != null && memory.offset() != 0) || (memory.isSymbol() && (index != null || writesBack))) {
            throw invalidOperands(instruction);
        }
        if (index == null && !writesBack) {
            return place(memory, size, instruction.operands().stream().anyMatch(Operand.Group.class::isInstance));
        }
        String step = index == null
                ? "#" + (memory.offset() == 0 ? vectorBytes(instruction) : memory.offset())
                : index.operation().equals("lsl") && index.amount() == 0
                        ? register(index.register().name(), "x")
                        : shifted(index, "x").replace(" #0", "");
        String form = instruction.suffix().equals("P") ? "[%s], %s" : writesBack ? "[%s, %s]!" : "[%s, %s]";
        return form.formatted(register(memory.base(), "x"), step);
    }

    /** What a load or store of vectors moves. It steps on by just that, so Go lets the step be left out. */
    private static int vectorBytes(Instruction instruction) {
        int bytes = 0;
        for (Operand operand : instruction.operands()) {
            for (Operand member : operand instanceof Operand.Group group ? group.members() : List.of(operand)) {
                if (member instanceof Operand.Vector(var _, String arrangement, Long lane)) {
                    boolean isWhole = lane == null && !instruction.mnemonic().endsWith("R");
                    int element = 1 << "bhsd".indexOf(arrangement.charAt(0));
                    bytes += !isWhole ? element : arrangement.matches("b8|h4|s2|d1") ? 8 : 16;
                }
            }
        }
        return bytes;
    }

    /** A symbol, or a register plus any offset, as the operand of a load or store of one value or a pair. */
    String place(Memory memory, String size, boolean isPair) {
        int bytes =
                switch (size) {
                    case "b" -> 1;
                    case "h" -> 2;
                    case "w", "s" -> 4;
                    case "q" -> 16;
                    default -> 8;
                };
        long offset = memory.offset();
        long steps = offset / bytes;
        boolean fits = isPair
                ? offset % bytes == 0 && steps >= -64 && steps < 64
                : (offset >= -256 && offset < 256) || (offset % bytes == 0 && steps >= 0 && steps < 4096);
        if (memory.isSymbol() || !fits) {
            address("x27", memory);
            return "[x27]";
        }
        return "[" + register(memory.base(), "x") + (offset == 0 ? "" : ", #" + offset) + "]";
    }
}
