package ugoc.front.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A version of the language: Go 1.{@code minor}. */
public record LanguageVersion(int minor) {
    public static final LanguageVersion LATEST = new LanguageVersion(26);

    private static final Pattern VERSION = Pattern.compile("(?:go)?1\\.(\\d{1,6})(?:\\D.*)?");

    /** Reads {@code 1.22}, {@code go1.22.3} or {@code 1.22rc1}; null for anything else. */
    public static @Nullable LanguageVersion parse(String text) {
        Matcher matcher = VERSION.matcher(text);
        return matcher.matches() ? new LanguageVersion(Integer.parseInt(matcher.group(1))) : null;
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
