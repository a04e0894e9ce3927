package ugoc.asm;

import java.util.List;
import ugoc.asm.Transfer.Word;
import ugoc.types.BasicType;
import ugoc.types.Layout;

/** The bridges on x86-64. The address of the block is in r13. */
record Amd64Bridges(GnuText out) implements Bridges {
    private static final List<String> ARGUMENTS = List.of("DI", "SI", "DX", "CX", "R8", "R9");
    private static final List<String> RESULTS = List.of("AX", "DX", "CX", "R8");
    private static final List<String> PRESERVED = List.of("%rbx", "%r12", "%r14", "%r15", "%r13");
    private static final int LONGEST_UNROLLED_COPY = 128;

    private record Place(String base, long offset) {
        String plus(long more) {
            return (offset + more) + "(" + base + ")";
        }
    }

    @Override
    public void stackCheckPrefix(long frameSize, String label) {
        out.lines(
                ".long " + frameSize, ".fill 5, 1, 0xcc", label + ":", "movl $runtime.morestack, %eax", "callq *%rax");
    }

    @Override
    public void stackCheck(long frameSize, String label) {
        out.lines("leaq " + -frameSize + "(%rsp), %r11", "cmpq %fs:0x70, %r11", "jbe " + label);
    }

    @Override
    public void intoAssembly(Transfer transfer, String callee) {
        long size = Layout.alignUp(transfer.stackSize(), 16) + 8;
        var stack = new Place("%rsp", 0);
        out.lines("pushq %rbp", "movq %rsp, %rbp");
        PRESERVED.forEach(register -> out.line("pushq " + register));
        out.line("subq $" + size + ", %rsp");
        toStack(transfer.arguments(), ARGUMENTS, stack);
        out.line("callq " + callee);
        if (!transfer.results().copies().isEmpty()) {
            out.line("movq " + stack.plus(size) + ", %r13");
        }
        fromStack(transfer.results(), RESULTS, stack);
        out.line("addq $" + size + ", %rsp");
        PRESERVED.reversed().forEach(register -> out.line("popq " + register));
        out.lines("popq %rbp", "retq");
    }

    @Override
    public void intoGo(Transfer transfer, String callee) {
        var stack = new Place("%rbp", 16);
        out.lines("pushq %rbp", "movq %rsp, %rbp", "subq $" + transfer.blockSize() + ", %rsp");
        out.lines("andq $-16, %rsp", "movq %rsp, %r13");
        fromStack(transfer.arguments(), ARGUMENTS, stack);
        out.line("callq " + callee);
        toStack(transfer.results(), RESULTS, stack);
        out.lines("leave", "retq");
    }

    @Override
    public void passAsBlock(String callee) {
        out.lines("pushq %rbp", "movq %rsp, %rbp", "andq $-16, %rsp", "leaq 16(%rbp), %r13");
        out.lines("callq " + callee, "leave", "retq");
    }

    /** The registers go first, because copying needs some. */
    private void toStack(Transfer.Side side, List<String> registers, Place stack) {
        for (Word word : side.words()) {
            String register = register(word, registers);
            if (word.type().kind() == BasicType.Kind.BOOL) {
                // Only the lowest bit is defined.
                out.line("andb $1, " + register);
            }
            out.line(move(word) + " " + register + ", " + stack.plus(word.stackOffset()));
        }
        for (Transfer.Copy copy : side.copies()) {
            copy(
                    new Place("%r13", copy.blockOffset()),
                    new Place(stack.base, stack.offset + copy.stackOffset()),
                    copy.size());
        }
    }

    private void fromStack(Transfer.Side side, List<String> registers, Place stack) {
        for (Transfer.Copy copy : side.copies()) {
            copy(
                    new Place(stack.base, stack.offset + copy.stackOffset()),
                    new Place("%r13", copy.blockOffset()),
                    copy.size());
        }
        for (Word word : side.words()) {
            out.line(move(word) + " " + stack.plus(word.stackOffset()) + ", " + register(word, registers));
        }
    }

    private void copy(Place from, Place to, long size) {
        if (size > LONGEST_UNROLLED_COPY) {
            out.lines("leaq " + from.plus(0) + ", %rsi", "leaq " + to.plus(0) + ", %rdi");
            out.lines("movl $" + size + ", %ecx", "rep movsb");
            return;
        }
        for (long done = 0; done < size; ) {
            var step = (int) Long.highestOneBit(Math.min(size - done, 8));
            String register = Amd64.register("AX", suffix(step));
            out.lines("mov " + from.plus(done) + ", " + register, "mov " + register + ", " + to.plus(done));
            done += step;
        }
    }

    private static String register(Word word, List<String> registers) {
        return word.type().isFloat()
                ? "%xmm" + word.register()
                : Amd64.register(
                        registers.get(word.register()), suffix(word.type().size()));
    }

    private static String move(Word word) {
        int size = word.type().size();
        return word.type().isFloat() ? (size == 4 ? "movss" : "movsd") : "mov" + suffix(size);
    }

    private static String suffix(int size) {
        return List.of("b", "w", "l", "q").get(Integer.numberOfTrailingZeros(size));
    }
}
