package ugoc.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Changes files so that an interruption leaves the old content, and no litter. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Makes a file, or a folder, at a path where nothing is yet. */
    public interface Maker {
        void make(Path temporary) throws IOException;
    }

    /** Has the new content made beside {@code file}, then moves it there in one step. */
    public static void replace(Path file, Maker maker) throws IOException {
        // The name keeps the start of the file's own, so that the cache knows what a killed process left behind.
        String name = String.valueOf(file.getFileName());
        String unique =
                ProcessHandle.current().pid() + "-" + Thread.currentThread().threadId() + "-" + System.nanoTime();
        Path temporary = file.resolveSibling(name.substring(0, Math.min(name.length(), 64)) + "." + unique + ".tmp");
        var onSignal = new Thread(() -> deleteTree(temporary));
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            maker.make(temporary);
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            deleteTree(temporary);
            Runtime.getRuntime().removeShutdownHook(onSignal);
        }
    }

    /** Deletes a file, or a folder with its content, as far as possible. Follows no link. */
    public static void deleteTree(Path path) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            for (String child : Objects.requireNonNullElse(path.toFile().list(), new String[0])) {
                deleteTree(path.resolve(child));
            }
        }
        var _ = path.toFile().delete();
    }
}
