package ugoc.driver.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * Where the server for this process listens. A server may stand in for a process only if it has the same code, and would
 * see, be allowed and be charged with the same things.
 *
 * @param description all of that, as the server must repeat it
 */
record Place(Path folder, String description) {
    /** Those that the launcher sets for all commands alike. */
    static final List<String> PROPERTIES =
            List.of("ugoc.identity", "ugoc.support", "ugoc.goroot", "org.bytedeco.javacpp.cachedir");

    /** All that the server inherits. Java and the dynamic linker read them. */
    static final List<String> VARIABLES =
            List.of("LC_ALL", "TZ", "LD_LIBRARY_PATH", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final List<String> STATUS =
            List.of("Umask:", "Uid:", "Gid:", "Groups:", "CapEff:", "NoNewPrivs:", "Seccomp", "Cpus_allowed:");

    private static final int OWNER_ONLY = 0b0100_000_111_000_000;

    /** Makes the folder, and fails if it is not this user's alone. */
    static Place in(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        if (!Files.getAttribute(folder, "unix:mode", LinkOption.NOFOLLOW_LINKS).equals(OWNER_ONLY)
                || !Files.getAttribute(folder, "unix:uid")
                        .equals(Files.getAttribute(Path.of("/proc/self"), "unix:uid"))) {
            throw new IOException(folder + " is not private");
        }
        return new Place(folder, describeThisProcess());
    }

    private static String describeThisProcess() throws IOException {
        var text = new StringBuilder(System.getProperty("java.home")).append(identify(code()));
        for (String name : PROPERTIES) {
            text.append('\n').append(System.getProperty(name));
        }
        for (String name : VARIABLES) {
            text.append('\n').append(System.getenv(name));
        }
        for (String line : read("/proc/self/status").split("\n", -1)) {
            for (String start : STATUS) {
                text.append(line.startsWith(start) ? line : "");
            }
        }
        return text.append(read("/proc/self/limits"))
                .append(read("/proc/self/cgroup"))
                .append(read("/proc/sys/kernel/random/boot_id"))
                .append(Files.readSymbolicLink(Path.of("/proc/self/ns/mnt")))
                .append(Files.readAttributes(Path.of("/"), BasicFileAttributes.class)
                        .fileKey())
                .toString();
    }

    /** The jar. */
    static Path code() {
        return Path.of(System.getProperty("java.class.path"));
    }

    /** Tells a file from another that has taken its place. */
    static String identify(Path file) throws IOException {
        var attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return file + " " + attributes.fileKey() + attributes.lastModifiedTime().toMillis();
    }

    private static String read(String file) throws IOException {
        try (var in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }

    Path socket() {
        var sum = new CRC32C();
        sum.update(description.getBytes(UTF_8));
        return folder.resolve(Long.toHexString(sum.getValue()));
    }

    static Connection connect(Path socket) throws IOException {
        return new Connection(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
    }
}
