package ugoc.random;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A type of 1 to 40 bytes for the elements of generated arrays.
 *
 * @param reading the expression that makes a {@code uint64} of the element {@code @}
 * @param making the expression that makes an element of the {@code uint64} {@code @}
 */
record Element(String type, int size, boolean hasPointers, String reading, String making) {
    static final Element BYTE = integer(1);

    /** The allocator's. An array that fills its class has no slack in which a stray pointer would still be inside. */
    private static final List<Integer> SIZE_CLASSES = List.of(
            8, 16, 24, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240, 256, 288, 320, 352, 384, 416,
            448, 480, 512, 576, 640, 704, 768, 896, 1024, 1152, 1280);

    private static final int FEWEST = 8;

    private static final List<Element> STRUCTS = List.of(
            new Element("triple", 12, false, "uint64(@.a+@.c)", "(triple{1, 2, uint32(@)})"),
            new Element("padded", 16, false, "(@.a + uint64(@.b))", "(padded{@, 7})"));

    private static final List<Element> WITH_POINTERS = List.of(
            new Element("*uint64", 8, true, "(*@)", "box(@)"),
            new Element("string", 16, true, "uint64(len(@))", "noise[:(@)%16]"),
            new Element("linked", 24, true, "(@.before + *@.link)", "(linked{@, box(5), 9})"));

    static Element any(Dice dice) {
        return dice.oneIn(8) ? dice.oneOf(WITH_POINTERS) : pointerFree(dice);
    }

    static Element pointerFree(Dice dice) {
        return switch (dice.below(10)) {
            case 0, 1, 2 -> BYTE;
            case 3, 4, 5, 6 -> integer(2 << dice.below(3));
            case 7 -> dice.oneOf(STRUCTS);
            case 8 -> array(dice.between(2, 40), BYTE);
            default -> array(dice.between(2, 5), integer(4 << dice.below(2)));
        };
    }

    private static Element integer(int size) {
        String type = "uint" + 8 * size;
        return new Element(type, size, false, "uint64(@)", type + "(@)");
    }

    private static Element array(int length, Element of) {
        String type = "[" + length + "]" + of.type;
        return new Element(
                type,
                length * of.size,
                false,
                "uint64(@[0]^@[" + (length - 1) + "])",
                "(" + type + "{" + (length - 1) + ": " + of.making + "})");
    }

    String read(String element) {
        return reading.replace("@", element);
    }

    String make(String number) {
        return making.replace("@", number);
    }

    /** An expression for a new slice on the heap, with contents that are the same in every run. */
    String fresh(String length) {
        return hasPointers
                ? "filled(" + length + ", func(i uint64) " + type + " { return " + make("i") + " })"
                : "fresh[" + type + "](" + length + ")";
    }

    /** A length that fills a size class exactly if one does, and otherwise as far as it can. */
    int length(Dice dice, int most) {
        // Each of those elements costs an allocation.
        int limit = hasPointers ? 2 * FEWEST : most;
        List<Integer> classes = SIZE_CLASSES.stream()
                .filter(bytes -> FEWEST <= bytes / size && bytes / size <= limit)
                .toList();
        List<Integer> exact =
                classes.stream().filter(bytes -> bytes % size == 0).toList();
        return dice.oneOf(exact.isEmpty() ? classes : exact) / size;
    }

    /** The least length from the given one on that leaves no room for another element in its size class. */
    int lengthFrom(int least) {
        return IntStream.concat(SIZE_CLASSES.stream().mapToInt(bytes -> bytes / size), IntStream.of(least))
                .filter(length -> length >= least)
                .findFirst()
                .orElseThrow();
    }
}
