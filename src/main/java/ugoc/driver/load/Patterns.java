package ugoc.driver.load;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the kinds of package patterns apart, and matches those of {@code -gcflags}. The go command expands them. */
final class Patterns {
    private Patterns() {}

    /** Whether a word names a folder, and not an import path. */
    static boolean isFolder(String word) {
        return word.startsWith("/") || isWithin(word, ".") || isWithin(word, "..");
    }

    /** Whether a slash-separated path is {@code root} or lies below it. */
    static boolean isWithin(String path, String root) {
        return path.equals(root) || path.startsWith(root + "/");
    }

    static boolean isWildcard(String pattern) {
        return pattern.contains("...") || List.of("std", "cmd", "all", "work").contains(pattern);
    }

    /** Whether a pattern covers a package. */
    static boolean matches(String pattern, PackageLocation location, Path workingFolder) {
        boolean isCommand = isWithin(location.path(), "cmd");
        return switch (pattern) {
            case "all" -> true;
            case "std" -> location.isLibrary() && !isCommand;
            case "cmd" -> location.isLibrary() && isCommand;
            case "work" -> location.module() != null && location.module().isMain();
            default ->
                isFolder(pattern)
                        ? matches(
                                workingFolder.resolve(pattern).normalize().toString(),
                                location.folder().toString())
                        : matches(pattern, location.path());
        };
    }

    /** "..." stands for any text, and "net/..." covers "net" too. */
    private static boolean matches(String pattern, String path) {
        boolean coversRoot = pattern.endsWith("/...");
        String stem = coversRoot ? pattern.substring(0, pattern.length() - "/...".length()) : pattern;
        String expression =
                Arrays.stream(stem.split("\\.\\.\\.", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
        return path.matches(expression + (coversRoot ? "(/.*)?" : ""));
    }
}
