package ugoc.middle.contract;

import static ugoc.middle.contract.RuntimeLayout.GOROUTINE_MORE_STACK;
import static ugoc.middle.contract.RuntimeLayout.GOROUTINE_STACK_LIMIT;
import static ugoc.middle.contract.RuntimeLayout.THREAD_STACK_LIMIT;
import static ugoc.middle.contract.StackBudget.SMALL_FRAME;

import java.util.ArrayList;
import java.util.List;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Platform;

/**
 * The check of the stack limit, for compiled functions and assembly alike. It is machine code, because that is the only
 * form in which LLVM puts anything before a prologue. {@code docs/abi.md} says what the runtime may expect of it.
 *
 * @param prefix the 16 bytes before the function's address: the frame's size, and the rarely taken way to {@link
 *     RuntimeSymbol#MORE_STACK}
 * @param comparison the function's first instructions
 */
public record StackCheck(List<Piece> prefix, List<Piece> comparison) {
    private static final int PREFIX_SIZE = 16;

    public sealed interface Piece {
        /** A little-endian number of 1 or 4 bytes. */
        record Bits(int size, int value) implements Piece {}

        /** How far a symbol lies beyond the function's address, in the 4 bytes that end the prefix. */
        record Distance(RuntimeSymbol symbol) implements Piece {}
    }

    public static StackCheck of(Platform platform, int frame) {
        return switch (platform.architecture()) {
            case AMD64 -> onAmd64(frame);
            case ARM64 -> onArm64(frame);
        };
    }

    /** For assembly with a way of its own to the runtime: GNU instructions that jump if a register is too low. */
    public static List<String> jumpIfAtLimit(Architecture architecture, String register, String label) {
        return switch (architecture) {
            case AMD64 -> List.of("cmpq %fs:" + THREAD_STACK_LIMIT.bytes() + ", " + register, "jbe " + label);
            case ARM64 ->
                List.of(
                        "ldr x16, [x28, #" + GOROUTINE_STACK_LIMIT.bytes() + "]",
                        "cmp " + register + ", x16",
                        "b.ls " + label);
        };
    }

    private static StackCheck onAmd64(int frame) {
        var check = new Code();
        if (frame > SMALL_FRAME) {
            check.bytes(0x4c, 0x8d, 0x9c, 0x24).word(-frame); // lea -frame(%rsp), %r11
            check.bytes(0x64, 0x4c, 0x3b, 0x1c, 0x25).word(THREAD_STACK_LIMIT.bytes()); // cmp %fs:limit, %r11
        } else {
            check.bytes(0x64, 0x48, 0x3b, 0x24, 0x25).word(THREAD_STACK_LIMIT.bytes()); // cmp %fs:limit, %rsp
        }
        check.bytes(0x76, -(check.size + 2 + PREFIX_SIZE - 4)); // jbe to the lea below
        // A call would be shorter, but nothing would return from it, and the processor would mispredict later returns.
        var prefix = new Code().word(frame);
        prefix.bytes(0x4c, 0x8d, 0x1d).word(5); // lea function(%rip), %r11
        prefix.bytes(0xe9).distance(RuntimeSymbol.MORE_STACK); // jmp morestack
        return new StackCheck(prefix.pieces, check.pieces);
    }

    private static StackCheck onArm64(int frame) {
        var check = new Code().word(loadX16(GOROUTINE_STACK_LIMIT));
        if (frame > SMALL_FRAME) {
            check.word(0x18000011 | backwards(check.size + PREFIX_SIZE)); // ldr w17, frame
            check.word(0xcb3163f1); // sub x17, sp, x17
            check.word(0xeb10023f); // cmp x17, x16
        } else {
            check.word(0xeb3063ff); // cmp sp, x16
        }
        check.word(0x54000009 | backwards(check.size + PREFIX_SIZE - 4)); // b.ls to the adr below
        var prefix = new Code().word(frame);
        prefix.word(0x10000071); // adr x17, function
        prefix.word(loadX16(GOROUTINE_MORE_STACK));
        prefix.word(0xd61f0200); // br x16
        return new StackCheck(prefix.pieces, check.pieces);
    }

    /** {@code ldr x16, [x28, #field]}. */
    private static int loadX16(RuntimeLayout field) {
        return 0xf9400390 | (field.bytes() / Long.BYTES) << 10;
    }

    /** The 19-bit field of an arm64 instruction that refers to an earlier address. */
    private static int backwards(int bytes) {
        return ((-bytes / 4) & 0x7ffff) << 5;
    }

    private static final class Code {
        private final List<Piece> pieces = new ArrayList<>();
        private int size;

        Code bytes(int... values) {
            for (int value : values) {
                add(new Piece.Bits(1, value & 0xff), 1);
            }
            return this;
        }

        Code word(int value) {
            return add(new Piece.Bits(4, value), 4);
        }

        Code distance(RuntimeSymbol symbol) {
            return add(new Piece.Distance(symbol), 4);
        }

        private Code add(Piece piece, int bytes) {
            pieces.add(piece);
            size += bytes;
            return this;
        }
    }
}
