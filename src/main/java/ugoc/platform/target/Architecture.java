package ugoc.platform.target;

import java.util.Optional;

/** An instruction set. Both are little-endian with 64-bit words. */
public enum Architecture {
    AMD64("amd64", "x86_64"),
    ARM64("arm64", "aarch64");

    private final String goName;
    private final String linuxName;

    Architecture(String goName, String linuxName) {
        this.goName = goName;
        this.linuxName = linuxName;
    }

    /** The architecture that Go, Linux or LLVM calls {@code name}. */
    public static Optional<Architecture> named(String name) {
        return switch (name) {
            case "amd64", "x86-64", "x86_64" -> Optional.of(AMD64);
            case "arm64", "aarch64" -> Optional.of(ARM64);
            default -> Optional.empty();
        };
    }

    /** The architecture that the compiler itself is running on. */
    public static Architecture host() {
        return named(System.getProperty("os.arch")).orElseThrow();
    }

    /** The value of {@code GOARCH}. */
    public String goName() {
        return goName;
    }

    /** What {@code uname -m} prints. */
    public String linuxName() {
        return linuxName;
    }
}
