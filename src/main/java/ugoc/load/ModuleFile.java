package ugoc.load;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ugoc.check.LanguageVersion;

/** A {@code go.mod} or {@code go.work} file: a list of statements, each a verb and its arguments. */
final class ModuleFile {
    private static final Set<String> VERBS = Set.of(
            "module",
            "go",
            "toolchain",
            "godebug",
            "require",
            "exclude",
            "replace",
            "retract",
            "tool",
            "ignore",
            "use");
    private static final Pattern COMMENT = Pattern.compile("^((?:\"[^\"]*\"|`[^`]*`|[^/]|/(?!/))*+)//.*");

    private final Path path;
    private final Map<String, List<List<String>>> statements = new HashMap<>();

    ModuleFile(Path path) {
        this.path = path;
        String block = null;
        int number = 0;
        String text = Folders.readText(path).replace("\ufeff", "");
        if (text.contains("\0")) {
            throw new Refusal(path + ": file is encoded as UTF-16 or holds a NUL; save it as UTF-8");
        }
        for (String line : text.lines().toList()) {
            number++;
            String code = COMMENT.matcher(line.strip()).replaceFirst("$1").strip();
            List<String> words = Words.ofGoText(code.replaceFirst("\\(\\s*\\)$|\\($", " $0"));
            if (words.isEmpty()) {
                continue;
            }
            if (block != null) {
                if (code.equals(")")) {
                    block = null;
                } else {
                    add(block, words, number);
                }
            } else if (code.endsWith("(")) {
                block = words.getFirst();
            } else if (!code.endsWith(")")) {
                add(words.getFirst(), words.subList(1, words.size()), number);
            }
        }
        if (block != null) {
            throw new Refusal(path + ":" + number + ": unterminated " + block + " block");
        }
    }

    private void add(String verb, List<String> arguments, int line) {
        if (!VERBS.contains(verb)) {
            throw new Refusal(path + ":" + line + ": unknown directive: " + verb);
        }
        boolean isWellFormed =
                switch (verb) {
                    case "require", "exclude" -> arguments.size() == 2;
                    case "replace" ->
                        arguments.indexOf("=>") > 0 && !arguments.getLast().equals("=>");
                    case "go" -> arguments.size() == 1 && LanguageVersion.parse(arguments.getFirst()) != null;
                    case "retract" -> true;
                    default -> arguments.size() == 1;
                };
        if (!isWellFormed) {
            throw new Refusal(path + ":" + line + ": malformed " + verb + " directive: " + String.join(" ", arguments));
        }
        statements.computeIfAbsent(verb, _ -> new ArrayList<>()).add(arguments);
    }

    Path path() {
        return path;
    }

    Path folder() {
        return requireNonNull(path.getParent());
    }

    /** The first argument of each statement with this verb. */
    List<String> values(String verb) {
        return statements.getOrDefault(verb, List.of()).stream()
                .map(List::getFirst)
                .toList();
    }

    String modulePath() {
        return values("module").stream()
                .findFirst()
                .orElseThrow(() -> new Refusal(path + ": missing module declaration"));
    }

    /** The version in the {@code go} line, or empty. */
    String goVersion() {
        return values("go").stream().findFirst().orElse("");
    }

    /** The version of each required module, by its path. */
    Map<String, String> requirements() {
        var versions = new LinkedHashMap<String, String>();
        statements.getOrDefault("require", List.of()).forEach(words -> versions.put(words.getFirst(), words.getLast()));
        return versions;
    }

    /** The folder, as written, that replaces this version of a module. */
    Optional<String> replacementFolder(String module, String version) {
        List<List<String>> replacements = statements.getOrDefault("replace", List.of());
        return Stream.of(List.of(module, version), List.of(module))
                .flatMap(old -> replacements.stream()
                        .filter(words -> words.subList(0, words.indexOf("=>")).equals(old)))
                .findFirst()
                .map(words -> words.get(words.indexOf("=>") + 1))
                .filter(Patterns::isFolder);
    }
}
