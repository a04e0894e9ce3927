package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Scratch;

/**
 * For packages that are named as {@code path@version}, which are built apart from any module that the user is in. An
 * empty module in a scratch folder requires theirs, and so gets the versions that it asks for.
 */
public final class ModuleAtVersion implements AutoCloseable {
    private final Scratch scratch;
    private final Loader loader;
    private final List<String> patterns;
    private final String version;
    private final GoCommand go;

    public ModuleAtVersion(List<String> words, LoadOptions options, Cache cache) throws IOException {
        String first =
                words.stream().filter(word -> word.contains("@")).findFirst().orElseThrow();
        version = first.substring(first.indexOf('@'));
        patterns = words.stream().map(this::withoutVersion).toList();
        scratch = new Scratch(cache);
        Path folder =
                scratch.write("go.mod", "module ugoc.invalid\n".getBytes(UTF_8)).resolveSibling("");
        LoadOptions moved = options.inModule(folder);
        go = new GoCommand(moved, cache);
        loader = new Loader(moved, cache);
    }

    private String withoutVersion(String word) {
        if (version.equals("@")) {
            throw new Refusal(word + ": version must not be empty");
        }
        if (!word.endsWith(version)) {
            throw new Refusal(word + ": all arguments must refer to packages in the same module at the same version ("
                    + version + ")");
        }
        String pattern = word.substring(0, word.length() - version.length());
        if (Patterns.isFolder(pattern) || !pattern.matches("[^-/][^/]*\\..*")) {
            throw new Refusal(word + ": argument must be the path of a package in a module");
        }
        return pattern;
    }

    /** Has the go command fetch the module, and returns the packages. */
    public List<Root> fetch() {
        String word = patterns.getFirst() + version;
        var _ = go.run(Stream.concat(Stream.of("get"), patterns.stream().map(pattern -> pattern + version))
                .toList());
        List<JsonObject> found = go.list(List.of("-find", "-json=Module", patterns.getFirst()), Map.of())
                .objects();
        JsonObject module = found.isEmpty() ? new JsonObject() : Json.object(found.getFirst(), "Module");
        if (module.isEmpty()) {
            throw new Refusal(word + ": no module provides such a package");
        }
        JsonObject file = go.ask("mod", "edit", "-json", Json.text(module, "GoMod"));
        for (String directive : List.of("Replace", "Exclude")) {
            if (!Json.objects(file, directive).isEmpty()) {
                throw new Refusal(word + ": the go.mod file of its module has " + directive.toLowerCase(Locale.ROOT)
                        + " directives, which count only in a main module; clone it, and build there");
            }
        }
        // The defaults of GODEBUG are those of the module's own go line.
        String release = Json.text(module, "GoVersion");
        var _ = go.run(List.of("mod", "edit", "-godebug=default=go" + (release.isEmpty() ? "1.16" : release)));

        List<Root> roots = loader.roots(patterns, false);
        for (Root root : roots) {
            GoModule owner = root.location().module();
            if (owner == null || !owner.path().equals(Json.text(module, "Path"))) {
                throw new Refusal(
                        "package " + root.location().path() + " not provided by module " + Json.text(module, "Path"));
            }
        }
        return roots;
    }

    public Loader loader() {
        return loader;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
