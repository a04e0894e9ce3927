package ugoc.back.asm;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ugoc.back.asm.Transfer.Word;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;

/** The bridges on x86-64. The address of the block is in r13. */
record Amd64Bridges(GnuText out, Amd64 machine, boolean hasGoroutines) implements Bridges {
    private static final List<String> ARGUMENTS = List.of("DI", "SI", "DX", "CX", "R8", "R9");
    private static final List<String> RESULTS = List.of("AX", "DX", "CX", "R8");
    /** With Go's names for each. The block's address comes last, to lie just above the arguments. */
    private static final List<Map.Entry<String, String>> PRESERVED = List.of(
            entry("%rbx", "B[XLH]"),
            entry("%r12", "R12B?"),
            entry("%r14", "R14B?|g"),
            entry("%r15", "R15B?"),
            entry("%r13", "R13B?"));
    /** Some published assembly counts on these to outlast {@code runtime.memmove}, as they mostly do under gc. */
    private static final List<String> SPARED = List.of("%rdx", "%r8", "%r9", "%r13");

    private static final List<String> OVERWRITTEN =
            List.of("%rax", "%rcx", "%rdx", "%rsi", "%rdi", "%r8", "%r9", "%r10", "%r11");
    private static final int VECTORS = 16;
    private static final int LONGEST_UNROLLED_COPY = 128;

    private record Place(String base, long offset) {
        String plus(long more) {
            return (offset + more) + "(" + base + ")";
        }
    }

    @Override
    public void intoAssembly(Transfer transfer, String callee, Conduct conduct) {
        List<String> saved = PRESERVED.stream()
                .filter(register -> conduct.mayOverwrite(register.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        long size = Layout.alignUp(transfer.stackSize(), 16) + 8L * (saved.size() % 2);
        var stack = new Place("%rsp", 0);
        out.line("pushq %rbp");
        if (!conduct.seesCallersFrame()) {
            out.line("movq %rsp, %rbp");
        }
        saved.forEach(register -> out.line("pushq " + register));
        out.line("subq $" + size + ", %rsp");
        toStack(transfer.arguments(), ARGUMENTS, stack);
        if (hasGoroutines && conduct.mentions("g")) {
            out.line("movq %fs:" + Amd64.GOROUTINE_OFFSET + ", %r14");
        }
        out.line("callq " + callee);
        if (!transfer.results().copies().isEmpty() && saved.contains("%r13")) {
            out.line("movq " + stack.plus(size) + ", %r13");
        }
        fromStack(transfer.results(), RESULTS, stack);
        out.line("addq $" + size + ", %rsp");
        saved.reversed().forEach(register -> out.line("popq " + register));
        out.lines("popq %rbp", "retq");
    }

    @Override
    public void intoGo(Transfer transfer, String callee) {
        var stack = new Place("%rbp", 16);
        out.lines("pushq %rbp", "movq %rsp, %rbp");
        SPARED.forEach(register -> out.line("pushq " + register));
        out.lines("subq $" + transfer.blockSize() + ", %rsp", "andq $-16, %rsp", "movq %rsp, %r13");
        fromStack(transfer.arguments(), ARGUMENTS, stack);
        out.line("callq " + callee);
        toStack(transfer.results(), RESULTS, stack);
        out.line("leaq " + -8 * SPARED.size() + "(%rbp), %rsp");
        SPARED.reversed().forEach(register -> out.line("popq " + register));
        out.lines("popq %rbp", "retq");
    }

    @Override
    public void passAsBlock(String callee) {
        out.lines("pushq %rbp", "movq %rsp, %rbp", "andq $-16, %rsp", "leaq 16(%rbp), %r13");
        out.lines("callq " + callee, "leave", "retq");
    }

    /** Go code may overwrite r12 under gc, so that carries its address. */
    @Override
    public void branchIndirectly(Listing.Instruction branch, boolean mayCallGo, String helper) {
        String toGo = out.newLabel();
        String done = out.newLabel();
        out.lines("pushq " + machine.spell(branch.operands().getFirst(), "q", branch), "pushfq");
        out.lines("callq " + GnuText.symbol(helper), "je " + toGo, "popfq", "leaq 8(%rsp), %rsp");
        machine.write(branch);
        out.lines("jmp " + done, toGo + ":", "addq $8, %rsp", "popq %r12");
        machine.write(branch.with(List.of(new Operand.Name(renaming(helper)))));
        out.line(done + ":");
    }

    /** Changes only the flags, which say "equal" for Go code. */
    @Override
    public void indirectHelper(boolean mayCallGo, String helper) {
        out.lines("pushq %rax", "leaq 0x7fffffff(%rip), %rax", "subq 24(%rsp), %rax", "shrq $32, %rax", "jnz 1f");
        out.line("movq 24(%rsp), %rax");
        out.lines("testl $0xffc, %eax", "jz 2f", "cmpl $" + IndirectCalls.ASSEMBLY_MARK + ", -4(%rax)", "jne 2f");
        out.lines("testq %rax, %rax", "1:", "popq %rax", "retq");

        out.lines("2:", "popq %rax", "pushq %rbp", "movq %rsp, %rbp");
        OVERWRITTEN.forEach(register -> out.line("pushq " + register));
        out.lines("subq $" + 16 * VECTORS + ", %rsp", "andq $-16, %rsp");
        IntStream.range(0, VECTORS).forEach(i -> out.line("movaps %xmm" + i + ", " + 16 * i + "(%rsp)"));
        out.lines("movq 24(%rbp), %rdi", "movl $" + (mayCallGo ? 1 : 0) + ", %esi");
        out.lines("callq " + IndirectCalls.JUDGE, "cmpb $1, %al");
        IntStream.range(0, VECTORS).forEach(i -> out.line("movaps " + 16 * i + "(%rsp), %xmm" + i));
        out.line("leaq " + -8 * OVERWRITTEN.size() + "(%rbp), %rsp");
        OVERWRITTEN.reversed().forEach(register -> out.line("popq " + register));
        out.lines("popq %rbp", "retq", renaming(helper) + ":");
        renameRegisters();
    }

    /** The label of the helper's second entry, which takes a call in gc's registers and makes it in ours. */
    private static String renaming(String helper) {
        return GnuText.symbol(".L" + helper);
    }

    /** gc passes the closure in rdx and integers in rax, rbx, rcx, rdi, rsi and r8, and keeps xmm15 zero. */
    private void renameRegisters() {
        out.lines("pushq %rbp", "movq %rsp, %rbp", "andq $-16, %rsp");
        out.lines("movq %rdx, %r10", "movq %r8, %r9", "movq %rsi, %r8", "movq %rcx, %rdx");
        out.lines("movq %rdi, %rcx", "movq %rbx, %rsi", "movq %rax, %rdi", "callq *%r12");
        out.lines("movq %rdx, %rbx", "movq %r8, %rdi", "xorps %xmm15, %xmm15", "leave", "retq");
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
