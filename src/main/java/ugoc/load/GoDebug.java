package ugoc.load;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ugoc.check.LanguageVersion;

/** The {@code GODEBUG} settings that a program starts with: those of its Go version, its module, and its own files. */
final class GoDebug {
    /** A row of the library's own table of settings. */
    private static final Pattern ROW =
            Pattern.compile("\\{Name: \"(\\w+)\"(?:[^}]*Changed: (\\d+), Old: \"([^\"]*)\")?");

    /** Programs for older versions get the behaviour of this one, which introduced the mechanism. */
    private static final int OLDEST = 20;

    private GoDebug() {}

    static String defaults(GoTree tree, Optional<ModuleFile> root, List<FileHeader> files) {
        int minor =
                root.map(file -> GoModule.languageOf(file.goVersion()).minor()).orElse(GoTree.MINOR_VERSION);
        List<String> ofModule = root.map(file -> file.values("godebug")).orElse(List.of());
        if (minor == GoTree.MINOR_VERSION
                && ofModule.isEmpty()
                && files.stream().allMatch(file -> file.directives("go:debug").isEmpty())) {
            return "";
        }
        List<MatchResult> rows = ROW.matcher(Folders.readText(tree.sources().resolve("internal/godebugs/table.go")))
                .results()
                .toList();
        var settings = new TreeMap<String, String>();
        for (String setting : ofModule) {
            put(settings, setting, rows, why -> new Refusal(root.orElseThrow().path() + ": " + why));
        }
        for (FileHeader file : files) {
            for (FileHeader.Mention line : file.directives("go:debug")) {
                put(settings, line.text(), rows, why -> Refusal.at(file.source(), line.offset(), why));
            }
        }
        String base = settings.remove("default");
        minor = Math.max(
                OLDEST, base == null ? minor : GoModule.languageOf(base).minor());
        for (MatchResult row : rows) {
            if (row.group(2) != null && minor < Integer.parseInt(row.group(2))) {
                settings.putIfAbsent(row.group(1), row.group(3));
            }
        }
        return settings.entrySet().stream()
                .map(setting -> setting.getKey() + "=" + setting.getValue())
                .collect(Collectors.joining(","));
    }

    private static void put(
            Map<String, String> settings, String setting, List<MatchResult> rows, Function<String, Refusal> refusal) {
        String[] parts = setting.split("=", 2);
        if (!setting.matches("[^\\s,=]+=[^\\s,]*")) {
            throw refusal.apply("GODEBUG setting must be key=value: " + setting);
        }
        if (parts[0].equals("default")
                ? LanguageVersion.parse(parts[1]) == null
                : rows.stream().noneMatch(row -> row.group(1).equals(parts[0]))) {
            throw refusal.apply("unknown GODEBUG setting \"" + setting + "\"");
        }
        settings.put(parts[0], parts[1]);
    }
}
