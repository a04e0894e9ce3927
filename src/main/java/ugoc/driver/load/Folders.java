package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The few file operations that loading needs. */
final class Folders {
    private Folders() {}

    static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** The names in a folder, sorted; none if it is no folder. */
    static List<String> list(Path folder) {
        String[] names = folder.toFile().list();
        if (names == null) {
            if (Files.isDirectory(folder)) {
                throw new UncheckedIOException("cannot read " + folder, new AccessDeniedException(folder.toString()));
            }
            return List.of();
        }
        Arrays.sort(names);
        return Arrays.asList(names);
    }

    /** Whether the go command passes over a file or folder of this name. */
    static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("_");
    }

    static boolean hasGoFiles(Path folder) {
        return list(folder).stream().anyMatch(name -> name.endsWith(".go"));
    }

    /** The nearest file of this name, in a folder or above it. */
    static Optional<Path> findUpwards(Path start, String name) {
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(name))) {
                return Optional.of(folder.resolve(name));
            }
        }
        return Optional.empty();
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + file, e);
        }
    }

    static String readText(Path file) {
        return new String(read(file), UTF_8);
    }
}
