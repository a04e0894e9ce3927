package ugoc.back.llvm;

import java.io.Serial;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * LLVM's allocator has given up on some functions. It may at a call whose arguments fill the registers, if the call's stack
 * map wants registers too.
 */
final class OutOfRegisters extends IllegalStateException {
    @Serial
    private static final long serialVersionUID = 1;

    private static final Pattern COMPLAINT = Pattern.compile("ran out of registers .*? in function '(.*)'");

    private final transient Set<String> functions;

    private OutOfRegisters(Set<String> functions) {
        super("LLVM ran out of registers in " + functions);
        this.functions = functions;
    }

    static void throwIfAmong(List<Messages.Message> messages) {
        Set<String> functions = messages.stream()
                .map(message -> COMPLAINT.matcher(message.text()))
                .filter(Matcher::find)
                .map(complaint -> complaint.group(1))
                .collect(Collectors.toUnmodifiableSet());
        if (!functions.isEmpty()) {
            throw new OutOfRegisters(functions);
        }
    }

    Set<String> functions() {
        return functions;
    }
}
