package ugoc.back.llvm;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;
import ugoc.platform.target.Architecture;

/** Writes each {@link Intrinsic} as LLVM's instruction or intrinsic for it, or as a line of assembly. */
final class IntrinsicWriter {
    private final Instructions out;
    private final boolean isAmd64;
    private final boolean hasCollector;

    IntrinsicWriter(Instructions out, CodeOptions options) {
        this.out = out;
        this.isAmd64 = options.target().architecture() == Architecture.AMD64;
        this.hasCollector = options.checksStack();
    }

    void move(Value value) {
        int alignment = value.attribute(Attribute.Alignment.class).bytes();
        out.line(value.is(Mark.POINTERS) && hasCollector ? moveUnseen(value) : moveCall(value, alignment));
    }

    /** What ends an instruction that stores nothing of which the collector must hear: see {@link PointerStores}. */
    String untraced() {
        if (!hasCollector) {
            return "";
        }
        LineTables nodes = out.metadata();
        String type = nodes.node("!{!\"" + PointerStores.UNTRACED + "\", " + nodes.node("!{!\"ugoc\"}") + ", i64 0}");
        return ", !tbaa " + nodes.node("!{" + type + ", " + type + ", i64 0}");
    }

    void fill(Value value) {
        out.line(fillCall(value, value.attribute(Attribute.Alignment.class).bytes()));
    }

    void write(Value value) {
        String instruction =
                switch (value.attribute(Intrinsic.class)) {
                    case ATOMIC_LOAD ->
                        "load atomic " + Syntax.type(value.type()) + ", " + typed(value, 0) + ordered(value.type());
                    case ATOMIC_STORE ->
                        "store atomic " + typed(value, 1) + ", " + typed(value, 0)
                                + ordered(value.operand(1).type());
                    case VOLATILE_LOAD -> "load volatile " + Syntax.type(value.type()) + ", " + typed(value, 0);
                    case VOLATILE_STORE -> "store volatile " + typed(value, 1) + ", " + typed(value, 0);
                    case ATOMIC_SWAP -> readModifyWrite("xchg", value);
                    case ATOMIC_ADD -> readModifyWrite("add", value);
                    case ATOMIC_AND -> readModifyWrite("and", value);
                    case ATOMIC_OR -> readModifyWrite("or", value);
                    case ATOMIC_COMPARE_AND_SWAP -> compareAndSwap(value);
                    case LEADING_ZEROS -> overloaded("ctlz", value, flag(false));
                    case TRAILING_ZEROS -> overloaded("cttz", value, flag(false));
                    case COUNT_ONES -> overloaded("ctpop", value);
                    case POPCNT -> optionalInstruction(value, "popcntq $0, $0", "=r,0,~{flags}");
                    case REVERSE_BITS -> overloaded("bitreverse", value);
                    case REVERSE_BYTES -> overloaded("bswap", value);
                    case ROTATE_LEFT -> {
                        String type = Syntax.type(value.type());
                        yield out.builtIn(type, "llvm.fshl." + type, typed(value, 0), typed(value, 0), typed(value, 1));
                    }
                    case MULTIPLY_HIGH -> multiplyHigh(value);
                    case DIVQ -> optionalInstruction(value, "movq $1, %rdx; divq $3", "={ax},r,0,r,~{dx},~{flags}");
                    case SUM -> withCarry(value, true).word();
                    case CARRY -> withCarry(value, true).carry();
                    case DIFFERENCE -> withCarry(value, false).word();
                    case BORROW -> withCarry(value, false).carry();
                    case CONCEAL -> out.disguised(Syntax.type(value.type()), out.operand(value.operand(0)));
                    case SQUARE_ROOT -> overloaded("sqrt", value);
                    case ABSOLUTE -> overloaded("fabs", value);
                    case FLOOR -> overloaded("floor", value);
                    case CEILING -> overloaded("ceil", value);
                    case TRUNCATE -> overloaded("trunc", value);
                    case ROUND_TO_EVEN -> overloaded("roundeven", value);
                    case FUSED_MULTIPLY_ADD -> overloaded("fma", value);
                    case ROUNDSD -> optionalInstruction(value, "roundsd $2, $0, $0", "=x,0,i");
                    case VFMADD -> optionalInstruction(value, "vfmadd213sd $3, $2, $0", "=x,0,x,x");
                    case MOVE_MEMORY -> moveUnknown(value);
                    case CLEAR_MEMORY -> fillCall(value, 1);
                    case EQUAL_MEMORY -> {
                        String call = out.builtIn("i32", "bcmp", typed(value, 0), typed(value, 1), typed(value, 2));
                        yield "icmp eq i32 " + out.temporary(call) + ", 0";
                    }
                    // Assembly, so that LLVM never holds the address of a thread's data across a switch of threads.
                    case CURRENT_GOROUTINE ->
                        "call ptr asm sideeffect \""
                                + (isAmd64
                                        ? "movq %fs:" + RuntimeLayout.THREAD_GOROUTINE.bytes() + ", $0"
                                        : "mov $0, x28")
                                + "\", \"=r\"()";
                    case FRAME_POINTER -> asInteger(framePointer());
                    case CALLER_PC -> asInteger(out.builtIn("ptr", "llvm.returnaddress", small(0)));
                    case CALLER_SP -> "add i64 " + out.temporary(asInteger(framePointer())) + ", 16";
                    case CLOSURE_POINTER -> "ptrtoint ptr %context to i64";
                    case TRAP -> out.builtIn("void", "llvm.trap");
                    case SPIN_HINT -> "call void asm sideeffect \"" + (isAmd64 ? "pause" : "isb") + "\", \"\"()";
                    case COMPILER_BARRIER -> "fence syncscope(\"singlethread\") seq_cst";
                    case PREFETCH -> {
                        var address = new Operand("ptr", out.temporary("inttoptr " + typed(value, 0) + " to ptr"));
                        yield out.builtIn("void", "llvm.prefetch.p0", address, small(0), small(3), small(1));
                    }
                };
        if (value.type().equals(Tuples.NONE)) {
            out.line(instruction);
        } else {
            out.define(value, instruction);
        }
    }

