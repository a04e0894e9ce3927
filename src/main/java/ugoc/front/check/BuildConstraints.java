package ugoc.front.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the language version that a {@code //go:build} line implies. */
final class BuildConstraints {
    private static final Pattern TOKEN = Pattern.compile("&&|\\|\\||[!()]|[\\w.]+");
    private static final int NONE = -1;

    /** The first version in which a build constraint changed the language; it cannot select an older one. */
    private static final int OLDEST = 21;

    private final Deque<String> tokens = new ArrayDeque<>();

    private BuildConstraints(String constraint) {
        TOKEN.matcher(constraint).results().forEach(token -> tokens.add(token.group()));
    }

    /** The oldest version that can satisfy the constraint, or null if it demands none. */
    static @Nullable LanguageVersion languageVersion(String constraint) {
        int minor = new BuildConstraints(constraint).alternatives(false);
        return minor == NONE ? null : new LanguageVersion(Math.max(minor, OLDEST));
    }

    private int alternatives(boolean negated) {
        int minor = requirements(negated);
        while (accept("||")) {
            int next = requirements(negated);
            minor = negated ? Math.max(minor, next) : Math.min(minor, next);
        }
        return minor;
    }

    private int requirements(boolean negated) {
        int minor = term(negated);
        while (accept("&&")) {
            int next = term(negated);
            minor = negated ? Math.min(minor, next) : Math.max(minor, next);
        }
        return minor;
    }

    private int term(boolean negated) {
        if (accept("!")) {
            return term(!negated);
        }
        if (accept("(")) {
            int minor = alternatives(negated);
            accept(")");
            return minor;
        }
        String tag = tokens.poll();
        LanguageVersion version = tag == null || negated || !tag.startsWith("go") ? null : LanguageVersion.parse(tag);
        return version == null ? NONE : version.minor();
    }

    private boolean accept(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }
}
