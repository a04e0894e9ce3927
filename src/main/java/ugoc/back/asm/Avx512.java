package ugoc.back.asm;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Operand.Memory;
import ugoc.back.asm.Operand.Register;

/** AVX-512's masks and suffixes, which GNU writes in braces among the operands. */
final class Avx512 {
    private static final Pattern SUFFIXES = Pattern.compile("(?<mode>BCST|SAE|R[NDUZ]_SAE)?((^|\\.)(?<zeroing>Z))?");
    private static final Pattern CONVERSION =
            Pattern.compile("VCVTT?(?<from>P[SD]|U?[DQ]Q)2(?<to>P[SD]|U?[DQ]Q)(?<length>[XY]?)");
    private static final Pattern CLASSIFICATION = Pattern.compile("VFPCLASS(?<from>P[SD])(?<length>[XYZ])");
    private static final Pattern HAS_WIDE_ELEMENTS = Pattern.compile("(?!VPUNPCK[LH]DQ).*(PD|Q|QB|64X2)");

    private Avx512() {}

    static boolean concerns(Instruction instruction) {
        return !instruction.suffix().isEmpty() || maskIndex(instruction) >= 0;
    }

    static boolean hasValidSuffix(Instruction instruction) {
        Matcher suffixes = SUFFIXES.matcher(instruction.suffix());
        return suffixes.matches()
                && instruction.mnemonic().startsWith("V")
                && (suffixes.group("zeroing") == null || maskIndex(instruction) >= 0);
    }

    /** The mask is the operand before the last. Only a prefetch has no source before it. */
    private static int maskIndex(Instruction instruction) {
        int index = instruction.operands().size() - 2;
        return instruction.mnemonic().startsWith("V")
                        && index >= (instruction.mnemonic().matches("V(GATHER|SCATTER)PF.*") ? 0 : 1)
                        && instruction.operands().get(index) instanceof Register(String name)
                        && name.startsWith("K")
                ? index
                : -1;
    }

    static String operands(Instruction instruction, Function<Operand, String> spelling) {
        var operands = new ArrayList<>(instruction.operands());
        int maskIndex = maskIndex(instruction);
        String mask = maskIndex < 0 ? "" : " {" + spelling.apply(operands.remove(maskIndex)) + "}";
        String pending = instruction.suffix().replaceFirst("(^|\\.)Z$", "");
        boolean zeroes = !pending.equals(instruction.suffix());
        var spelled = new ArrayList<String>();
        for (Operand operand : operands) {
            String text = spelling.apply(operand);
            if (pending.equals("BCST") && operand instanceof Memory) {
                text += "{1to" + lanes(instruction) + "}";
                pending = "";
            } else if (pending.endsWith("SAE") && bytesOf(operand) > 0) {
                spelled.add("{" + pending.toLowerCase(Locale.ROOT).replace('_', '-') + "}");
                pending = "";
            }
            spelled.add(text);
        }
        if (!pending.isEmpty()) {
            throw Machine.invalidOperands(instruction);
        }
        return String.join(", ", spelled) + mask + (zeroes ? " {z}" : "");
    }

    /** How many copies a broadcast makes. Go leaves that to the instruction, and LLVM refuses a wrong count. */
    private static int lanes(Instruction instruction) {
        List<Operand> operands = instruction.operands();
        int widest = operands.stream().mapToInt(Avx512::bytesOf).max().orElse(0);
        Matcher conversion = CONVERSION.matcher(instruction.mnemonic());
        Matcher classification = CLASSIFICATION.matcher(instruction.mnemonic());
        if (conversion.matches()) {
            int to = bytesOfElement(conversion.group("to"));
            int from = bytesOfElement(conversion.group("from"));
            String length = conversion.group("length");
            return length.isEmpty() ? widest / to : bytesOfVector(length) / from;
        } else if (classification.matches()) {
            return bytesOfVector(classification.group("length")) / bytesOfElement(classification.group("from"));
        }
        return widest / (HAS_WIDE_ELEMENTS.matcher(instruction.mnemonic()).matches() ? 8 : 4);
    }

    private static int bytesOfElement(String type) {
        return type.matches("PD|U?QQ") ? 8 : 4;
    }

    /** 0 for all but a vector register. */
    private static int bytesOf(Operand operand) {
        return operand instanceof Register(String name) ? bytesOfVector(name) : 0;
    }

    private static int bytesOfVector(String name) {
        return switch (name.charAt(0)) {
            case 'X' -> 16;
            case 'Y' -> 32;
            case 'Z' -> 64;
            default -> 0;
        };
    }
}
