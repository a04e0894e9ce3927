package ugoc.driver.builder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Subprocess;
import ugoc.platform.target.Architecture;

/** The clang, lld and ar that come inside LLVM's jar. They are unpacked on first use. */
public final class Toolchain {
    /**
     * Objects and bitcode must meet the linker of the LLVM that made them. A test keeps this in step with the jar.
     */
    public static final String LLVM_VERSION = "20.1.7";

    /** From each file's name in the jar to the name by which the others look for it. */
    private static final Map<String, String> FILES = Map.of(
            "clang", "clang",
            "lld", "ld.lld",
            "llvm-ar", "llvm-ar",
            "libLLVM.so", "libLLVM.so.20.1",
            "libclang-cpp.so", "libclang-cpp.so.20.1");

    private final Environment environment;
    private final Progress progress;

    public Toolchain(Environment environment, Progress progress) {
        this.environment = environment;
        this.progress = progress;
    }

    /** The folder that holds the tools. */
    public Path folder() {
        Path folder = environment.toolsFolder().resolve("llvm-" + LLVM_VERSION);
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(environment.toolsFolder());
                AtomicFile.replace(folder, Toolchain::unpack);
            }
        } catch (IOException e) {
            // Another build may have been quicker.
            if (!Files.isDirectory(folder)) {
                throw new UncheckedIOException("cannot unpack clang into " + folder, e);
            }
        }
        return folder;
    }

    private static void unpack(Path folder) throws IOException {
        String platform = Architecture.host() == Architecture.AMD64 ? "linux-x86_64" : "linux-arm64";
        Files.createDirectory(folder);
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            String resource = "/org/bytedeco/llvm/" + platform + "/" + file.getKey();
            Path copy = folder.resolve(file.getValue());
            try (InputStream content = requireNonNull(Toolchain.class.getResourceAsStream(resource), resource)) {
                Files.copy(content, copy);
            }
            Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
    }

    /** Runs a tool, and refuses the program with the tool's own words if it fails. */
    void run(String tool, List<String> arguments) {
        var command = new ArrayList<>(List.of(folder().resolve(tool).toString()));
        command.addAll(arguments);
        progress.running(command);
        // The user's variables, such as LIBRARY_PATH and LD_RUN_PATH, must not change the executable.
        Subprocess.Result result = Subprocess.capture(environment.withOnly(Map.of()), command);
        if (result.status() != 0) {
            throw new Refusal((arguments.contains("-c") ? "assembly" : "link") + " failed: "
                    + result.errors().strip());
        }
    }
}
