package ugoc.driver.load;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Evaluates the expression of a {@code //go:build} line, by recursive descent. */
final class BuildConstraint {
    private static final Pattern TOKEN = Pattern.compile("&&|\\|\\||[\\p{L}\\p{Nd}_.]+|\\S");
    private static final int MAX_TOKENS = 2000;

    private final Deque<String> tokens = new ArrayDeque<>();
    private final Predicate<String> isSet;

    private BuildConstraint(String expression, Predicate<String> isSet) {
        for (Matcher matcher = TOKEN.matcher(expression); matcher.find(); ) {
            tokens.add(matcher.group());
        }
        this.isSet = isSet;
    }

    /** @throws IllegalArgumentException if the expression is malformed */
    static boolean holds(String expression, Predicate<String> isSet) {
        var parser = new BuildConstraint(expression, isSet);
        if (parser.tokens.size() > MAX_TOKENS) {
            throw new IllegalArgumentException("build expression too large");
        }
        boolean value = parser.disjunction();
        if (!parser.tokens.isEmpty()) {
            throw new IllegalArgumentException("unexpected token " + parser.tokens.peek());
        }
        return value;
    }

    /** Evaluates the older {@code // +build} line, where a space means "or" and a comma "and". */
    static boolean legacyHolds(String line, Predicate<String> isSet) {
        return Arrays.stream(line.split("\\s+"))
                .anyMatch(option -> Arrays.stream(option.split(","))
                        .allMatch(term -> term.startsWith("!") ? !isSet.test(term.substring(1)) : isSet.test(term)));
    }

    private boolean disjunction() {
        boolean value = conjunction();
        while (accept("||")) {
            value |= conjunction();
        }
        return value;
    }

    private boolean conjunction() {
        boolean value = operand();
        while (accept("&&")) {
            value &= operand();
        }
        return value;
    }

    private boolean operand() {
        if (accept("!")) {
            return !operand();
        }
        if (accept("(")) {
            boolean value = disjunction();
            if (!accept(")")) {
                throw new IllegalArgumentException("missing close paren");
            }
            return value;
        }
        String tag = tokens.poll();
        if (tag == null) {
            throw new IllegalArgumentException("unexpected end of expression");
        }
        if (!Character.isLetterOrDigit(tag.codePointAt(0)) && !tag.startsWith("_")) {
            throw new IllegalArgumentException("unexpected token " + tag);
        }
        return isSet.test(tag);
    }

    private boolean accept(String token) {
        return token.equals(tokens.peek()) && tokens.poll() != null;
    }
}