    private Operand typed(Value value, int operand) {
        return out.typed(value.operand(operand));
    }

    private Operand aligned(Value value, int operand, int alignment) {
        return typed(value, operand).with("align " + alignment);
    }

    private String moveCall(Value value, int alignment) {
        Operand to = aligned(value, 0, alignment);
        return out.builtIn(
                        "void",
                        "llvm.memmove.p0.p0.i64",
                        to,
                        aligned(value, 1, alignment),
                        typed(value, 2),
                        flag(value.is(Mark.VOLATILE)))
                + untraced();
    }

    /** The bytes may be pointers, but the runtime sees to their barrier. */
    private String moveUnknown(Value value) {
        return hasCollector ? moveUnseen(value) + " \"" + PointerStores.UNTRACED + "\"" : moveCall(value, 1);
    }

    /**
     * A call of the runtime's memmove, which never cuts a word, and which LLVM may not replace by a move of its own. It
     * reads the source, writes the destination, and keeps neither.
     */
    private String moveUnseen(Value value) {
        Operand to = typed(value, 0).with("nocapture writeonly");
        Operand from = typed(value, 1).with("nocapture readonly");
        return out.builtIn("ptr", "memmove", to, from, typed(value, 2))
                + " nobuiltin nounwind willreturn memory(argmem: readwrite)";
    }

    private String fillCall(Value value, int alignment) {
        return out.builtIn(
                "void",
                "llvm.memset.p0.i64",
                aligned(value, 0, alignment),
                new Operand("i8", "0"),
                typed(value, 1),
                flag(value.is(Mark.VOLATILE)));
    }

    private static Operand flag(boolean isSet) {
        return new Operand("i1", Boolean.toString(isSet));
    }

    private static Operand small(int number) {
        return new Operand("i32", Integer.toString(number));
    }

    /** sync/atomic demands aligned words, and its types see to that. */
    private static String ordered(Type type) {
        return " seq_cst, align " + ((BasicType) type).size();
    }

