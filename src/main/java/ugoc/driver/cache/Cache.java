package ugoc.driver.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;

/**
 * Files named by the digest of their inputs. Any number of threads and processes may share one cache without locks: an
 * entry appears whole or not at all, and ends in a checksum, so that a damaged one counts as absent.
 */
public final class Cache {
    static final String FOLDER = ".folder";

    private static final Pattern OWN_NAME = Pattern.compile("[0-9a-f]{64}\\..*");
    private static final Duration DAY = Duration.ofDays(1);
    private static final Duration LIFETIME = Duration.ofDays(30);
    private static final int SHELVES = 256;

    private final Path root;
    private final String identity;
    private final List<Path> searched;
    private final RecentEntries recent;
    private final Optional<CacheProgram> program;

    /** @param identity names the compiler, whose entries no other version of it will find */
    public Cache(Path root, String identity) {
        this(root, identity, new RecentEntries(), Optional.empty());
    }

    public Cache(Path root, String identity, RecentEntries recent, Optional<CacheProgram> program) {
        this(root, identity, List.of(root), recent, program);
    }

    private Cache(
            Path root, String identity, List<Path> searched, RecentEntries recent, Optional<CacheProgram> program) {
        this.program = program;
        this.recent = recent;
        this.root = root;
        this.identity = identity;
        this.searched = searched;
    }

    /** A cache that also finds the entries of another, which it never changes. */
    public Cache backedBy(Path otherRoot) {
        return new Cache(root, identity, List.of(root, otherRoot), recent, program);
    }

    public Path root() {
        return root;
    }

    /** Starts a key, to which the caller adds every input. */
    public Digest.Builder key(String purpose) {
        return new Digest.Builder(purpose).add(identity);
    }

    Path path(Digest key, String suffix) {
        return root.resolve(name(key, suffix));
    }

    private static String name(Digest key, String suffix) {
        return key.hex().substring(0, 2) + "/" + key.hex() + suffix;
    }

    /** The caller must not change the bytes. */
    public Optional<byte[]> read(Digest key, String suffix) {
        for (Path folder : searched) {
            Optional<byte[]> content = recent.read(folder.resolve(name(key, suffix)), Cache::readIfSound);
            if (content.isPresent()) {
                markUsed(path(key, suffix));
                return content;
            }
        }
        return Optional.empty();
    }

    /** As {@link #read}, for an entry that another machine may have made. */
    public Optional<byte[]> readShared(Digest key, String suffix) {
        return read(key, suffix).or(() -> {
            Optional<byte[]> content = program.flatMap(helper -> helper.get(key.hex() + suffix));
            content.ifPresent(bytes -> write(key, suffix, bytes));
            return content;
        });
    }

    /** As {@link #write}, for an entry that is of use on other machines. */
    public void writeShared(Digest key, String suffix, byte[] content) {
        write(key, suffix, content);
        program.ifPresent(helper -> helper.put(key.hex() + suffix, content));
    }

    private static Optional<byte[]> readIfSound(Path file) {
        try {
            byte[] entry = Files.readAllBytes(file);
            int length = entry.length - Integer.BYTES;
            return length >= 0 && ByteBuffer.wrap(entry).getInt(length) == checksum(file, entry, length)
                    ? Optional.of(Arrays.copyOf(entry, length))
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    public void write(Digest key, String suffix, byte[] content) {
        Path file = path(key, suffix);
        byte[] entry = ByteBuffer.allocate(content.length + Integer.BYTES)
                .put(content)
                .putInt(checksum(file, content, content.length))
                .array();
        try {
            createPrivately(requireNonNull(file.getParent()));
            AtomicFile.write(file, entry);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write to the build cache " + root, e);
        }
    }

    /**
     * Gives an entry's file a second name, which is much cheaper than a copy. The checksum follows the content there too.
     *
     * @return false if the entry is not this content, or the file system has no hard links
     */
    public boolean addName(Digest key, String suffix, byte[] content, Path name) {
        Path file = path(key, suffix);
        if (!Arrays.equals(recent.read(file, Cache::readIfSound).orElse(null), content)) {
            return false;
        }
        try {
            Files.createLink(name, file);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** A folder for files whose names matter, such as an executable. The caller must verify what it finds there. */
    public Path folder(Digest key) {
        Path folder = path(key, FOLDER);
        try {
            createPrivately(folder);
            markUsed(folder);
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write to the build cache " + root, e);
        }
    }

    /** Once a day, removes the entries that have long gone unused. */
    public void trim() {
        var mark = Digest.of(new byte[0]);
        Instant now = Instant.now();
        if (path(mark, ".trimmed").toFile().lastModified() < now.minus(DAY).toEpochMilli()) {
            write(mark, ".trimmed", new byte[0]);
            removeUnusedSince(now.minus(LIFETIME), "");
        }
    }

    /** Removes every entry, and nothing else that the folder may hold. */
    public void clear() {
        clear("");
    }

    /** Removes the entries of one kind. */
    public void clear(String suffix) {
        removeUnusedSince(Instant.MAX, suffix);
    }

    private void removeUnusedSince(Instant cutoff, String suffix) {
        for (int shelf = 0; shelf < SHELVES; shelf++) {
            File[] entries = root.resolve(HexFormat.of().toHexDigits((byte) shelf))
                    .toFile()
                    .listFiles();
            for (File entry : entries == null ? new File[0] : entries) {
                if (OWN_NAME.matcher(entry.getName()).matches()
                        && entry.getName().endsWith(suffix)
                        && Instant.ofEpochMilli(entry.lastModified()).isBefore(cutoff)) {
                    AtomicFile.deleteTree(entry.toPath());
                }
            }
        }
    }

    /** The name is part of the sum, so that an entry copied over another is damage too. */
    private static int checksum(Path file, byte[] content, int length) {
        var sum = new CRC32C();
        sum.update(String.valueOf(file.getFileName()).getBytes(UTF_8));
        sum.update(content, 0, length);
        return (int) sum.getValue();
    }

    private static void markUsed(Path entry) {
        File file = entry.toFile();
        long now = System.currentTimeMillis();
        if (file.lastModified() < now - DAY.toMillis()) {
            // This fails in a read-only cache, which nobody trims either.
            var _ = file.setLastModified(now);
        }
    }

    private static void createPrivately(Path folder) throws IOException {
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
}
