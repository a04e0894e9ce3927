package ugoc.middle.contract;

import java.util.Optional;
import ugoc.middle.abi.Symbols;

/**
 * The private symbols that Go keeps for outside packages, but that have no meaning without gc's own data structures.
 * The runtime provides the others, most of them in {@code compat.go}.
 */
public final class RefusedSymbols {
    private RefusedSymbols() {}

    /** Says why a symbol is missing, if it is one of these. */
    public static Optional<String> explain(String symbol) {
        String exposed =
                switch (Symbols.withoutConvention(symbol)) {
                    case "runtime.lastmoduledatap",
                            "runtime.moduledataverify1",
                            "runtime.findfunc",
                            "runtime.funcline1",
                            "runtime.funcInfo.entry",
                            "runtime.srcFunc.name",
                            "runtime.newInlineUnwinder",
                            "runtime.(*inlineUnwinder).srcFunc" -> "tables of functions";
                    case "runtime.findObject" -> "records of the heap";
                    case "runtime.gcWriteBarrier2" -> "write barrier";
                    case "runtime.morestack_noctxt" -> "way of growing stacks";
                    case "runtime.sched" -> "scheduler";
                    case "runtime.set_crosscall2", "runtime._cgo_setenv", "runtime._cgo_unsetenv" -> "bridge to C";
                    default -> "";
                };
        return exposed.isEmpty()
                ? Optional.empty()
                : Optional.of("%s is not supported: it exposes gc's %s, which ugoc does not have"
                        .formatted(Symbols.withoutConvention(symbol), exposed));
    }
}
