package ugoc.cli;

import java.nio.file.Path;
import java.util.List;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Root;
import ugoc.driver.load.Words;

/**
 * One value of {@code -gcflags} or {@code -ldflags}.
 *
 * @param pattern the packages that it is for; empty for those on the command line
 */
record ToolFlags(String pattern, List<String> words) {
    static List<ToolFlags> of(Arguments arguments, Flag flag) {
        return arguments.all(flag).stream()
                .map(value -> parse(flag, value.strip()))
                .toList();
    }

    private static ToolFlags parse(Flag flag, String value) {
        int equals = value.isEmpty() || value.startsWith("-") ? -1 : value.indexOf('=');
        List<String> words = Words.ofFlagValue(value.substring(equals + 1)).stream()
                .map(word -> word.startsWith("--") ? word.substring(1) : word)
                .toList();
        if (!words.isEmpty() && !words.getFirst().startsWith("-")) {
            throw new WrongUsage(flag.spelling() + " needs [pattern=]flags; have " + value);
        }
        return new ToolFlags(value.substring(0, Math.max(equals, 0)), words);
    }

    /** The words for a package. As with the go command, the last value that covers it wins. */
    static List<String> select(List<ToolFlags> all, PackageLocation location, boolean isNamed, Path workingFolder) {
        for (ToolFlags flags : all.reversed()) {
            if (flags.pattern.isEmpty() ? isNamed : Root.matches(flags.pattern, location, workingFolder)) {
                return flags.words;
            }
        }
        return List.of();
    }
}