    private String readModifyWrite(String operation, Value value) {
        return "atomicrmw " + operation + " " + typed(value, 0) + ", " + typed(value, 1) + ordered(value.type());
    }

    private String compareAndSwap(Value value) {
        Type type = value.operand(1).type();
        String pair = out.temporary("cmpxchg " + typed(value, 0) + ", " + typed(value, 1) + ", " + typed(value, 2)
                + " seq_cst" + ordered(type));
        return "extractvalue { " + Syntax.type(type) + ", i1 } " + pair + ", 1";
    }

    private String overloaded(String name, Value value, Operand... extra) {
        var arguments = new ArrayList<>(out.operandsOf(value));
        arguments.addAll(List.of(extra));
        String intrinsic = "llvm." + name + "." + Syntax.suffix(value.type());
        return out.builtIn(Syntax.type(value.type()), intrinsic, arguments.toArray(Operand[]::new));
    }

    /** The side effect is a pretence, which keeps LLVM from moving the instruction ahead of the test for it. */
    private String optionalInstruction(Value value, String text, String constraints) {
        String arguments = Instructions.list(out.operandsOf(value));
        return "call " + Syntax.type(value.type()) + " asm sideeffect \"" + text + "\", \"" + constraints + "\"("
                + arguments + ") memory(inaccessiblemem: write)";
    }

    private String multiplyHigh(Value value) {
        String x = out.temporary("zext " + typed(value, 0) + " to i128");
        String y = out.temporary("zext " + typed(value, 1) + " to i128");
        // Two factors below 2^64 cannot wrap at 2^128.
        String product = out.temporary("mul nuw i128 " + x + ", " + y);
        return "trunc i128 " + out.temporary("lshr i128 " + product + ", 64") + " to i64";
    }

    /** The instructions that give each result of a sum or difference. */
    private record Carried(String word, String carry) {}

    /**
     * Both results come from the same calls, of which LLVM keeps one copy. From a plain sum beside them it would lose
     * track of the chain, and move each carry out of the flags.
     */
    private Carried withCarry(Value value, boolean adds) {
        return isAmd64
                ? carryInOneStep(value, adds ? "llvm.x86.addcarry.64" : "llvm.x86.subborrow.64")
                : carryInTwoSteps(value, "llvm." + (adds ? "uadd" : "usub") + ".with.overflow.i64");
    }

    private Carried carryInOneStep(Value value, String intrinsic) {
        String pair = "{ i8, i64 }";
        var carryIn = new Operand("i8", out.temporary("zext " + typed(value, 2) + " to i8"));
        String both =
                pair + " " + out.temporary(out.builtIn(pair, intrinsic, carryIn, typed(value, 0), typed(value, 1)));
        String carry = out.temporary("trunc i8 " + out.temporary("extractvalue " + both + ", 0") + " to i1");
        return new Carried("extractvalue " + both + ", 1", "zext i1 " + carry + " to i64");
    }

    /** The overflows are joined: that is the form from which LLVM selects add-with-carry. */
    private Carried carryInTwoSteps(Value value, String intrinsic) {
        String pair = "{ i64, i1 }";
        var carryIn = new Operand("i64", out.temporary("zext " + typed(value, 2) + " to i64"));
        String first = pair + " " + out.temporary(out.builtIn(pair, intrinsic, typed(value, 0), typed(value, 1)));
        var partial = new Operand("i64", out.temporary("extractvalue " + first + ", 0"));
        String second = pair + " " + out.temporary(out.builtIn(pair, intrinsic, partial, carryIn));
        String firstOverflow = out.temporary("extractvalue " + first + ", 1");
        String secondOverflow = out.temporary("extractvalue " + second + ", 1");
        String carry = out.temporary("or i1 " + firstOverflow + ", " + secondOverflow);
        return new Carried("extractvalue " + second + ", 0", "zext i1 " + carry + " to i64");
    }

    private String framePointer() {
        return out.builtIn("ptr", "llvm.frameaddress.p0", small(0));
    }

    private String asInteger(String pointerInstruction) {
        return "ptrtoint ptr " + out.temporary(pointerInstruction) + " to i64";
    }
}
