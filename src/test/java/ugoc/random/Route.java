package ugoc.random;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * How a loop moves through one or more sequences of the same length.
 *
 * @param head the text before the loop's body
 * @param tail the text after it
 * @param element gives the element at some distance from the current one
 * @param guard gives the condition under which there is one
 * @param behind how far back the loop's own condition makes sure that there are elements
 * @param ahead the same, forwards
 * @param canLookBack whether distances may be negative
 */
record Route(
        String head,
        String tail,
        BiFunction<Sequence, Integer, String> element,
        BiFunction<Sequence, Integer, String> guard,
        int behind,
        int ahead,
        boolean canLookBack) {

    /** @param isMirrored whether indexes count from its end */
    record Sequence(String name, Element element, Form form, boolean isMirrored) {}

    enum Form {
        SLICE,
        STRING,
        ARRAY
    }

    static Route any(Dice dice, List<Sequence> sequences) {
        int stride = dice.oneOf(List.of(1, 1, 1, 1, 2, 3, 4, 5, 8));
        int ahead = dice.oneIn(2) ? 0 : dice.between(1, 5);
        boolean hasArray = sequences.stream().anyMatch(sequence -> sequence.form == Form.ARRAY);
        return switch (dice.below(hasArray ? 5 : 10)) {
            case 0, 1, 2, 3 -> byIndex(dice, sequences.getFirst().name, stride, ahead);
            case 4 -> byPointer(sequences, stride, dice.oneIn(3));
            default -> byReslicing(dice, sequences, stride, ahead);
        };
    }

    private static Route byIndex(Dice dice, String first, int stride, int ahead) {
        String length = dice.oneOf("n", "len(" + first + ")", "len(" + first + ")");
        int behind = dice.oneIn(2) ? 0 : dice.between(1, 4);
        int width = stride + 1;
        return switch (dice.below(9)) {
            case 0, 1 -> {
                String condition = dice.oneOf("i+" + ahead + " < " + length, "i < " + length + "-" + ahead);
                yield indexed("for i := %d; %s; i += %d {".formatted(behind, condition, stride), "i", behind, ahead);
            }
            case 2, 3 ->
                indexed(
                        "for i := %s - %d; i >= %d; i -= %d {".formatted(length, ahead + 1, behind, stride),
                        "i",
                        behind,
                        ahead);
            case 4 -> indexed("for i := range " + dice.oneOf(first, length) + " {", "i", 0, 0);
            case 5, 6 -> {
                // The compiler may subtract the bias from the address once, before the loop.
                int bias = dice.oneOf(List.of(-5000, -100, -3, 1, 2, 7, 64, 1000, 1 << 20));
                String start = dice.oneOf("" + bias, "same(" + bias + ")");
                yield indexed(
                        "for k, i := %s, %s; i < k+%s; i += %d {".formatted(start, bias, length, stride), "i-k", 0, 0);
            }
            case 7 -> indexed("for i := range %s / %d {".formatted(length, width), "i*" + width, 0, width - 1);
            default ->
                indexed(
                        "for column := range %d {\nfor i := range %s / %d {".formatted(width, length, width),
                        "i*" + width + "+column",
                        0,
                        0);
        };
    }

    private static Route indexed(String head, String position, int behind, int ahead) {
        return new Route(
                head,
                "}".repeat((int) head.lines().count()),
                (sequence, distance) -> (sequence.isMirrored ? "%1$s[len(%1$s)-1-(%2$s%3$+d)]" : "%s[%s%+d]")
                        .formatted(sequence.name, position, distance),
                (sequence, distance) -> distance < 0
                        ? position + " >= " + -distance
                        : position + "+" + distance + " < len(" + sequence.name + ")",
                behind,
                ahead,
                true);
    }

    private static Route byReslicing(Dice dice, List<Sequence> sequences, int stride, int ahead) {
        boolean isBackwards = dice.oneIn(4);
        boolean isFromBothEnds = dice.oneIn(6);
        String step = isFromBothEnds
                ? "@[1:len(@)-" + stride + "]"
                : isBackwards ? "@[:len(@)-" + stride + "]" : "@[" + stride + ":]";
        // With an element to spare, the rest is never empty, and its address needs no correction.
        int least = Math.max(ahead, stride - (isFromBothEnds ? 0 : dice.below(2)));
        String condition = dice.oneIn(2)
                ? each(sequences, "len(@) > " + least, " && ")
                : "len(" + sequences.getFirst().name + ") > " + least;
        return new Route(
                "for ; " + condition + "; " + each(sequences, "@", ", ") + " = " + each(sequences, step, ", ") + " {",
                "}",
                (sequence, distance) ->
                        (isBackwards ? "%1$s[len(%1$s)-1-%2$d]" : "%s[%d]").formatted(sequence.name, distance),
                (sequence, distance) -> "len(" + sequence.name + ") > " + distance,
                0,
                ahead,
                false);
    }

    /** The pointers never leave their objects, as package unsafe demands. */
    private static Route byPointer(List<Sequence> sequences, int stride, boolean isBackwards) {
        int direction = isBackwards ? -1 : 1;
        var head = new StringBuilder();
        var tail = new StringBuilder("if left <= " + stride + " { break }\n");
        for (Sequence sequence : sequences) {
            String first = sequence.form == Form.STRING ? "unsafe.StringData(@)" : "&@[0]";
            String start = isBackwards ? "(n-1)*" + sequence.element.size() : "0";
            head.append(
                    ("p@ := unsafe.Add(unsafe.Pointer(" + first + "), " + start + ")\n").replace("@", sequence.name));
            tail.append(("p@ = unsafe.Add(p@, " + direction * stride * sequence.element.size() + ")\n")
                    .replace("@", sequence.name));
        }
        return new Route(
                head + "for left := n; ; left -= " + stride + " {",
                tail + "}",
                (sequence, distance) -> "(*(*%s)(unsafe.Add(p%s, %d)))"
                        .formatted(
                                sequence.element.type(), sequence.name, direction * distance * sequence.element.size()),
                (_, distance) -> "left > " + distance,
                0,
                0,
                false);
    }

    private static String each(List<Sequence> sequences, String pattern, String separator) {
        return sequences.stream()
                .map(sequence -> pattern.replace("@", sequence.name))
                .collect(Collectors.joining(separator));
    }
}
