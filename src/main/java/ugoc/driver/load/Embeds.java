package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;

/**
 * Finds the files that {@code //go:embed} lines name. The go command decides which a package may embed, but lists those
 * of all its lines together. So each pattern is followed here as well, to what it could reach. That shares the files
 * out among the lines, and is the key under which the answer is cached.
 */
final class Embeds {
    private static final String SUFFIX = ".embeds";

    /** The go command is shown the lines in a file of this name, as it may know neither their files nor their tags. */
    private static final String STAND_IN = "ugoc_embed_lines.go";

    /** For one package. The content passes through LLVM as text, which takes many times its size in memory. */
    private static final long MAX_BYTES = 256 << 20;

    private record Use(Source file, FileHeader.Mention line, String pattern) {
        Refusal refusal(String message) {
            return Refusal.at(file, line.offset(), message);
        }
    }

    /** @param paths for each use of a pattern, the files and folders that it matches or that lie in those */
    private record Reach(Map<Use, List<Path>> paths, Digest key) {}

    private final GoCommand go;
    private final Cache cache;

    Embeds(GoCommand go, Cache cache) {
        this.go = go;
        this.cache = cache;
    }

    /** For the text of each line, its files by slash-separated name. */
    SortedMap<String, SortedMap<String, Source>> resolve(Path folder, List<FileHeader> headers) {
        var lines = new TreeMap<String, SortedMap<String, Source>>();
        var uses = new ArrayList<Use>();
        for (FileHeader header : headers) {
            for (FileHeader.Mention line : header.embeds()) {
                Words.ofGoText(line.text()).forEach(pattern -> uses.add(new Use(header.source(), line, pattern)));
            }
        }
        if (uses.isEmpty()) {
            return lines;
        }
        Reach reach = reach(folder, uses);
        Set<String> embedded = embeddedFiles(folder, uses, reach.key());
        long totalBytes = 0;
        for (Map.Entry<Use, List<Path>> entry : reach.paths().entrySet()) {
            Use use = entry.getKey();
            List<Path> files = entry.getValue().stream()
                    .filter(path -> embedded.contains(folder.relativize(path).toString()))
                    .toList();
            if (files.isEmpty()) {
                throw use.refusal("pattern " + use.pattern() + ": no matching files found");
            }
            for (Path file : files) {
                totalBytes += file.toFile().length();
                if (totalBytes > MAX_BYTES) {
                    throw use.refusal("pattern " + use.pattern() + ": embedded files are too large: the limit is "
                            + (MAX_BYTES >> 20) + " MiB a package");
                }
                lines.computeIfAbsent(use.line().text(), _ -> new TreeMap<>())
                        .put(folder.relativize(file).toString(), Source.of(file));
            }
        }
        return lines;
    }

    private Set<String> embeddedFiles(Path folder, List<Use> uses, Digest key) {
        Optional<byte[]> known = cache.read(key, SUFFIX);
        if (known.isPresent()) {
            return new HashSet<>(List.of(new String(known.get(), UTF_8).split("\0", -1)));
        }
        var text = new StringBuilder("package p\n\nimport _ \"embed\"\n\n");
        uses.stream()
                .map(use -> use.line().text())
                .distinct()
                .forEach(line -> text.append("//go:embed " + line + "\n"));
        JsonObject answer = go.withoutModulesIn(folder)
                .list(
                        List.of("-find", "-json=EmbedFiles,Error", STAND_IN),
                        Map.of(folder.resolve(STAND_IN), (text + "var v string\n").getBytes(UTF_8)))
                .objects()
                .getFirst();
        if (answer.has("Error")) {
            String message = Json.text(Json.object(answer, "Error"), "Err");
            throw uses.stream()
                    .filter(use -> message.startsWith("pattern " + use.pattern() + ": "))
                    .findFirst()
                    .orElse(uses.getFirst())
                    .refusal(message);
        }
        List<String> names = Json.texts(answer, "EmbedFiles");
        if (reach(folder, uses).key().equals(key)) {
            cache.write(key, SUFFIX, String.join("\0", names).getBytes(UTF_8));
        }
        return new HashSet<>(names);
    }

    private Reach reach(Path folder, List<Use> uses) {
        Digest.Builder key = go.withoutModulesIn(folder).key("embeds");
        var paths = new LinkedHashMap<Use, List<Path>>();
        for (Use use : uses) {
            key.add(use.line().text());
            boolean includesHidden = use.pattern().startsWith("all:");
            List<Path> matches = List.of(folder);
            for (String element : use.pattern()
                    .substring(includesHidden ? "all:".length() : 0)
                    .split("/", -1)) {
                Predicate<String> glob = Glob.of(element);
                matches = matches.stream()
                        .flatMap(outer ->
                                Folders.list(outer).stream().filter(glob).map(outer::resolve))
                        .toList();
                matches.forEach(match -> describe(match, key));
            }
            var reached = new ArrayList<>(matches);
            matches.forEach(match -> collect(match, includesHidden, reached, key));
            paths.put(use, reached);
        }
        return new Reach(paths, key.build());
    }

    private static void collect(Path folder, boolean includesHidden, List<Path> reached, Digest.Builder key) {
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS) || Files.exists(folder.resolve("go.mod"))) {
            return;
        }
        for (String name : Folders.list(folder)) {
            Path path = folder.resolve(name);
            if ((includesHidden || !Folders.isHidden(name)) && !Files.isSymbolicLink(path)) {
                describe(path, key);
                reached.add(path);
                collect(path, includesHidden, reached, key);
            }
        }
    }

    private static void describe(Path path, Digest.Builder key) {
        key.add(path.toString());
        if (!Files.isRegularFile(path, NOFOLLOW_LINKS)) {
            key.add(Files.isSymbolicLink(path)).add(Files.isRegularFile(path)).add(Files.isDirectory(path));
            key.add(Files.exists(path.resolve("go.mod")));
        }
    }
}
