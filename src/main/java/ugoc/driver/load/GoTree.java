package ugoc.driver.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An installed Go tree, whose {@code src} holds the standard library.
 *
 * @param version such as "go1.26.3"
 */
public record GoTree(Path root, String version) {
    /** The overlay and the runtime depend on the library's internals, which change with each minor version. */
    public static final int MINOR_VERSION = 26;

    private static final String PREBUILT = "pkg/ugoc";
    private static final Pattern SUPPORTED = Pattern.compile("go1\\." + MINOR_VERSION + "(\\D\\S*)?");

    /** The first tree of the right version among those that the environment names and the usual places. */
    public static GoTree find(Environment environment) {
        return findInUsualPlaces(environment)
                // A version manager's `go` is a script, which alone knows where its tree is.
                .or(() -> otherGo(environment)
                        .flatMap(go -> GoCommand.root(go, environment))
                        .flatMap(GoTree::at))
                .orElseThrow(() -> new Refusal("no Go 1." + MINOR_VERSION + " tree found: install Go 1." + MINOR_VERSION
                        + " from https://go.dev/dl and set GOROOT to its folder"));
    }

    static Optional<GoTree> findInUsualPlaces(Environment environment) {
        var places = new ArrayList<Path>();
        environment.find("GOROOT").map(Path::of).ifPresent(places::add);
        // The launcher names the tree that is installed with ugoc, or else the one that it last found.
        Optional<Path> ofLauncher = Optional.ofNullable(System.getProperty("ugoc.goroot"))
                .filter(root -> !root.isEmpty())
                .map(Path::of);
        ofLauncher.filter(root -> Files.isDirectory(root.resolve(PREBUILT))).ifPresent(places::add);
        Optional<Path> command = otherGo(environment);
        command.ifPresent(go -> places.add(realPath(go).resolve("../..").normalize()));
        ofLauncher.ifPresent(places::add);
        places.add(environment.toolsFolder().resolve("go/go"));
        places.add(Path.of("/usr/local/go"));
        places.add(Path.of("/usr/lib/go-1." + MINOR_VERSION));
        places.add(Path.of("/usr/lib/golang"));
        Path downloads = environment.home().resolve("sdk");
        if (Files.isReadable(downloads)) {
            Folders.list(downloads).reversed().forEach(name -> places.add(downloads.resolve(name)));
        }
        return places.stream().flatMap(place -> at(place).stream()).findFirst();
    }

    /** The first {@code go} on {@code PATH} that is not a link to ugoc. */
    private static Optional<Path> otherGo(Environment environment) {
        return environment
                .programs("go")
                .filter(go -> !realPath(go).endsWith("ugoc"))
                .findFirst();
    }

    private static Optional<GoTree> at(Path root) {
        Path versionFile = root.resolve("VERSION");
        if (!Files.isRegularFile(versionFile) || !Files.isDirectory(root.resolve("src/fmt"))) {
            return Optional.empty();
        }
        String version = Folders.readText(versionFile).split("\\s", 2)[0];
        return SUPPORTED.matcher(version).matches()
                ? Optional.of(new GoTree(realPath(root), version))
                : Optional.empty();
    }

    private static Path realPath(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + path, e);
        }
    }

    /** A build cache with the compiled library, which the tree in ugoc's own archive has. */
    public Optional<Path> prebuilt() {
        return Optional.of(root.resolve(PREBUILT)).filter(Files::isDirectory);
    }

    /** Whether the tree is whole. That in ugoc's own archive lacks the library's tests. */
    public boolean isWhole() {
        return prebuilt().isEmpty() || Files.exists(sources().resolve("fmt/fmt_test.go"));
    }

    public Path goCommand() {
        return root.resolve("bin/go");
    }

    public Path sources() {
        return root.resolve("src");
    }
}
