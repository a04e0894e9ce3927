package ugoc.cli;

import java.util.List;
import ugoc.driver.load.Words;

/**
 * One value of {@code -gcflags}, {@code -asmflags} or {@code -ldflags}.
 *
 * @param pattern the packages that it is for; empty for those on the command line
 */
record ToolFlags(String text, String pattern, List<String> words) {
    static ToolFlags of(String spelling, String text) {
        String value = text.strip();
        int equals = value.startsWith("-") ? -1 : value.indexOf('=');
        List<String> words = Words.ofFlagValue(value.substring(equals + 1));
        if (!words.isEmpty() && !words.getFirst().startsWith("-")) {
            throw new WrongUsage(spelling + " needs [pattern=]flags; have " + value);
        }
        return new ToolFlags(text, value.substring(0, Math.max(equals, 0)), words);
    }
}
