package ugoc.pipeline;

import java.util.Set;

/** A form in which the back end can deliver a package's code. */
public enum CodeForm {
    OBJECT(".o"),
    /** What the object's symbols refer to, for finding dead methods when it is linked. */
    REFERENCES(".refs"),
    /** The object's functions that have no stack check. */
    UNCHECKED_FRAMES(".nosplit"),
    ASSEMBLY(".s"),
    /** Assembly for people: in place of line directives, it names the inlined calls that the code came through. */
    LISTING(".lst"),
    /** Verified LLVM IR as text, before LLVM's passes. */
    IR(".ll"),
    OPTIMIZED_IR(".opt.ll"),
    /** A module that {@link CodeGenerator#merge} accepts. */
    BITCODE(".bc"),
    /** Expanded SSA, stored for the interpreter. It alone needs no LLVM. */
    SSA(".ssa");

    private final String suffix;

    CodeForm(String suffix) {
        this.suffix = suffix;
    }

    public static boolean needLlvm(Set<CodeForm> outputs) {
        return outputs.stream().anyMatch(output -> output != SSA);
    }

    public String suffix() {
        return suffix;
    }
}
