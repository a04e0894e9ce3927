package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;

/**
 * Asks {@code go list} for packages and all that they import, unless the cache has the answer.
 *
 * <p>Only an answer tells which files had a say in it. So it is stored with a list of those {@link DiskInput}s and a digest
 * of their state, and is used while that state lasts. It is trusted only if the state was the same before and after
 * the go command ran, or an edit in between would file an old answer under a new state. A new list has no "before", and
 * so its answer is confirmed by the next build.
 */
final class GoList {
    private static final String SUFFIX = ".listing";

    /** @param packages the library's are here only if they were asked for */
    record Listing(List<Listed> packages, List<String> warnings) {}

    /** @param state empty if the listing is not confirmed */
    private record Entry(List<DiskInput> inputs, String state, Listing listing) {}

    private final LoadOptions options;
    private final GoCommand go;
    private final Cache cache;

    GoList(LoadOptions options, GoCommand go, Cache cache) {
        this.options = options;
        this.go = go;
        this.cache = cache;
    }

    /** @param words patterns, or else the whole paths of files */
    Listing list(List<String> words, boolean areFiles, boolean withTests) {
        var arguments = new ArrayList<>(List.of("-deps", "-test=" + withTests, "-json=" + Listed.FIELDS));
        arguments.addAll(options.goFlags());
        arguments.add("--");
        Digest key = go.key("go list").add(arguments).add(words).build();
        Optional<Entry> known = options.redirectsFiles()
                ? Optional.empty()
                : cache.read(key, SUFFIX).map(GoList::decode);
        String before = known.map(entry -> DiskInput.stateOf(entry.inputs())).orElse("");
        if (known.isPresent() && known.get().state().equals(before)) {
            return known.get().listing();
        }

        var overlay = new HashMap<Path, byte[]>();
        words.forEach(word -> arguments.add(areFiles ? asGoFile(word, overlay) : word));
        GoCommand.Reply reply = go.list(arguments, overlay);
        List<Listed> all = reply.objects().stream().map(Listed::of).toList();
        var listing = new Listing(
                all.stream()
                        .filter(found -> !found.isLibrary()
                                || !found.patterns().isEmpty()
                                || !found.goDebug().isEmpty())
                        .toList(),
                reply.warnings());
        if (!options.redirectsFiles() && all.stream().allMatch(GoList::isWorthKeeping)) {
            List<DiskInput> inputs = InputFinder.find(go, options.environment().folder(), words, areFiles, all);
            String state = DiskInput.stateOf(inputs).equals(before) ? before : "";
            cache.write(key, SUFFIX, encode(new Entry(inputs, state, listing)));
        }
        return listing;
    }

    /** The import paths that patterns cover. */
    List<String> paths(String... patterns) {
        var arguments = new ArrayList<>(List.of("-find", "-json=ImportPath"));
        arguments.addAll(options.goFlags());
        arguments.addAll(List.of(patterns));
        List<JsonObject> found = go.list(arguments, Map.of()).objects();
        return found.stream().map(json -> Json.text(json, "ImportPath")).toList();
    }

    /** The go command knows no {@code .ugo} files, and is shown each under a name that it takes. */
    private static String asGoFile(String file, Map<Path, byte[]> overlay) {
        if (file.endsWith(".go")) {
            return file;
        }
        overlay.put(Path.of(file + ".go"), Folders.read(Path.of(file)));
        return file + ".go";
    }

    /** An error may pass, as one of the network does. And to watch the library's folders costs as much as to ask. */
    private static boolean isWorthKeeping(Listed found) {
        return found.error().isEmpty()
                && !(found.isLibrary()
                        && found.patterns().stream()
                                .anyMatch(word -> Patterns.isWildcard(word) && !word.equals("all")));
    }

    private static byte[] encode(Entry entry) {
        var out = new Encoder();
        out.list(
                entry.inputs(),
                input -> out.choice(input.kind()).bytes(input.path().toString().getBytes(UTF_8)));
        out.bytes(entry.state().getBytes(UTF_8));
        out.list(entry.listing().packages(), found -> found.writeTo(out));
        Listed.writeTexts(out, entry.listing().warnings());
        return out.toByteArray();
    }

    private static Entry decode(byte[] bytes) {
        var in = new Decoder(bytes, 0);
        return new Entry(
                in.list(() ->
                        new DiskInput(in.choice(DiskInput.Kind.values()), Path.of(new String(in.bytes(), UTF_8)))),
                new String(in.bytes(), UTF_8),
                new Listing(in.list(() -> Listed.readFrom(in)), Listed.readTexts(in)));
    }
}
