package ugoc.driver.cgo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;

/**
 * Completes a cache key with the headers that C code includes. Which those are is known only after compiling, so the
 * cache remembers the list, and trusts it as long as no file in it has changed.
 */
final class HeaderCache {
    private static final String SUFFIX = ".includes";
    private static final String SEPARATOR = "\0";

    /** @param key covers the headers too */
    record Entry(Digest key, List<String> headers) {}

    private final Cache cache;
    private final List<Path> searched;
    private final Instant start = Instant.now();
    private final Map<String, String> digests = new HashMap<>();

    /** @param searched the folders that flags name for headers */
    HeaderCache(Cache cache, List<Path> searched) {
        this.cache = cache;
        this.searched = searched;
    }

    Optional<Entry> find(Digest inputs) {
        return cache.read(inputs, SUFFIX).flatMap(bytes -> {
            List<String> fields = Arrays.asList(new String(bytes, UTF_8).split(SEPARATOR));
            Entry entry = entry(inputs, fields.subList(1, fields.size()));
            return Optional.of(entry).filter(_ -> entry.key.hex().equals(fields.getFirst()));
        });
    }

    Entry remember(Digest inputs, Collection<String> headers) {
        Entry entry = entry(inputs, headers);
        cache.write(inputs, SUFFIX, (entry.key.hex() + SEPARATOR + String.join(SEPARATOR, headers)).getBytes(UTF_8));
        return entry;
    }

    private Entry entry(Digest inputs, Collection<String> headers) {
        Digest.Builder key = new Digest.Builder("with headers").add(inputs);
        for (String header : headers) {
            key.add(header).add(digests.computeIfAbsent(header, _ -> describe(header) + namesakes(Path.of(header))));
        }
        return new Entry(key.build(), List.copyOf(headers));
    }

    /** The files that the same {@code #include} could mean. A new one may hide the header. */
    private List<Path> namesakes(Path header) {
        return IntStream.range(0, header.getNameCount())
                .mapToObj(first -> header.subpath(first, header.getNameCount()))
                .flatMap(name -> searched.stream().map(folder -> folder.resolve(name)))
                .filter(Files::exists)
                .toList();
    }

    /** Clang may have read another version of a file that changes during the build, so no later build may match it. */
    private String describe(String header) {
        Path file = Path.of(header);
        try {
            String digest = Digest.of(Files.readAllBytes(file)).hex();
            Instant modified = Files.getLastModifiedTime(file).toInstant();
            return modified.isAfter(start) && !modified.isAfter(Instant.now()) ? digest + start : digest;
        } catch (IOException _) {
            return "missing at " + start;
        }
    }
}
