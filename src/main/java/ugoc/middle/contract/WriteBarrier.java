package ugoc.middle.contract;

import static ugoc.middle.contract.RuntimeLayout.CARDS_ARMED;
import static ugoc.middle.contract.RuntimeLayout.CARDS_MASK;
import static ugoc.middle.contract.RuntimeLayout.CARDS_ORIGIN;

import ugoc.platform.target.Platform;

/**
 * The code that follows a store of a pointer, as LLVM's inline assembly whose first operand is the address. It looks up
 * the address's card, and calls {@link RuntimeSymbol#NOTE_STORE} only if that is armed.
 *
 * @param address the constraint for the address
 * @param vector the constraint for a vector of two words
 * @param overwritten all that the code and its call change
 */
public record WriteBarrier(String code, String address, String vector, String overwritten) {
    /** A barrier also covers the stores into the same object that end within so many bytes of its address. */
    public static final int REACH = 64;

    private static final int CARD_SHIFT = 6;

    /** @param isShort whether to leave the look-up to the runtime as well, which saves code and costs time */
    public static WriteBarrier of(Platform platform, boolean isShort) {
        return switch (platform.architecture()) {
            case AMD64 ->
                new WriteBarrier(onAmd64(isShort, platform.isMovable()), "*m", "x", "~{r11},~{flags},~{memory}");
            case ARM64 ->
                new WriteBarrier(
                        onArm64(isShort, platform.isMovable()), "r", "w", "~{x16},~{x17},~{lr},~{cc},~{memory}");
        };
    }

    /** The call lies after the end of the function, so that the common way takes no branch. */
    private static String onAmd64(boolean isShort, boolean isMovable) {
        String call = "leaq $0, %r11\ncallq " + RuntimeSymbol.NOTE_STORE.symbol();
        return isShort
                ? call
                : String.join(
                        "\n",
                        "leaq $0, %r11" + (isMovable ? "\nsubq " + field(CARDS_ORIGIN) + "(%rip), %r11" : ""),
                        "shrq $$" + CARD_SHIFT + ", %r11",
                        "andq " + field(CARDS_MASK) + "(%rip), %r11",
                        "addq " + field(CARDS_ARMED) + "(%rip), %r11",
                        "cmpb $$0, (%r11)",
                        "jne 1f",
                        "2:",
                        ".subsection 1",
                        "1:",
                        call,
                        "jmp 2b",
                        ".subsection 0");
    }

    /** A conditional branch could not reach the end of a very large function. */
    private static String onArm64(boolean isShort, boolean isMovable) {
        String call = "mov x16, $0\nbl " + RuntimeSymbol.NOTE_STORE.symbol();
        return isShort
                ? call
                : String.join(
                        "\n",
                        (isMovable ? load("x17", CARDS_ORIGIN) + "\nsub x17, $0, x17\n" : "") + load("x16", CARDS_MASK),
                        "and x16, x16, " + (isMovable ? "x17" : "$0") + ", lsr #" + CARD_SHIFT,
                        load("x17", CARDS_ARMED),
                        "ldrb w16, [x17, x16]",
                        "cbz w16, 1f",
                        call,
                        "1:");
    }

    private static String load(String register, RuntimeLayout field) {
        return "adrp %1$s, %2$s\nldr %1$s, [%1$s, :lo12:%2$s]".formatted(register, field(field));
    }

    private static String field(RuntimeLayout field) {
        return RuntimeSymbol.CARDS.symbol() + "+" + field.bytes();
    }
}
