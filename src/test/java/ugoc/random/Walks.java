package ugoc.random;

import java.util.ArrayList;
import java.util.List;
import ugoc.random.Route.Form;
import ugoc.random.Route.Sequence;

/**
 * Writes a loop over new slices, arrays and strings that nothing else refers to. Vectorization and strength reduction
 * rewrite the addresses in such loops, and may leave none that points into the object.
 */
final class Walks {
    private static final List<String> SUMS = List.of("sum", "s1", "s2", "s3", "s4", "s5", "s6", "s7");

    private enum Style {
        VECTORIZABLE(160, ""),
        BRANCHING(64, ""),
        CALLING(64, "touch()"),
        ALLOCATING(24, "churn()"),
        COLLECTING(16, "collect()");

        /** Keeps the number of instructions small enough for single steps. */
        final int mostElements;

        final String call;

        Style(int mostElements, String call) {
            this.mostElements = mostElements;
            this.call = call;
        }
    }

    private final Dice dice;
    private final Style style;
    private final List<String> sums;
    private final List<Sequence> sequences = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private Walks(Dice dice) {
        this.dice = dice;
        style = dice.oneIn(4) ? Style.ALLOCATING : dice.oneOf(List.of(Style.values()));
        // Many sums crowd stale copies of a pointer out of the registers.
        sums = SUMS.subList(0, dice.oneIn(3) ? SUMS.size() : 1);
    }

    static Piece piece(Dice dice) {
        return new Walks(dice).write();
    }

    private Piece write() {
        Element first = Element.any(dice);
        int length = first.length(dice, style.mostElements);
        declare("a", first, length, length);
        for (String name : List.of("b", "c").subList(0, Math.max(dice.below(5) - 2, 0))) {
            Element element = dice.oneIn(2) ? first : Element.pointerFree(dice);
            declare(name, element, length, element.lengthFrom(length));
        }
        List<String> others = sums.subList(1, sums.size());
        others.forEach(sum -> line(sum + " := same(uint64(n))"));
        line(dice.oneIn(4) ? "" : "scrub()");

        Route route = Route.any(dice, sequences);
        line(route.head());
        var statements = new ArrayList<String>();
        sequences.forEach(sequence -> statements.add(accumulation(sureElement(route, sequence), sequence)));
        for (int count = dice.below(3); count > 0; count--) {
            statements.add(dice.below(statements.size() + 1), statement(route, dice.oneOf(sequences)));
        }
        if (style != Style.VECTORIZABLE && dice.oneIn(2)) {
            statements.add(dice.below(statements.size() + 1), lookAround(route, dice.oneOf(sequences)));
        }
        statements.add(dice.below(statements.size() + 1), style.call);
        statements.forEach(this::line);
        others.forEach(sum -> line(sum + " ^= " + sum + ">>3 + sum"));
        line(route.tail());
        line("return " + String.join(" + ", sums));
        return new Piece(length, text.toString());
    }

    /** A sequence is the start or the end of its array, if that has to be longer to fill its size class. */
    private void declare(String name, Element element, int length, int allocated) {
        Form form =
                element.equals(Element.BYTE) && dice.oneIn(3) ? Form.STRING : dice.oneIn(8) ? Form.ARRAY : Form.SLICE;
        String count = "n+" + (allocated - length);
        if (form == Form.STRING) {
            line(name + " := freshString(" + count + ")");
        } else if (dice.oneIn(4)) {
            // Here the compiler knows where the memory comes from.
            line(name + " := make([]" + element.type() + ", " + count + ")");
            line("for i := range " + name + " { " + name + "[i] = " + element.make("uint64(i*7+3)") + " }");
        } else {
            line(name + " := " + element.fresh(count));
        }
        if (allocated > length) {
            line(name + " = " + name + dice.oneOf("[:n]", "[len(" + name + ")-n:]"));
        }
        String walked = form == Form.ARRAY ? name + "rray" : name;
        if (form == Form.ARRAY) {
            line(walked + " := (*[" + length + "]" + element.type() + ")(" + name + ")");
        }
        sequences.add(new Sequence(walked, element, form, dice.oneIn(6)));
    }

    private String statement(Route route, Sequence sequence) {
        String element = sureElement(route, sequence);
        String number = sequence.element().read(element);
        Sequence target = dice.oneOf(sequences);
        boolean isWritable = target.form() != Form.STRING && !target.element().hasPointers();
        return switch (dice.below(style == Style.VECTORIZABLE ? 2 : 7)) {
            case 0 ->
                isWritable
                        ? sureElement(route, target) + " = " + target.element().make(number + "+1")
                        : "";
            case 2, 3 -> lookAround(route, sequence);
            case 4 -> "if (sum+" + number + ")%251 == 7 { " + dice.oneOf("break", "return sum") + " }";
            case 5 -> accumulation(sequence.form() == Form.STRING ? element : "(*same(&" + element + "))", sequence);
            case 6 -> {
                int reach = dice.between(2, 4);
                String inner = sequence.element().read(route.element().apply(sequence, reach));
                yield "for j := uint64(0); j < %s%%4 && %s; j++ { sum = sum*3 + %s }"
                        .formatted(number, route.guard().apply(sequence, reach), inner);
            }
            default -> accumulation(element, sequence);
        };
    }

    /** Reads elements at a distance, as long as there are any. Their addresses pass the end before the loop does. */
    private String lookAround(Route route, Sequence sequence) {
        int direction = route.canLookBack() && dice.oneIn(3) ? -1 : 1;
        int reach = dice.between(2, dice.oneIn(5) ? 40 : 7);
        var condition = new StringBuilder(route.guard().apply(sequence, direction * reach));
        for (int distance = Math.max(reach - dice.below(4), 1); distance <= reach; distance++) {
            String number = sequence.element().read(route.element().apply(sequence, direction * distance));
            condition.append(" && " + number + dice.oneOf(" == ", " != ", " > ") + dice.between('a', 'z'));
        }
        return "if " + condition + " { " + dice.oneOf(sums) + " += 0x10000 }";
    }

    private String sureElement(Route route, Sequence sequence) {
        return route.element().apply(sequence, dice.between(-route.behind(), route.ahead()));
    }

    private String accumulation(String element, Sequence sequence) {
        String sum = dice.oneOf(sums);
        String number = sequence.element().read(element);
        return switch (dice.below(style == Style.VECTORIZABLE ? 1 : 4)) {
            case 1 -> sum + " = " + sum + "*31 + " + number;
            case 2 -> "if " + number + " < 'z' { " + sum + "++ }\nsum += " + number + " & 0x80";
            default -> sum + " += " + number;
        };
    }

    private void line(String line) {
        text.append(line).append(line.isEmpty() ? "" : "\n");
    }
}
