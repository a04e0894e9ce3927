package ugoc.front.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The expression of a {@code //go:build} line, with each negation moved inward to the tags. */
public sealed interface BuildConstraint {
    record Tag(String name, boolean isNegated) implements BuildConstraint {}

    record Both(BuildConstraint left, BuildConstraint right) implements BuildConstraint {}

    record Either(BuildConstraint left, BuildConstraint right) implements BuildConstraint {}

    /** @throws IllegalArgumentException if the expression is malformed */
    static BuildConstraint parse(String expression) {
        return new Reader().read(expression);
    }

    default boolean holds(Predicate<String> isSet) {
        return switch (this) {
            case Tag(String name, boolean isNegated) -> isSet.test(name) != isNegated;
            case Both(var left, var right) -> left.holds(isSet) && right.holds(isSet);
            case Either(var left, var right) -> left.holds(isSet) || right.holds(isSet);
        };
    }

    /** Recursive descent, which the limit on tokens keeps shallow. */
    final class Reader {
        private static final Pattern TOKEN = Pattern.compile("&&|\\|\\||[\\p{L}\\p{Nd}_.]+|\\S");
        private static final int MAX_TOKENS = 2000;

        private final Deque<String> tokens = new ArrayDeque<>();

        private Reader() {}

        private BuildConstraint read(String expression) {
            TOKEN.matcher(expression).results().forEach(token -> tokens.add(token.group()));
            if (tokens.size() > MAX_TOKENS) {
                throw new IllegalArgumentException("build expression too large");
            }
            BuildConstraint whole = disjunction(false);
            if (!tokens.isEmpty()) {
                throw new IllegalArgumentException("unexpected token " + tokens.peek());
            }
            return whole;
        }

        private BuildConstraint disjunction(boolean isNegated) {
            BuildConstraint left = conjunction(isNegated);
            while (accept("||")) {
                BuildConstraint right = conjunction(isNegated);
                left = isNegated ? new Both(left, right) : new Either(left, right);
            }
            return left;
        }

        private BuildConstraint conjunction(boolean isNegated) {
            BuildConstraint left = operand(isNegated);
            while (accept("&&")) {
                BuildConstraint right = operand(isNegated);
                left = isNegated ? new Either(left, right) : new Both(left, right);
            }
            return left;
        }

        private BuildConstraint operand(boolean isNegated) {
            if (accept("!")) {
                return operand(!isNegated);
            }
            if (accept("(")) {
                BuildConstraint inner = disjunction(isNegated);
                if (!accept(")")) {
                    throw new IllegalArgumentException("missing close paren");
                }
                return inner;
            }
            String tag = tokens.poll();
            if (tag == null) {
                throw new IllegalArgumentException("unexpected end of expression");
            }
            if (!Character.isLetterOrDigit(tag.codePointAt(0)) && !tag.startsWith("_")) {
                throw new IllegalArgumentException("unexpected token " + tag);
            }
            return new Tag(tag, isNegated);
        }

        private boolean accept(String token) {
            return token.equals(tokens.peek()) && tokens.poll() != null;
        }
    }
}
