package ugoc.back.asm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.middle.abi.UncheckedFrame;

/** Notes the routines and bridges that have no stack check, so that the link can add up their chains. */
final class UncheckedFrames {
    private final Map<String, Usage> functions = new LinkedHashMap<>();

    /** @param size in bytes, with the return address */
    record Usage(long size, Set<String> calls, Set<String> jumps) {}

    void add(String symbol, Usage usage) {
        functions.put(symbol, usage);
    }

    void addBridge(String symbol, long size, String callee) {
        add(symbol, new Usage(size, Set.of(callee), Set.of()));
    }

    List<UncheckedFrame> all() {
        return functions.keySet().stream().map(this::frameOf).toList();
    }

    /** A jump takes no stack, even in a loop, so the routines that jumps lead to count as part of the first. */
    private UncheckedFrame frameOf(String symbol) {
        long size = 0;
        var callees = new LinkedHashSet<String>();
        var reached = new ArrayList<>(List.of(symbol));
        for (int i = 0; i < reached.size(); i++) {
            Usage usage = functions.get(reached.get(i));
            if (usage == null) {
                callees.add(reached.get(i));
            } else {
                size = Math.max(size, usage.size());
                callees.addAll(usage.calls());
                usage.jumps().stream()
                        .filter(target -> !reached.contains(target))
                        .forEach(reached::add);
            }
        }
        return new UncheckedFrame(symbol, size, List.copyOf(callees));
    }
}
