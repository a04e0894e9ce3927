package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ugoc.driver.load.CFiles;
import ugoc.platform.target.Architecture;

/** How qemu runs an executable for another architecture. */
public final class Emulator {
    /** The name of the dynamic loader, if there is one, follows the file's headers. */
    private static final int HEADER_BYTES = 1024;

    private Emulator() {}

    /** A program that uses the C library must be shown where that is. Others are not, as it changes what "/" means. */
    public static List<String> options(Path executable, Architecture architecture) {
        try (InputStream file = Files.newInputStream(executable)) {
            boolean isDynamic = new String(file.readNBytes(HEADER_BYTES), ISO_8859_1).contains("/ld-linux");
            return isDynamic ? List.of("-L", CFiles.libraryPrefix(architecture).toString()) : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + executable, e);
        }
    }
}
