package ugoc.driver.gotest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.load.Environment;

/**
 * The output of one test executable's earlier runs that passed, by the rules of {@code go test}.
 *
 * <p>Package testing logs each variable and file that a run looks at. The latest log is stored under the executable and
 * its arguments, and the output under those and the state of all that the log names.
 */
public final class TestResults {
    public static final String SUFFIX = ".tested";

    private static final String LOG_START = "# test log\n";

    /** A file younger than this could change again without its time changing. */
    private static final Duration SETTLING_TIME = Duration.ofSeconds(2);

    private static final Set<String> CACHEABLE_FLAGS =
            Set.of("benchtime cpu failfast fullpath list parallel run short skip timeout v".split(" "));

    private final Cache cache;
    private final Digest run;
    private final Environment environment;
    private final Path root;

    /**
     * @param words all else that decides what the executable does
     * @param environment in which it runs
     * @param root of its module. As with the go command, files outside that are not watched
     */
    public TestResults(Cache cache, Path executable, List<String> words, Environment environment, Path root)
            throws IOException {
        this.cache = cache;
        this.environment = environment;
        this.root = root;
        this.run = cache.key("test")
                .add(Files.readAllBytes(executable))
                .add(words)
                .add(environment.folder().toString())
                .build();
    }

    /** Any other argument, such as {@code -test.count=1}, makes the tests run. */
    public static boolean allow(List<String> arguments) {
        return arguments.stream()
                .allMatch(word -> word.startsWith("-test.")
                        && word.contains("=")
                        && CACHEABLE_FLAGS.contains(word.substring("-test.".length(), word.indexOf('='))));
    }

    public Optional<byte[]> find() {
        return cache.read(run, SUFFIX).flatMap(this::keyFor).flatMap(key -> cache.read(key, SUFFIX));
    }

    /** Stores nothing if the log is missing or unfinished, as when {@code TestMain} runs no tests. */
    public void store(Path logFile, byte[] output) throws IOException {
        byte[] log = Files.exists(logFile) ? Files.readAllBytes(logFile) : new byte[0];
        keyFor(log).ifPresent(key -> {
            cache.write(key, SUFFIX, output);
            cache.write(run, SUFFIX, log);
        });
    }

    private Optional<Digest> keyFor(byte[] log) {
        String text = new String(log, UTF_8);
        // A name that is no UTF-8 cannot be looked up from here.
        if (!text.startsWith(LOG_START) || !text.endsWith("\n") || text.contains("\uFFFD")) {
            return Optional.empty();
        }
        // The runtime reads GODEBUG without logging it.
        List<String> lines = List.of(("getenv GODEBUG\n" + text.substring(LOG_START.length())).split("\n"));
        Digest.Builder key = cache.key("test inputs").add(run).add(lines);
        Path folder = environment.folder();
        try {
            for (String line : lines) {
                String name = line.substring(line.indexOf(' ') + 1);
                if (line.startsWith("getenv ")) {
                    key.add(Stream.ofNullable(environment.variables().get(name)).toList());
                } else if (line.startsWith("chdir ")) {
                    folder = Path.of(name);
                    addStatus(folder, key);
                } else if (!line.startsWith("stat ") && !line.startsWith("open ")) {
                    return Optional.empty();
                } else if (isWatched(folder.resolve(name))) {
                    addStatus(folder.resolve(name), key);
                    if (line.startsWith("open ") && !addContent(folder.resolve(name), key)) {
                        return Optional.empty();
                    }
                }
            }
            return Optional.of(key.build());
        } catch (IOException | InvalidPathException _) {
            return Optional.empty();
        }
    }

    /** The module may have been reached through a link, and the file without. */
    private boolean isWatched(Path file) throws IOException {
        return file.normalize().startsWith(root)
                || file.normalize().startsWith(root.toRealPath())
                || (Files.exists(file) && file.toRealPath().startsWith(root.toRealPath()));
    }

    /** A folder's entries stand for its content, and a file's size and time for its. False if they cannot yet. */
    private static boolean addContent(Path file, Digest.Builder key) throws IOException {
        if (Files.isDirectory(file)) {
            try (Stream<Path> entries = Files.list(file)) {
                entries.sorted().forEach(entry -> addStatus(entry, key.add(entry.toString())));
            }
        }
        return !Files.isRegularFile(file)
                || Files.getLastModifiedTime(file)
                        .toInstant()
                        .isBefore(Instant.now().minus(SETTLING_TIME));
    }

    private static void addStatus(Path file, Digest.Builder key) {
        key.add(status(file)).add(status(file, LinkOption.NOFOLLOW_LINKS));
    }

    private static String status(Path file, LinkOption... options) {
        try {
            return new TreeMap<>(Files.readAttributes(file, "unix:size,mode,lastModifiedTime", options)).toString();
        } catch (IOException e) {
            return e.getClass().getName();
        }
    }
}
