package ugoc.driver.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;

/** Changes files so that an interruption leaves the old content, and no litter. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Makes a file, or a folder, at a path where nothing is yet. It must be quick, because a signal waits for it. */
    public interface Maker {
        void make(Path temporary) throws IOException;
    }

    public static void write(Path file, byte[] content) throws IOException {
        replace(file, temporary -> Files.write(temporary, content));
    }

    /** The file may be run by all whom the umask allows. */
    public static void writeExecutable(Path file, byte[] content) throws IOException {
        var everything = PosixFilePermissions.asFileAttribute(EnumSet.allOf(PosixFilePermission.class));
        replace(file, temporary -> Files.write(Files.createFile(temporary, everything), content));
    }

    /** Has the new content made beside {@code file}, then moves it there in one step. */
    public static void replace(Path file, Maker maker) throws IOException {
        // The name keeps the start of the file's own, so that the cache knows what a killed process left behind.
        String start = String.valueOf(file.getFileName()).replaceAll("\\W", "_");
        Path temporary =
                file.resolveSibling(start.substring(0, Math.min(start.length(), 64)) + "." + uniqueWord() + ".tmp");
        var finished = new CompletableFuture<Boolean>();
        var onSignal = new OnSignal(finished::join);
        try {
            maker.make(temporary);
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            deleteTree(temporary);
            finished.complete(true);
            onSignal.close();
        }
    }

    /** Random, since processes in different containers may share a folder and have the same id. */
    static String uniqueWord() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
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
