package ugoc.driver.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Keeps in memory what was last read from a {@link Cache}, since each link needs the same library again. An entry counts
 * only while its file is the same, so to empty the folder still empties the cache. Nobody may change the bytes.
 */
public final class RecentEntries {
    private static final long MOST_BYTES =
            Math.min(512 << 20, Runtime.getRuntime().maxMemory() / 8);

    /** Reads the content of an entry, if it is sound. */
    interface Reader {
        Optional<byte[]> read(Path file);
    }

    private record Entry(List<Object> version, byte[] content) {}

    private final LinkedHashMap<Path, Entry> entries = new LinkedHashMap<>(1024, 0.75f, true);
    private long size;

    Optional<byte[]> read(Path file, Reader reader) {
        List<Object> version;
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            version = List.of(attributes.fileKey(), attributes.size(), attributes.lastModifiedTime());
        } catch (IOException _) {
            return Optional.empty();
        }
        return find(file, version).or(() -> {
            Optional<byte[]> content = reader.read(file);
            content.ifPresent(bytes -> add(file, new Entry(version, bytes)));
            return content;
        });
    }

    private synchronized Optional<byte[]> find(Path file, List<Object> version) {
        return Optional.ofNullable(entries.get(file))
                .filter(entry -> entry.version().equals(version))
                .map(Entry::content);
    }

    private synchronized void add(Path file, Entry entry) {
        Entry replaced = entries.put(file, entry);
        size += entry.content().length - (replaced == null ? 0 : replaced.content().length);
        while (size > MOST_BYTES) {
            size -= entries.pollFirstEntry().getValue().content().length;
        }
    }

    public synchronized void clear() {
        entries.clear();
        size = 0;
    }
}
