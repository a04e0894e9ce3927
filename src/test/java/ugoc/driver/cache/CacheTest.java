package ugoc.driver.cache;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheTest {
    private static final byte[] CONTENT = {1, 2, 3};

    @TempDir
    Path folder;

    @Test
    void anotherVersionFindsNothing() {
        var cache = new Cache(folder, "one");
        var other = new Cache(folder, "two");
        cache.write(cache.key("k").build(), ".o", CONTENT);
        assertArrayEquals(CONTENT, cache.read(cache.key("k").build(), ".o").orElseThrow());
        assertTrue(other.read(other.key("k").build(), ".o").isEmpty());
    }

    @Test
    void valuesOfAKeyDoNotRunTogether() {
        assertNotEquals(
                new Digest.Builder("k").add("ab").add("c").build(),
                new Digest.Builder("k").add("a").add("bc").build());
    }

    @Test
    void entryCopiedOverAnotherIsAbsent() throws IOException {
        var cache = new Cache(folder, "");
        Digest key = cache.key("k").build();
        cache.write(key, ".o", CONTENT);
        Files.copy(cache.path(key, ".o"), cache.path(key, ".bc"));
        assertTrue(cache.read(key, ".bc").isEmpty());
    }

    @Test
    void secondNameOutlivesItsEntry() throws IOException {
        var cache = new Cache(folder, "");
        Digest key = cache.key("k").build();
        Path name = folder.resolve("name");
        cache.write(key, ".o", CONTENT);
        assertTrue(cache.addName(key, ".o", CONTENT, name));
        cache.write(key, ".o", new byte[] {4, 5, 6});
        cache.clear();
        assertArrayEquals(CONTENT, Arrays.copyOf(Files.readAllBytes(name), CONTENT.length));
    }

    @Test
    void absentOtherOrDamagedEntryGetsNoSecondName() throws IOException {
        var cache = new Cache(folder, "");
        Digest key = cache.key("k").build();
        Path name = folder.resolve("name");
        assertFalse(cache.addName(key, ".o", CONTENT, name));
        cache.write(key, ".o", new byte[] {4, 5, 6});
        assertFalse(cache.addName(key, ".o", CONTENT, name));
        Files.write(cache.path(key, ".o"), CONTENT);
        assertFalse(cache.addName(key, ".o", CONTENT, name));
        assertFalse(Files.exists(name));
    }

    @Test
    void trimmingKeepsWhatIsInUse() throws IOException {
        var cache = new Cache(folder, "");
        Digest key = cache.key("k").build();
        for (String suffix : List.of(".used", ".unused")) {
            cache.write(key, suffix, CONTENT);
            Files.setLastModifiedTime(cache.path(key, suffix), FileTime.fromMillis(0));
        }
        cache.read(key, ".used");
        cache.trim();
        assertTrue(cache.read(key, ".used").isPresent());
        assertTrue(cache.read(key, ".unused").isEmpty());
    }

    @Test
    void clearingSparesOtherFiles() throws IOException {
        var cache = new Cache(folder, "");
        Digest key = cache.key("k").build();
        cache.write(key, ".o", CONTENT);
        Path other = Files.writeString(cache.path(key, ".o").resolveSibling("notes.txt"), "mine");
        cache.clear();
        assertTrue(cache.read(key, ".o").isEmpty());
        assertTrue(Files.exists(other));
    }

    @Test
    void backingCacheIsReadAndNeverChanged() {
        var shared = new Cache(folder.resolve("shared"), "");
        Cache cache = new Cache(folder.resolve("own"), "").backedBy(shared.root());
        Digest key = cache.key("k").build();
        shared.write(key, ".o", CONTENT);
        cache.write(key, ".bc", CONTENT);
        cache.clear();
        assertArrayEquals(CONTENT, cache.read(key, ".o").orElseThrow());
        assertTrue(cache.read(key, ".bc").isEmpty());
    }
}
