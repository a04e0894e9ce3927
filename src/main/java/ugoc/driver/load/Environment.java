package ugoc.driver.load;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The working folder and the variables that a command runs with, and the process that runs its programs. */
public record Environment(Path folder, Map<String, String> variables, Host host) {
    public Environment(Path folder, Map<String, String> variables) {
        this(folder, variables, Host.THIS_PROCESS);
    }

    public Environment withOnly(Map<String, String> others) {
        return new Environment(folder, others, host);
    }

    public Environment in(Path otherFolder) {
        return new Environment(folder.resolve(otherFolder).normalize(), variables, host);
    }

    public Environment with(String name, String value) {
        return with(Map.of(name, value));
    }

    public Environment with(Map<String, String> changes) {
        var changed = new HashMap<>(variables);
        changed.putAll(changes);
        return withOnly(changed);
    }

    /** A variable's value. As for the go command, an empty one counts as unset. */
    public Optional<String> find(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }

    /** A variable's value, or else the one that {@code go env -w} has stored, or else that of the tree's defaults. */
    public Optional<String> goSetting(String name) {
        return userSetting(name)
                .or(() -> GoTree.findInUsualPlaces(this)
                        .flatMap(tree -> stored(name, tree.root().resolve("go.env"))))
                .filter(value -> !value.isEmpty());
    }

    Optional<String> userSetting(String name) {
        return find(name).or(() -> stored(name, settingsFile()));
    }

    /** Where {@code go env -w} writes. */
    Path settingsFile() {
        Path configuration = find("XDG_CONFIG_HOME").map(Path::of).orElse(home().resolve(".config"));
        return find("GOENV")
                .map(file -> folder.resolve(file.equals("off") ? "/dev/null" : file))
                .orElse(configuration.resolve("go/env"));
    }

    /**
     * Keeps the go command from the helper that {@code GOCACHEPROG} names, whose faults must cost a build only time. An
     * empty variable would bring back what {@code go env -w} has stored, so the other stored settings become variables.
     */
    public Environment withoutCacheProgram() {
        if (userSetting("GOCACHEPROG").isEmpty()) {
            return this;
        }
        var changed = new HashMap<>(variables);
        storedIn(settingsFile())
                .forEach((name, value) -> changed.put(name, find(name).orElse(value)));
        changed.remove("GOCACHEPROG");
        changed.put("GOENV", "off");
        return withOnly(changed);
    }

    private static Optional<String> stored(String name, Path file) {
        return Optional.ofNullable(storedIn(file).get(name));
    }

    private static Map<String, String> storedIn(Path file) {
        var settings = new HashMap<String, String>();
        for (String line : Files.isRegularFile(file) ? Folders.readText(file).split("\n", -1) : new String[0]) {
            String[] sides = line.split("=", 2);
            if (sides.length == 2 && Character.isUpperCase(line.charAt(0))) {
                settings.put(sides[0], sides[1].stripTrailing());
            }
        }
        return settings;
    }

    public Optional<Path> findProgram(String name) {
        return programs(name).findFirst();
    }

    Stream<Path> programs(String name) {
        return Arrays.stream(find("PATH").orElse("").split(":"))
                .filter(entry -> entry.startsWith("/"))
                .map(entry -> Path.of(entry, name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file));
    }

    public Path home() {
        return Path.of(find("HOME").orElse(System.getProperty("user.home")));
    }

    /** Where ugoc unpacks clang and installs what is missing. */
    public Path toolsFolder() {
        return userCache().resolve("tools");
    }

    /** Where the servers listen. */
    public Path serversFolder() {
        return userCache().resolve("servers");
    }

    public Path cacheFolder() {
        return find("UGOC_CACHE").map(folder::resolve).orElse(userCache().resolve("build"));
    }

    /** The go command's build cache. */
    public Path goCacheFolder() {
        return goSetting("GOCACHE")
                .filter(name -> name.startsWith("/"))
                .map(Path::of)
                .orElse(caches().resolve("go-build"));
    }

    private Path userCache() {
        return caches().resolve("ugoc");
    }

    private Path caches() {
        return find("XDG_CACHE_HOME").map(folder::resolve).orElse(home().resolve(".cache"));
    }

    /** A child of this very process, whatever the host. */
    public ProcessBuilder command(List<String> words) {
        var builder = new ProcessBuilder(words).directory(folder.toFile());
        // Variables that keep their value are left alone, since Java may not have decoded them faithfully.
        Map<String, String> inherited = builder.environment();
        inherited.keySet().removeIf(name -> !variables.containsKey(name));
        variables.forEach((name, value) -> {
            if (!value.equals(inherited.get(name))) {
                inherited.put(name, value);
            }
        });
        return builder;
    }
}
