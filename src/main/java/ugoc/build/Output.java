package ugoc.build;

/** A form in which the back end can deliver a package's code. */
public enum Output {
    OBJECT(".o"),
    ASSEMBLY(".s"),
    /** Verified LLVM IR as text, before LLVM's passes. */
    IR(".ll"),
    OPTIMIZED_IR(".opt.ll"),
    /** A module that {@link BackEnd#merge} accepts. */
    BITCODE(".bc");

    private final String suffix;

    Output(String suffix) {
        this.suffix = suffix;
    }

    public String suffix() {
        return suffix;
    }
}
