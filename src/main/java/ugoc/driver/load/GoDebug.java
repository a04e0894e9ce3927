package ugoc.driver.load;

import java.util.HashSet;
import java.util.List;
import ugoc.front.check.LanguageVersion;

/** Refuses faulty {@code //go:debug} lines, which {@code go list} passes over when it works out {@code GODEBUG}. */
final class GoDebug {
    private GoDebug() {}

    static boolean isSetIn(List<FileHeader> files) {
        return files.stream().anyMatch(file -> !file.directives("go:debug").isEmpty());
    }

    /** @param settings the go command's value for the program that these files are part of */
    static void check(List<FileHeader> files, String settings) {
        var seen = new HashSet<String>();
        for (FileHeader file : files) {
            for (FileHeader.Mention line : file.directives("go:debug")) {
                String[] parts = line.text().split("=", 2);
                if (!line.text().matches("[^\\s,=]+=[^\\s,]*")) {
                    throw Refusal.at(file.source(), line.offset(), "GODEBUG setting must be key=value: " + line.text());
                }
                if (parts[0].equals("default")
                        ? !parts[1].startsWith("go") || LanguageVersion.parse(parts[1]) == null
                        : !("," + settings).contains("," + parts[0] + "=")) {
                    throw Refusal.at(file.source(), line.offset(), "unknown GODEBUG setting \"" + line.text() + "\"");
                }
                // Tests may override what their package says.
                if (!file.isTest() && !seen.add(parts[0])) {
                    throw Refusal.at(file.source(), line.offset(), "repeated //go:debug for " + parts[0]);
                }
            }
        }
    }
}
