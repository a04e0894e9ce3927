package ugoc.middle.ssa;

import org.jspecify.annotations.Nullable;

/** The functions of the packages that were compiled before this one. */
@FunctionalInterface
public interface Library {
    /** The function's traits and leaks, and its body if it is generic or fit to be inlined. Null if it is unknown. */
    @Nullable
    Function find(String packagePath, String symbol);
}
