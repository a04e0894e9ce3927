package ugoc.back.llvm;

import ugoc.front.types.BasicType;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;
import ugoc.platform.target.Architecture;

/**
 * Writes arithmetic, comparisons and conversions. Go's integers wrap, so none is marked {@code nsw} or {@code nuw}, and
 * floats get no fast-math flag. Expansion has ruled out what LLVM leaves undefined: a divisor of 0, the lowest integer
 * divided by -1, and a shift by the width or more.
 */
final class ArithmeticWriter {
    private final Instructions out;
    private final Architecture architecture;

    ArithmeticWriter(Instructions out, Architecture architecture) {
        this.out = out;
        this.architecture = architecture;
    }

    /** The last instruction of those that compute the value. Any others are written already. */
    String instruction(Value value) {
        var type = (BasicType) value.operand(0).type();
        Operand x = out.typed(value.operand(0));
        return switch (value.op()) {
            case NEGATE ->
                type.isFloat() ? "fneg " + x : "sub " + Syntax.type(type) + " 0, " + out.operand(value.operand(0));
            case COMPLEMENT, NOT -> "xor " + x + ", -1";
            case REINTERPRET -> "bitcast " + x + " to " + Syntax.type(value.type());
            case CONVERT -> convert(x, type, (BasicType) value.type());
            case MIN, MAX -> {
                String name = value.op() == Op.MIN ? "min" : "max";
                String intrinsic = choose(type, "s" + name, "u" + name, name + "imum");
                Operand y = out.typed(value.operand(1));
                yield out.builtIn(Syntax.type(type), "llvm." + intrinsic + "." + Syntax.suffix(type), x, y);
            }
            default -> binary(value, type) + " " + x + ", " + out.operand(value.operand(1));
        };
    }

    private static String binary(Value value, BasicType type) {
        return switch (value.op()) {
            case ADD -> choose(type, "add", "add", "fadd");
            case SUBTRACT -> choose(type, "sub", "sub", "fsub");
            case MULTIPLY -> choose(type, "mul", "mul", "fmul");
            case DIVIDE -> choose(type, "sdiv", "udiv", "fdiv");
            case REMAINDER -> type.isUnsigned() ? "urem" : "srem";
            case AND -> "and";
            case OR -> "or";
            case XOR -> "xor";
            case SHIFT_LEFT -> "shl";
            case SHIFT_RIGHT -> type.isUnsigned() ? "lshr" : "ashr";
            case EQUAL -> choose(type, "icmp eq", "icmp eq", "fcmp oeq");
            case NOT_EQUAL -> choose(type, "icmp ne", "icmp ne", "fcmp une");
            case LESS -> choose(type, "icmp slt", "icmp ult", "fcmp olt");
            case LESS_EQUAL -> choose(type, "icmp sle", "icmp ule", "fcmp ole");
            case GREATER -> choose(type, "icmp sgt", "icmp ugt", "fcmp ogt");
            case GREATER_EQUAL -> choose(type, "icmp sge", "icmp uge", "fcmp oge");
            default -> throw value.notExpanded();
        };
    }

    private static String choose(BasicType type, String signed, String unsigned, String floating) {
        return type.isFloat() ? floating : type.isUnsigned() ? unsigned : signed;
    }

    private String convert(Operand x, BasicType from, BasicType to) {
        String cast;
        if (from.equals(BasicType.UNSAFE_POINTER)) {
            cast = "ptrtoint";
        } else if (to.equals(BasicType.UNSAFE_POINTER)) {
            cast = "inttoptr";
        } else if (from.isBoolean() || to.isBoolean()) {
            // The byte of a bool is 0 or 1: Go has no conversion that makes another.
            cast = to.isBoolean() ? "trunc nuw" : "zext";
        } else if (to.isFloat()) {
            cast = choose(from, "sitofp", "uitofp", from.size() < to.size() ? "fpext" : "fptrunc");
        } else if (from.isFloat()) {
            return floatToInteger(x, from, to);
        } else {
            cast = to.size() < from.size() ? "trunc" : from.isUnsigned() ? "zext" : "sext";
        }
        return cast + " " + x + " to " + Syntax.type(to);
    }

    /**
     * Go leaves the result for a float out of range to the machine, but to LLVM's {@code fptosi} it is poison, which
     * could remove a later bounds check. So these ask for the instructions that gc uses.
     */
    private String floatToInteger(Operand x, BasicType from, BasicType to) {
        if (to.size() < 4) {
            return "trunc i32 " + out.temporary(floatToInteger(x, from, BasicType.INT32)) + " to " + Syntax.type(to);
        }
        String result = Syntax.type(to);
        if (architecture == Architecture.ARM64) {
            String name = to.isUnsigned() ? "llvm.fptoui.sat." : "llvm.fptosi.sat.";
            return out.builtIn(result, name + result + "." + Syntax.suffix(from), x);
        }
        if (!to.isUnsigned()) {
            boolean isDouble = from.size() == 8;
            String vector = isDouble ? "<2 x double>" : "<4 x float>";
            String name =
                    (isDouble ? "llvm.x86.sse2.cvttsd2si" : "llvm.x86.sse.cvttss2si") + (to.size() == 8 ? "64" : "");
            String wide = out.temporary("insertelement " + vector + " poison, " + x + ", i32 0");
            return out.builtIn(result, name, new Operand(vector, wide));
        }
        String small = out.temporary(floatToInteger(x, from, BasicType.INT64));
        if (to.size() == 4) {
            return "trunc i64 " + small + " to i32";
        }
        String twoTo63 = "0x43E0000000000000";
        String isSmall = out.temporary("fcmp olt " + x + ", " + twoTo63);
        var reduced = new Operand(x.type(), out.temporary("fsub " + x + ", " + twoTo63));
        String rest = out.temporary(floatToInteger(reduced, from, BasicType.INT64));
        String large = out.temporary("or i64 " + rest + ", " + Long.MIN_VALUE);
        return "select i1 " + isSmall + ", i64 " + small + ", i64 " + large;
    }
}
