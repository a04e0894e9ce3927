package ugoc.back.llvm;

/** How hard LLVM works, as for clang's flags of the same names. */
public enum OptimizationLevel {
    O0,
    O1,
    O2,
    O3,
    OS
}
