package ugoc.back.llvm;

import ugoc.platform.target.Target;

/** A target in LLVM's terms. */
record Processor(String triple, String dataLayout, String name, String features) {
    static Processor of(Target target) {
        String triple = target.platform().triple();
        return switch (target.architecture()) {
            case AMD64 ->
                new Processor(
                        triple,
                        "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
                        target.amd64Level() == 1 ? "x86-64" : "x86-64-v" + target.amd64Level(),
                        "");
            // x28 holds the current goroutine.
            case ARM64 ->
                new Processor(
                        triple,
                        "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
                        "generic",
                        "+neon,+reserve-x28" + (target.hasLargeSystemAtomics() ? ",+lse" : ""));
        };
    }
}
