package ugoc.platform.target;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What code runs on, and how it is loaded there. The triple, the build tags, LLVM's relocation model, the stack
 * check and the linker's flags switch over it, so that a new kind fails to compile there.
 */
public record Platform(Architecture architecture, OperatingSystem system, Relocation relocation) {
    public enum OperatingSystem {
        LINUX,
        /** Bare metal. The library's files are Linux's, and the link refuses those that come to a system call. */
        NONE;

        /** The value of {@code GOOS}. */
        public String goName() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static Optional<OperatingSystem> named(String name) {
            return Stream.of(values())
                    .filter(system -> system.goName().equals(name))
                    .findFirst();
        }
    }

    public enum Relocation {
        /** The linker decides every address, and all lie below 2 GB. */
        FIXED,
        /** The program may be loaded anywhere, in one piece of at most 2 GB. */
        MOVABLE
    }

    public static Platform linux(Architecture architecture) {
        return new Platform(architecture, OperatingSystem.LINUX, Relocation.FIXED);
    }

    public boolean isBare() {
        return system == OperatingSystem.NONE;
    }

    public boolean isMovable() {
        return relocation == Relocation.MOVABLE;
    }

    /** The target triple for LLVM and clang. */
    public String triple() {
        return switch (system) {
            // Objects have the same conventions without a system, and clang links ELF by itself only for some systems.
            case LINUX, NONE -> architecture.linuxName() + "-unknown-linux-gnu";
        };
    }
}
