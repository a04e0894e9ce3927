package ugoc.driver.builder;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import ugoc.driver.load.Refusal;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;

/**
 * Explains why a program for {@code GOOS=none} does not link. The runtime leaves its system calls undefined there, so the
 * linker misses one exactly if the program could come to it.
 */
final class BareMetal {
    /** The runtime's {@code os_machine.go} declares the functions of these names, and the program defines them. */
    static final String HOOK_PREFIX = "runtime.machine";

    private static final String ENTRY = "_start";

    private static final List<String> SYSTEM_CALLS = Stream.of(
                    RuntimeSymbol.RAW_SYSCALL, RuntimeSymbol.SHORT_SYSCALL, RuntimeSymbol.VFORK_SYSCALL)
            .map(RuntimeSymbol::symbol)
            .toList();

    private BareMetal() {}

    /** @param chainTo gives the symbols that lead to one */
    static Optional<Refusal> explain(Refusal failure, Function<String, List<String>> chainTo) {
        String complaints = String.valueOf(failure.getMessage());
        Set<String> undefined = LinkCheck.undefinedIn(failure);
        if (complaints.contains("entry symbol " + ENTRY)) {
            return Optional.of(new Refusal("with GOOS=none the program must define " + ENTRY
                    + " in GNU assembly, which sets up a stack and calls runtime.boot"));
        }
        Optional<String> systemCall =
                SYSTEM_CALLS.stream().filter(undefined::contains).findFirst();
        if (systemCall.isPresent()) {
            // A way through package syscall says more than a shorter one into some corner of the runtime.
            List<String> usual = chainTo.apply("syscall.RawSyscall6");
            List<String> chain = usual.isEmpty() ? chainTo.apply(systemCall.get()) : usual;
            return Optional.of(new Refusal("GOOS=none has no system calls, but this leads to one:" + listed(chain)));
        }
        return undefined.stream()
                .filter(symbol -> symbol.startsWith(HOOK_PREFIX))
                .sorted()
                .findFirst()
                .map(hook -> new Refusal("with GOOS=none the program must define " + hook
                        + " by //go:linkname, since this leads to it:" + listed(chainTo.apply(hook))));
    }

    private static String listed(List<String> chain) {
        var text = new StringBuilder();
        boolean followsType = false;
        for (String symbol : chain) {
            if (!Symbols.describesType(symbol) && !symbol.contains("..")) {
                text.append('\n').append(symbol).append(followsType ? ", through an interface" : "");
            }
            followsType = Symbols.describesType(symbol);
        }
        return text.toString();
    }
}
