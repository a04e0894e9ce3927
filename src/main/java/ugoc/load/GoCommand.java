package ugoc.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ugoc.cache.Cache;
import ugoc.cache.Digest;

/**
 * Asks the go command where a dependency's package is. Choosing versions, downloading and checking {@code go.sum} are
 * its job; it compiles nothing here.
 */
final class GoCommand {
    private static final String SUFFIX = ".json";
    private static final List<String> SETTINGS = List.of("GOMODCACHE", "GOPATH", "GOWORK", "HOME");

    private final LoadOptions options;
    private final Cache cache;
    private final List<Path> moduleFiles;

    /** @param moduleFiles every file that has a say in the choice of versions, whether it exists or not */
    GoCommand(LoadOptions options, Cache cache, List<Path> moduleFiles) {
        this.options = options;
        this.cache = cache;
        this.moduleFiles = moduleFiles;
    }

    /** The tree of a go command. */
    static Optional<Path> root(Path go, Environment environment) {
        Subprocess.Result result = Subprocess.capture(
                environment.with("GOTOOLCHAIN", "local").command(List.of(go.toString(), "env", "GOROOT")));
        return result.status() == 0 ? Optional.of(Path.of(result.output().strip())) : Optional.empty();
    }

    Location locate(String importPath) {
        Optional<Location> known = cache.read(key(importPath), SUFFIX)
                .map(answer -> parse(importPath, new String(answer, UTF_8)))
                .filter(location -> Files.isDirectory(location.folder()));
        if (known.isPresent()) {
            return known.get();
        }
        String answer = ask(importPath);
        Location location = parse(importPath, answer);
        cache.write(key(importPath), SUFFIX, answer.getBytes(UTF_8));
        return location;
    }

    private Digest key(String importPath) {
        Digest.Builder key = cache.key("go list").add(importPath);
        for (Path file : moduleFiles) {
            key.add(file.toString()).add(Files.exists(file) ? Folders.read(file) : new byte[0]);
        }
        SETTINGS.forEach(name -> key.add(options.environment().goSetting(name).orElse("")));
        return key.build();
    }

    private String ask(String importPath) {
        Path go = Optional.of(options.goTree().root().resolve("bin/go"))
                .filter(Files::isExecutable)
                .or(() -> options.environment().findProgram("go"))
                .orElseThrow(() -> new Refusal("finding the module of " + importPath
                        + " needs the go command; install it, or put the dependencies in a vendor folder"));
        String mode = options.moduleMode().isEmpty() ? "readonly" : options.moduleMode();
        Environment environment = options.environment()
                .with("GOFLAGS", "-mod=" + mode + " -modcacherw=" + options.writableModules())
                .with("GOTOOLCHAIN", "local")
                // Each go command knows its own tree, and ours may be only a part of one.
                .with("GOROOT", "");
        Subprocess.Result result = Subprocess.capture(environment.command(
                List.of(go.toString(), "list", "-e", "-find", "-json=Dir,Module,Error", "--", importPath)));
        if (result.status() != 0) {
            throw new Refusal(result.errors().strip());
        }
        return result.output();
    }

    private static Location parse(String importPath, String answer) {
        JsonObject found = JsonParser.parseString(answer).getAsJsonObject();
        // An error beside a folder is about the package's files, which are ours to judge.
        if (!found.has("Dir") || !found.has("Module")) {
            throw new Refusal(
                    found.has("Error")
                            ? text(found.getAsJsonObject("Error"), "Err")
                            : "cannot find package " + importPath);
        }
        JsonObject module = found.getAsJsonObject("Module");
        JsonObject content = module.has("Replace") ? module.getAsJsonObject("Replace") : module;
        List<String> replacement = Stream.of(text(content, "Path"), text(content, "Version"))
                .filter(word -> content != module && !word.isEmpty())
                .toList();
        var supplier = new GoModule(
                text(module, "Path"),
                text(module, "Version"),
                Path.of(text(content, "Dir")),
                text(module, "GoVersion"),
                replacement,
                text(content, "Sum"));
        return new Location(importPath, Path.of(text(found, "Dir")), supplier, false);
    }

    private static String text(JsonObject object, String name) {
        return object.has(name) ? object.get(name).getAsString() : "";
    }
}
