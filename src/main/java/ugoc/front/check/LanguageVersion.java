package ugoc.front.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.BuildConstraint;

/** A version of the language: Go 1.{@code minor}. */
public record LanguageVersion(int minor) {
    public static final LanguageVersion LATEST = new LanguageVersion(26);

    /** The first version in which a build constraint changed the language; it cannot select an older one. */
    private static final int OLDEST_SELECTED = 21;

    private static final int NONE = -1;
    private static final Pattern VERSION = Pattern.compile("(?:go)?1\\.(\\d{1,6})(?:\\D.*)?");

    /** Reads {@code 1.22}, {@code go1.22.3} or {@code 1.22rc1}; null for anything else. */
    public static @Nullable LanguageVersion parse(String text) {
        Matcher matcher = VERSION.matcher(text);
        return matcher.matches() ? new LanguageVersion(Integer.parseInt(matcher.group(1))) : null;
    }

    /** The oldest version that can satisfy a {@code //go:build} line; null if that demands none, or is malformed. */
    static @Nullable LanguageVersion impliedBy(String constraint) {
        try {
            int minor = oldestMinor(BuildConstraint.parse(constraint));
            return minor == NONE ? null : new LanguageVersion(Math.max(minor, OLDEST_SELECTED));
        } catch (IllegalArgumentException _) {
            return null;
        }
    }

    private static int oldestMinor(BuildConstraint constraint) {
        return switch (constraint) {
            case BuildConstraint.Both(var left, var right) -> Math.max(oldestMinor(left), oldestMinor(right));
            case BuildConstraint.Either(var left, var right) -> Math.min(oldestMinor(left), oldestMinor(right));
            case BuildConstraint.Tag(String name, boolean isNegated) -> {
                LanguageVersion version = isNegated || !name.startsWith("go") ? null : parse(name);
                yield version == null ? NONE : version.minor;
            }
        };
    }

    public boolean isAtLeast(int otherMinor) {
        return minor >= otherMinor;
    }

    /** Whether each iteration of a loop has its own copy of the loop's variables. */
    public boolean hasPerIterationLoopVariables() {
        return isAtLeast(22);
    }

    @Override
    public String toString() {
        return "go1." + minor;
    }
}
