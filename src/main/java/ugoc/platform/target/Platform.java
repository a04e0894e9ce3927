package ugoc.platform.target;

/**
 * What code runs on, and how it is loaded there. The triple, the build tags, LLVM's relocation model, the stack
 * check and the linker's flags switch over it, so that a new kind fails to compile there.
 */
public record Platform(Architecture architecture, OperatingSystem system, Relocation relocation) {
    public enum OperatingSystem {
        LINUX;

        /** The value of {@code GOOS}. */
        public String goName() {
            return switch (this) {
                case LINUX -> "linux";
            };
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

    public boolean isMovable() {
        return relocation == Relocation.MOVABLE;
    }

    /** The target triple for LLVM and clang. */
    public String triple() {
        return switch (system) {
            case LINUX -> architecture.linuxName() + "-unknown-linux-gnu";
        };
    }
}
