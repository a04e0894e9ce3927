package ugoc.back.asm;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ugoc.back.asm.Operand.Memory;
import ugoc.back.asm.Transfer.Word;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;

/** The bridges on AArch64. The address of the block is in x20, and arguments start a word above the stack pointer. */
record Arm64Bridges(GnuText out, Arm64 machine) implements Bridges {
    /** With Go's names for each pair. The block's address comes first, to lie just above the frame's record. */
    private static final List<Map.Entry<String, String>> PRESERVED = List.of(
            entry("x20, x19", "R19|R20"),
            entry("x21, x22", "R2[12]"),
            entry("x23, x24", "R2[34]"),
            entry("x25, x26", "R2[56]"),
            entry("d8, d9", "[FV][89]"),
            entry("d10, d11", "[FV]1[01]"),
            entry("d12, d13", "[FV]1[23]"),
            entry("d14, d15", "[FV]1[45]"));

    @Override
    public void intoAssembly(Transfer transfer, String callee, Conduct conduct) {
        var saved = new ArrayList<String>();
        PRESERVED.stream()
                .filter(pair -> conduct.mayOverwrite(pair.getValue()))
                .forEach(pair -> saved.add(pair.getKey()));
        // Any instruction may need x27.
        saved.add("x27, x28");
        int savedSize = 16 + 16 * saved.size();
        long size = Layout.alignUp(8 + transfer.stackSize(), 16);
        out.line("stp x29, x30, [sp, #" + -savedSize + "]!");
        if (!conduct.seesCallersFrame()) {
            out.line("mov x29, sp");
        }
        movePairs("stp", saved);
        machine.add("sp", "sp", -size);
        toStack(transfer.arguments(), 8);
        out.line("bl " + callee);
        if (!transfer.results().copies().isEmpty() && saved.getFirst().startsWith("x20")) {
            out.line("ldr x20, " + machine.place(Memory.at("RSP", size + 16), "x", false));
        }
        fromStack(transfer.results(), 8);
        machine.add("sp", "sp", size);
        movePairs("ldp", saved);
        out.lines("ldp x29, x30, [sp], #" + savedSize, "ret");
    }

    @Override
    public void intoGo(Transfer transfer, String callee) {
        long size = Layout.alignUp(transfer.blockSize(), 16);
        out.lines("stp x29, x30, [sp, #-16]!", "mov x29, sp");
        machine.add("sp", "sp", -size);
        out.line("mov x20, sp");
        fromStack(transfer.arguments(), size + 24);
        out.line("bl " + callee);
        toStack(transfer.results(), size + 24);
        out.lines("mov sp, x29", "ldp x29, x30, [sp], #16", "ret");
    }

    @Override
    public void passAsBlock(String callee) {
        out.lines("stp x29, x30, [sp, #-16]!", "mov x29, sp", "add x20, sp, #24");
        out.lines("bl " + callee, "ldp x29, x30, [sp], #16", "ret");
    }

    /** Only the closure has another register than under gc, and assembly may not use ours. So any target will do. */
    @Override
    public void branchIndirectly(Listing.Instruction branch, boolean mayCallGo, String helper) {
        if (mayCallGo) {
            out.line("mov x18, x26");
        } else {
            Operand target = branch.operands().getFirst();
            String register = machine.spell(target, target instanceof Memory ? "base" : "x", branch);
            out.lines("stp " + register + ", x30, [sp, #-16]!", "bl " + GnuText.symbol(helper));
            out.lines("ldr x30, [sp, #8]", "add sp, sp, #16");
        }
        machine.write(branch);
    }

    /** Changes nothing, and returns only if the address is not that of Go code. */
    @Override
    public void indirectHelper(boolean mayCallGo, String helper) {
        out.lines("stp x29, x30, [sp, #-32]!", "mov x29, sp", "stp x0, x1, [sp, #16]", "ldr x0, [sp, #32]");
        out.lines("adr x1, .", "sub x1, x1, x0", "eor x1, x1, x1, asr #63");
        out.lines("lsr x1, x1, #31", "cbnz x1, 2f", "and x1, x0, #0xffc", "cbz x1, 1f");
        out.lines("ldur w1, [x0, #-4]", "eor w1, w1, #" + IndirectCalls.ASSEMBLY_MARK, "cbz w1, 2f");

        var pairs = new ArrayList<>(List.of("x1, x18"));
        IntStream.range(1, 9).forEach(i -> pairs.add("x" + 2 * i + ", x" + (2 * i + 1)));
        IntStream.range(0, 16).forEach(i -> pairs.add("q" + 2 * i + ", q" + (2 * i + 1)));
        out.lines("1:", "mrs x1, nzcv");
        pairs.forEach(pair -> out.line("stp " + pair + ", [sp, #-32]!"));
        out.lines("mov w1, #" + (mayCallGo ? 1 : 0), "bl " + IndirectCalls.JUDGE);
        pairs.reversed().forEach(pair -> out.line("ldp " + pair + ", [sp], #32"));
        out.lines("msr nzcv, x1", "2:", "ldp x0, x1, [sp, #16]", "ldp x29, x30, [sp], #32", "ret");
    }

    private void movePairs(String operation, List<String> pairs) {
        for (int i = 0; i < pairs.size(); i++) {
            out.line(operation + " " + pairs.get(i) + ", [sp, #" + (16 + 16 * i) + "]");
        }
    }

    private void toStack(Transfer.Side side, long start) {
        for (Word word : side.words()) {
            if (word.type().kind() == BasicType.Kind.BOOL) {
                // Only the lowest bit is defined.
                out.line("and w" + word.register() + ", w" + word.register() + ", #1");
            }
            move("str", word, start);
        }
        side.copies().forEach(copy -> copy(copy, start, "x9", "x10"));
    }

    private void fromStack(Transfer.Side side, long start) {
        side.copies().forEach(copy -> copy(copy, start, "x10", "x9"));
        side.words().forEach(word -> move("ldr", word, start));
    }

    private void move(String operation, Word word, long start) {
        int bytes = word.type().size();
        String size = (word.type().isFloat() ? List.of("", "", "s", "d") : List.of("b", "h", "w", "x"))
                .get(Integer.numberOfTrailingZeros(bytes));
        String place = machine.place(Memory.at("RSP", start + word.stackOffset()), size, false);
        out.line(operation + (bytes < 4 ? size + " w" : " " + size) + word.register() + ", " + place);
    }

    /** x9 walks through the block and x10 through the stack. */
    private void copy(Transfer.Copy copy, long start, String from, String to) {
        machine.add("x9", "x20", copy.blockOffset());
        machine.add("x10", "sp", start + copy.stackOffset());
        if (copy.size() >= 8) {
            machine.add("x11", from, copy.size() & ~7);
            out.lines("1:", "ldr x12, [" + from + "], #8", "str x12, [" + to + "], #8", "cmp x11, " + from, "b.ne 1b");
        }
        for (int i = 0; i < copy.size() % 8; i++) {
            out.lines("ldrb w12, [" + from + "], #1", "strb w12, [" + to + "], #1");
        }
    }
}
