package ugoc.front.source;

import java.util.Map;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Lays files end to end on one number line, so that a single {@code int} names a file and a byte in it.
 *
 * <p>Safe for use by many threads. The numbers depend on the order in which files arrive, so they must not reach the
 * compiler's output, and they order only the bytes of one file.
 */
public final class FileSet {
    public static final int NO_POSITION = 0;

    private final AtomicInteger nextBase = new AtomicInteger(NO_POSITION + 1);
    private final ConcurrentNavigableMap<Integer, SourceFile> filesByBase = new ConcurrentSkipListMap<>();

    /** Adds a file under the name that messages should show. The caller must not change {@code bytes} afterwards. */
    public SourceFile add(String name, byte[] bytes) {
        // The extra position is the end of the file.
        int base = nextBase.getAndAccumulate(bytes.length + 1, Math::addExact);
        var file = new SourceFile(name, base, bytes);
        filesByBase.put(base, file);
        return file;
    }

    /** The file that holds a position, or null for {@link #NO_POSITION}. */
    public @Nullable SourceFile file(int position) {
        Map.Entry<Integer, SourceFile> entry = filesByBase.floorEntry(position);
        return entry == null ? null : entry.getValue();
    }

    /** Where a position is, with line directives applied. */
    public Position position(int position) {
        SourceFile file = file(position);
        return file == null ? Position.UNKNOWN : file.position(position);
    }
}
