package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonStreamParser;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.cache.Scratch;
import ugoc.platform.target.Target;

/** The Go tree's own go command, set up to see the build as ugoc does. It compiles nothing here. */
final class GoCommand {
    /** These are meant for the user's program, and would only slow the go command, which is a Go program too. */
    private static final Set<String> FOR_PROGRAMS = Set.of("GOGC", "GOMEMLIMIT", "GOMAXPROCS", "GOTRACEBACK");

    private static final String ASKING = "UGOC_ASKS_FOR_GOROOT";

    /** What a command printed: JSON objects, and the warnings on standard error. */
    record Reply(List<JsonObject> objects, List<String> warnings) {}

    private final GoTree tree;
    private final Environment environment;
    private final Cache cache;
    private final Map<Path, String> replacements;

    GoCommand(LoadOptions options, Cache cache) {
        this(options.goTree(), environmentFor(options), cache, options.replacements());
    }

    private GoCommand(GoTree tree, Environment environment, Cache cache, Map<Path, String> replacements) {
        this.replacements = replacements;
        this.tree = tree;
        this.environment = environment;
        this.cache = cache;
    }

    private static Environment environmentFor(LoadOptions options) {
        Target target = options.target();
        Environment given = options.environment().withoutCacheProgram();
        var variables = new TreeMap<>(given.variables());
        variables.keySet().removeAll(FOR_PROGRAMS);
        variables.put("GOROOT", options.goTree().root().toString());
        variables.put("GOTOOLCHAIN", "local");
        variables.put("GO111MODULE", "on");
        // The user's flags are read already, and may be ugoc's own. An empty value would bring back "go env -w"'s.
        variables.put("GOFLAGS", "-buildvcs=false -pgo=off");
        variables.put("GOOS", "linux");
        variables.put("GOARCH", target.architecture().goName());
        variables.put(Target.levelVariable(target.architecture()), target.level());
        variables.put("CGO_ENABLED", CFiles.isEnabled(given, target.architecture()) ? "1" : "0");
        variables.put("PWD", given.folder().toString());
        return given.withOnly(variables);
    }

    /** The tree of some go command. That may be a script that starts ugoc, which must not ask it in turn. */
    static Optional<Path> root(Path go, Environment environment) {
        if (environment.find(ASKING).isPresent()) {
            return Optional.empty();
        }
        Subprocess.Result result = Subprocess.capture(
                environment.with(Map.of("GOTOOLCHAIN", "local", ASKING, "1")), List.of(go.toString(), "env", "GOROOT"));
        return result.status() == 0 ? Optional.of(Path.of(result.output().strip())) : Optional.empty();
    }

    /** The command as it would run in another folder, reading no module file. */
    GoCommand withoutModulesIn(Path folder) {
        Environment moved = environment
                .in(folder)
                .with("PWD", folder.toString())
                .with("GO111MODULE", "off")
                // Overlays may not reach into the module cache, where the folder may well be.
                .with("GOMODCACHE", "/dev/null");
        return new GoCommand(tree, moved, cache, Map.of());
    }

    /** Starts a cache key with the program, its folder and its settings. The caller adds what it reads of a project. */
    Digest.Builder key(String purpose) {
        File program = tree.goCommand().toFile();
        Digest.Builder key = cache.key(purpose).add(tree.version());
        key.add(program.length()).add(program.lastModified());
        for (Map.Entry<String, String> variable : new TreeMap<>(environment.variables()).entrySet()) {
            String name = variable.getKey();
            if (name.startsWith("GO")
                    || name.startsWith("CGO_")
                    || List.of("HOME", "PWD", "TMPDIR").contains(name)) {
                key.add(name).add(variable.getValue());
            }
        }
        for (Path file : List.of(environment.settingsFile(), tree.root().resolve("go.env"))) {
            key.add(Files.isRegularFile(file) ? Folders.read(file) : new byte[0]);
        }
        return key;
    }

    /** Runs {@code go list -e}, which sees the given files as if they were on the disk. */
    Reply list(List<String> arguments, Map<Path, byte[]> overlay) {
        var words = new ArrayList<>(List.of("list", "-e"));
        try (var scratch = new Scratch(cache)) {
            var files = new JsonObject();
            replacements.forEach((file, content) -> files.addProperty(file.toString(), content));
            for (Map.Entry<Path, byte[]> file : overlay.entrySet()) {
                Path content = scratch.write(files.size() + ".go", file.getValue());
                files.addProperty(file.getKey().toString(), content.toString());
            }
            if (!files.isEmpty()) {
                String text = "{\"Replace\": " + files + "}";
                words.add("-overlay=" + scratch.write("overlay.json", text.getBytes(UTF_8)));
            }
            words.addAll(arguments);
            return run(words);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write to the build cache " + cache.root(), e);
        }
    }

    /** Runs a command that prints one JSON object. */
    JsonObject ask(String... arguments) {
        return run(List.of(arguments)).objects().getFirst();
    }

    Reply run(List<String> arguments) {
        // The go command keeps an index of folders there. Its usual place may not be writable.
        Path index =
                cache.folder(new Digest.Builder("go index").add(tree.version()).build());
        Subprocess.Result result = new GoTool(tree, environment.with("GOCACHE", index.toString())).capture(arguments);
        String errors = result.errors().replaceAll("(?m)^go: ", "").strip();
        if (result.status() != 0) {
            throw new Refusal(errors.isEmpty() ? "the go command failed with status " + result.status() : errors);
        }
        var objects = new ArrayList<JsonObject>();
        if (!result.output().isBlank()) {
            new JsonStreamParser(result.output()).forEachRemaining(value -> objects.add(value.getAsJsonObject()));
        }
        return new Reply(
                objects,
                errors.lines().filter(line -> line.startsWith("warning: ")).toList());
    }
}
