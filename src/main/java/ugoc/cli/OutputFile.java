package ugoc.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import ugoc.build.Program;
import ugoc.cache.AtomicFile;
import ugoc.explain.Page;
import ugoc.load.Environment;
import ugoc.load.Refusal;

/** A file that a command writes. It appears whole or not at all, and never in place of the user's own work. */
record OutputFile(Path path) {
    /** How executables, objects, archives, LLVM IR, LLVM's assembly and our pages begin. */
    private static final List<String> COMPILER_OUTPUT =
            List.of("\u007fELF", "!<arch>\n", "; ModuleID = ", "\t.file\t", "\t.text\n\t.file\t", Page.START);

    private static final int HEAD_BYTES = 64;

    /** The file that {@code -o} names, or the default one in the folder that it names. */
    static OutputFile choose(Arguments arguments, Environment environment, String defaultName) throws IOException {
        Path path = environment.folder().resolve(arguments.find(Flag.OUTPUT).orElse(defaultName));
        var file = new OutputFile(namesFolder(arguments, environment) ? path.resolve(defaultName) : path);
        file.checkReplaceable(environment.folder());
        return file;
    }

    static boolean namesFolder(Arguments arguments, Environment environment) {
        return arguments
                .find(Flag.OUTPUT)
                .filter(name -> name.endsWith("/")
                        || Files.isDirectory(environment.folder().resolve(name)))
                .isPresent();
    }

    private void checkReplaceable(Path workingFolder) throws IOException {
        String refusal = "build output \"" + (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path)
                + "\" already exists and is ";
        if (Files.isDirectory(path)) {
            throw new Refusal(refusal + "a directory");
        }
        if (Files.isRegularFile(path)) {
            try (InputStream content = Files.newInputStream(path)) {
                String head = new String(content.readNBytes(HEAD_BYTES), ISO_8859_1);
                if (!head.isEmpty() && COMPILER_OUTPUT.stream().noneMatch(head::startsWith)) {
                    throw new Refusal(refusal + "not an object file");
                }
            }
        }
    }

    void write(byte[] content) {
        write(file -> Files.write(file, content));
    }

    void link(Program program) throws IOException {
        if (program.isLinkedAt(path)) {
            // Tools such as make take the time as a sign that the build has run.
            Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
        } else {
            write(program::link);
        }
    }

    void write(AtomicFile.Maker maker) {
        try {
            if (path.startsWith("/dev")
                    ? !path.startsWith("/dev/shm")
                    : Files.exists(path) && !Files.isRegularFile(path)) {
                pour(maker);
            } else {
                Path folder = requireNonNull(path.getParent());
                if (!Files.isDirectory(folder)) {
                    Files.createDirectories(folder);
                }
                AtomicFile.replace(path, maker);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path, e);
        }
    }

    /** A device or a pipe, such as {@code /dev/null}, is written to and not replaced. */
    private void pour(AtomicFile.Maker maker) throws IOException {
        Path folder = Files.createTempDirectory("ugoc");
        try (OutputStream device = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
            maker.make(folder.resolve("output"));
            Files.copy(folder.resolve("output"), device);
        } finally {
            AtomicFile.deleteTree(folder);
        }
    }
}
