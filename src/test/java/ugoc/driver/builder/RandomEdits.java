package ugoc.driver.builder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes a package's source as people do. Some changes do not compile, and can be undone. */
final class RandomEdits {
    private final Path folder;
    private final Random random;
    private final String clause;
    private final Map<Path, String> before = new HashMap<>();
    private int count;

    RandomEdits(Path folder, Random random) throws IOException {
        this.folder = folder;
        this.random = random;
        clause = matches("^package \\w+\n", Files.readString(sources().getFirst()))
                .getFirst()
                .group();
        Files.writeString(folder.resolve("probe.go"), clause + "\nvar Probe int\n\nconst probeStep = 1\n");
    }

    /** Returns what it has done. */
    String next() throws IOException {
        before.clear();
        for (Path file : sources()) {
            before.put(file, Files.readString(file));
        }
        Path file = any(sources());
        int kind = random.nextInt(10);
        count++;
        switch (kind) {
            case 0, 1 -> replace(file, "^func .*\\{\n", "$0\tProbe += probeStep + " + count + "\n");
            case 2 -> replace(file, "^func (\\w+|\\(\\w+ \\*?\\w+)\\[.*\\{\n", "$0\tProbe -= " + count + "\n");
            case 3 -> replace(file, "^func .*\\{\n(?=\treturn)", "$0\tProbe ^= len(\"text " + count + "\")\n");
            case 4 -> replace(file, "^type .* struct \\{\n", "$0\tadded" + count + " *int\n");
            case 5 -> replace(file, "(?<=[ (])\\d+\\b", Integer.toString(count));
            case 6 -> replace(file, "^\t*\\}\n", "$0" + "\n".repeat(count));
            case 7 -> Files.move(file, folder.resolve(random.nextInt(10) + "_" + file.getFileName()));
            case 8 ->
                Files.writeString(
                        folder.resolve("added" + count + ".go"),
                        clause + "\nfunc init() {\n\tProbe += []int{1, " + count + "}[Probe&1]\n}\n");
            default -> Files.delete(any(sources("added").isEmpty() ? sources() : sources("added")));
        }
        return "kind " + kind + ", " + file;
    }

    void undo() throws IOException {
        for (Path file : sources()) {
            Files.delete(file);
        }
        for (Map.Entry<Path, String> file : before.entrySet()) {
            Files.writeString(file.getKey(), file.getValue());
        }
    }

    private void replace(Path file, String pattern, String replacement) throws IOException {
        String text = Files.readString(file);
        List<MatchResult> places = matches(pattern, text);
        if (places.isEmpty()) {
            Files.writeString(file, "\n" + text);
            return;
        }
        MatchResult place = any(places);
        Files.writeString(
                file,
                text.substring(0, place.start())
                        + replacement.replace("$0", place.group())
                        + text.substring(place.end()));
    }

    private static List<MatchResult> matches(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.MULTILINE)
                .matcher(text)
                .results()
                .toList();
    }

    private List<Path> sources() throws IOException {
        return sources("");
    }

    private List<Path> sources(String part) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(".*" + part + ".*(?<!_test)\\.go"))
                    .sorted()
                    .toList();
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
