package ugoc.back.llvm;

import java.util.Optional;

/**
 * Which of LLVM's passes run, in the notation of its {@code opt -passes}.
 *
 * <p>LLVM's own order for {@code -O2} is made for what a C++ front end writes, and cleans up after nearly every step. Our
 * code comes in SSA form, folded and inlined. So the default level has this shorter order, which takes a fifth less
 * time and makes code that is as fast. No pass is needed for a right result.
 */
final class PassOrder {
    /** By default it would stop the process unless one sweep leaves nothing more to do. */
    private static final String COMBINE = "instcombine<no-verify-fixpoint>";

    /** Shrinks each function before the inliner weighs it. The first two are for the C of cgo. */
    private static final String PREPARE =
            "inferattrs,function(lower-expect,simplifycfg,sroa,early-cse),ipsccp,globalopt";

    /** Removes the checks that earlier tests imply. */
    private static final String SIMPLIFY = list(
            "sroa,early-cse<memssa>,jump-threading,correlated-propagation,simplifycfg<switch-range-to-icmp>",
            COMBINE,
            "aggressive-instcombine,reassociate,constraint-elimination");

    /** Moves what does not change out of loops, and removes the checks that their bounds imply. */
    private static final String LOOPS = list(
            "loop-mssa(loop-instsimplify,loop-simplifycfg,licm<no-allowspeculation>,loop-rotate,licm,simple-loop-unswitch)",
            "loop(loop-idiom,indvars,loop-deletion,loop-unroll-full)");

    /** Removes repeated loads and dead stores. A length that is no longer loaded twice makes more checks needless. */
    private static final String MEMORY = list(
            "sroa,gvn,constraint-elimination,jump-threading,correlated-propagation,adce,memcpyopt,dse,loop-mssa(licm)",
            "simplifycfg<switch-range-to-icmp;hoist-common-insts;sink-common-insts>",
            COMBINE);

    /** Makes code larger, and so waits until nothing more is inlined. */
    private static final String WIDEN = list(
            "lower-constant-intrinsics,loop(loop-rotate,loop-deletion),loop-vectorize",
            "simplifycfg<forward-switch-cond;switch-range-to-icmp;switch-to-lookup;no-keep-loops;hoist-common-insts;sink-common-insts>",
            "slp-vectorizer,vector-combine,loop-unroll<O2>,infer-alignment",
            COMBINE,
            "loop-mssa(licm),loop-sink,div-rem-pairs,simplifycfg<switch-range-to-icmp;speculate-unpredictables>");

    /** Callees come before their callers, and a function comes again if one of its calls has become direct. */
    private static final String DEFAULT = list(
            PREPARE,
            "cgscc(devirt<4>(inline,function<eager-inv;no-rerun>(" + list(SIMPLIFY, LOOPS, MEMORY)
                    + "),function-attrs))",
            "elim-avail-extern,globaldce",
            "function<eager-inv>(" + WIDEN + ")",
            "constmerge,rel-lookup-table-converter");

    private PassOrder() {}

    static Optional<String> of(OptimizationLevel level) {
        return switch (level) {
            case O0 -> Optional.empty();
            case O1 -> Optional.of("default<O1>");
            case O2 -> Optional.of(DEFAULT);
            case O3 -> Optional.of("default<O3>");
            case OS -> Optional.of("default<Os>");
        };
    }

    private static String list(String... passes) {
        return String.join(",", passes);
    }
}
