package ugoc.load;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.function.Predicate;

/** A pattern for one file name, as Go's {@code path.Match} reads it. */
final class Glob {
    private Glob() {}

    /** @throws PatternSyntaxException if the pattern is malformed */
    static Predicate<String> of(String pattern) {
        if (pattern.chars().noneMatch(character -> "*?[\\".indexOf(character) >= 0)) {
            return pattern::equals;
        }
        // Java's globs give braces a meaning, and negate a class with "!".
        String javaPattern = pattern.replace("{", "\\{").replace("[^", "[!");
        PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + javaPattern);
        return name -> matcher.matches(Path.of(name));
    }
}
