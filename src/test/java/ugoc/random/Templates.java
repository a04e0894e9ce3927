package ugoc.random;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a piece of one of several templates, which blank lines separate. These are replaced in it:
 *
 * <pre>
 * $T          the type of the elements
 * $SIZE       their size
 * $N          the argument n as a constant; at least 8
 * $K          an index from 1 to n-1, the same throughout
 * $FRESH      a new slice of n elements
 * $PAUSE      statements during which the collector may run, or none
 * $any‹a|b›   one of the choices
 * $read‹x›    the element x as a uint64
 * $make‹x›    an element made of the uint64 x
 * </pre>
 */
final class Templates {
    private static final int MOST_ELEMENTS = 32;

    private Templates() {}

    static Piece piece(Dice dice, Element element, String templates) {
        int length = element.length(dice, MOST_ELEMENTS);
        String text = dice.oneOf(List.of(templates.split("\n\n")))
                .replace("$T", element.type())
                .replace("$SIZE", "" + element.size())
                .replace("$N", "" + length)
                .replace("$K", "" + (dice.oneIn(2) ? length - 1 : dice.between(1, length - 1)))
                .replace("$FRESH", element.fresh("n"))
                .replace("$PAUSE", "$any‹|touch()|churn()|scrub(); churn(); churn()|scrub(); collect()›");
        text = expand(text, "any", choices -> dice.oneOf(choices.split("\\|", -1)));
        text = expand(text, "read", element::read);
        text = expand(text, "make", element::make);
        return new Piece(length, text.strip() + "\nreturn sum\n");
    }

    private static String expand(String text, String name, UnaryOperator<String> expansion) {
        return Pattern.compile("\\$" + name + "‹([^‹›]*)›")
                .matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(expansion.apply(match.group(1))));
    }
}
