package ugoc.driver.load;

import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A pattern for one file name, as Go's {@code path.Match} reads it. Java's globs differ in braces and classes. */
final class Glob {
    private static final Pattern PART = Pattern.compile("(?s)\\[(\\^?)((?:\\\\.|[^\\]])++)]|\\\\?(.)");
    private static final Pattern RANGE = Pattern.compile("(?s)\\\\?(.)(?:-\\\\?(.))?");

    private Glob() {}

    /** What a malformed pattern matches is not defined. */
    static Predicate<String> of(String pattern) {
        if (pattern.chars().noneMatch(character -> "*?[\\".indexOf(character) >= 0)) {
            return pattern::equals;
        }
        var expression = new StringBuilder("(?s)");
        for (MatchResult part : PART.matcher(pattern).results().toList()) {
            expression.append(
                    switch (part.group()) {
                        case "*" -> ".*";
                        case "?" -> ".";
                        default -> part.group(3) != null ? escape(part.group(3)) : characterClass(part);
                    });
        }
        return Pattern.compile(expression.toString()).asMatchPredicate();
    }

    private static String characterClass(MatchResult part) {
        // No name has a NUL, which keeps the class from being empty.
        var members = new StringBuilder("\\x00");
        for (MatchResult range : RANGE.matcher(part.group(2)).results().toList()) {
            String last = range.group(range.group(2) == null ? 1 : 2);
            if (range.group(1).codePointAt(0) <= last.codePointAt(0)) {
                members.append(escape(range.group(1))).append('-').append(escape(last));
            }
        }
        return "[" + part.group(1) + members + "]";
    }

    private static String escape(String character) {
        return "\\x{" + Integer.toHexString(character.codePointAt(0)) + "}";
    }
}
