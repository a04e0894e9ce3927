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
        /**
         * The linker decides every address, and all lie below 2 GB, so that 32 bits hold one. The formats of type
         * descriptors and PC tables rest on that too, and so do {@code asm.IndirectCalls} and the JIT's memory.
         */
        FIXED
    }

    public static Platform linux(Architecture architecture) {
        return new Platform(architecture, OperatingSystem.LINUX, Relocation.FIXED);
    }

    /** The target triple for LLVM and clang. */
    public String triple() {
        return switch (system) {
            case LINUX -> architecture.linuxName() + "-unknown-linux-gnu";
        };
    }
}
