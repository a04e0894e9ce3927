package ugoc.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import ugoc.driver.builder.Program;
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.inspect.explain.Page;
import ugoc.platform.target.Architecture;

/** A file that a command writes. It appears whole or not at all, and never in place of the user's own work. */
record OutputFile(Path path) {
    /** A file may be replaced only by one of its own kind, which its first bytes tell. */
    enum Kind {
        BINARY("an object file", "\u007fELF", "!<arch>\n"),
        IR("LLVM IR from ugoc", "source_filename = ", "; ModuleID = 'module'"),
        ASSEMBLY("assembly from ugoc", "\t.file\t", "\t.text\n\t.file\t"),
        PAGE("a page from ugoc", Page.START);

        private final String description;
        private final List<String> beginnings;

        Kind(String description, String... beginnings) {
            this.description = description;
            this.beginnings = List.of(beginnings);
        }
    }

    private static final int HEAD_BYTES = 64;

    /** The file that {@code -o} names, or the default one in the folder that it names. */
    static OutputFile choose(Arguments arguments, Environment environment, String defaultName, Kind kind)
            throws IOException {
        Path path = environment.folder().resolve(arguments.find(Flags.OUTPUT).orElse(defaultName));
        var file = new OutputFile(namesFolder(arguments, environment) ? path.resolve(defaultName) : path);
        file.checkReplaceable(kind, environment.folder());
        return file;
    }

    /** Where the go command would install an executable. */
    static OutputFile installed(String name, Architecture architecture, Environment environment) throws IOException {
        boolean isForeign = architecture != Architecture.host();
        Optional<String> chosen = environment.goSetting("GOBIN");
        if (chosen.isPresent() && isForeign) {
            throw new Refusal("cannot install cross-compiled binaries when GOBIN is set");
        }
        Path folder = chosen.map(Path::of)
                .orElseGet(() -> environment
                        .goSetting("GOPATH")
                        .map(list -> Path.of(list.split(":", 2)[0]))
                        .orElse(environment.home().resolve("go"))
                        .resolve(isForeign ? "bin/linux_" + architecture.goName() : "bin"));
        if (!folder.isAbsolute()) {
            throw new Refusal(
                    "cannot install, " + (chosen.isPresent() ? "GOBIN" : "GOPATH") + " must be an absolute path");
        }
        var file = new OutputFile(folder.resolve(name));
        file.checkReplaceable(Kind.BINARY, environment.folder());
        return file;
    }

    static boolean namesFolder(Arguments arguments, Environment environment) {
        return arguments
                .find(Flags.OUTPUT)
                .filter(name -> name.endsWith("/")
                        || Files.isDirectory(environment.folder().resolve(name)))
                .isPresent();
    }

    private void checkReplaceable(Kind kind, Path workingFolder) throws IOException {
        String refusal = "build output \"" + (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path)
                + "\" already exists and is ";
        if (Files.isDirectory(path)) {
            throw new Refusal(refusal + "a directory");
        }
        if (Files.isRegularFile(path)) {
            try (InputStream content = Files.newInputStream(path)) {
                String head = new String(content.readNBytes(HEAD_BYTES), ISO_8859_1);
                boolean isPlaceholder = head.isEmpty() && !Loader.isSourceFile(path.toString());
                if (!isPlaceholder && kind.beginnings.stream().noneMatch(head::startsWith)) {
                    throw new Refusal(refusal + "not " + kind.description);
                }
            }
        }
    }

    void write(byte[] content) {
        write(content, false);
    }

    void link(Program program) throws IOException {
        if (program.isLinkedAt(path)) {
            // Tools such as make take the time as a sign that the build has run.
            Files.setLastModifiedTime(path, FileTime.from(Instant.now()));
        } else {
            write(program.link(), true);
        }
    }

    private void write(byte[] content, boolean isExecutable) {
        try {
            if (isDevice()) {
                Files.write(path, content, StandardOpenOption.APPEND);
                return;
            }
            Path folder = requireNonNull(path.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (isExecutable) {
                AtomicFile.writeExecutable(path, content);
            } else {
                AtomicFile.write(path, content);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write " + path, e);
        }
    }

    /** A device or a pipe, such as {@code /dev/null}, is written to and not replaced. */
    private boolean isDevice() {
        return path.startsWith("/dev")
                ? !path.startsWith("/dev/shm")
                : Files.exists(path) && !Files.isRegularFile(path);
    }
}
