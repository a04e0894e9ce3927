package ugoc.driver.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder for a tool's files. It is in the cache, so that what a killed build leaves there is trimmed in time. */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final OnSignal onSignal;

    public Scratch(Cache cache) {
        Digest key = cache.key("scratch").add(AtomicFile.uniqueWord()).build();
        onSignal = new OnSignal(() -> AtomicFile.deleteTree(cache.path(key, Cache.FOLDER)));
        folder = cache.folder(key);
    }

    public Path path(String name) {
        return folder.resolve(name);
    }

    public Path write(String name, byte[] content) throws IOException {
        return Files.write(path(name), content);
    }

    @Override
    public void close() {
        AtomicFile.deleteTree(folder);
        onSignal.close();
    }
}
