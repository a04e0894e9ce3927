package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import ugoc.driver.cache.Digest;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;

/**
 * An input file, as it was when the build first looked at it.
 *
 * @param generated the content of a file that exists only in memory
 */
public record Source(Path path, Digest digest, byte @Nullable [] generated) {
    static Source of(Path path) {
        return new Source(path, Digest.of(Folders.read(path)), null);
    }

    public static Source generate(Path path, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return new Source(path, Digest.of(bytes), bytes);
    }

    public String name() {
        return Folders.name(path);
    }

    /** The content. It must still match the digest, or the cache would file new code under the old key. */
    public byte[] read() {
        if (generated != null) {
            return generated;
        }
        byte[] bytes = Folders.read(path);
        if (!Digest.of(bytes).equals(digest)) {
            throw new Refusal(path + " changed during the build");
        }
        return bytes;
    }

    public SourceFile addTo(FileSet files) {
        return files.add(path.toString(), read());
    }
}
