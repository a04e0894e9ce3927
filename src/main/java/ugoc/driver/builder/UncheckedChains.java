package ugoc.driver.builder;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.driver.load.Refusal;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.contract.StackBudget;

/**
 * Refuses a program whose {@code nosplit} functions could, by calling each other, overrun the room below the stack
 * limit. As with gc's linker, a call through a func value or an interface is taken to reach a check.
 */
final class UncheckedChains {
    private final Map<String, UncheckedFrame> frames = new TreeMap<>();
    private final Map<String, Chain> deepest = new HashMap<>();

    /** The way down from a function that takes the most stack. */
    private record Chain(UncheckedFrame first, @Nullable Chain rest, long size) {
        boolean isEndless() {
            return size >= ENDLESS;
        }
    }

    private static final long ENDLESS = 1L << 60;

    private UncheckedChains(List<UncheckedFrame> all) {
        // Of the copies of an instance, the linker may keep any.
        all.forEach(frame -> frames.merge(
                frame.symbol(),
                frame,
                (one, other) -> new UncheckedFrame(
                        one.symbol(),
                        Math.max(one.size(), other.size()),
                        Stream.concat(one.callees().stream(), other.callees().stream())
                                .distinct()
                                .toList())));
    }

    /** @param isReachable is asked only about a function that is at fault */
    static void verify(List<UncheckedFrame> all, Predicate<String> isReachable) {
        var chains = new UncheckedChains(all);
        for (UncheckedFrame frame : chains.frames.values()) {
            Chain chain = chains.from(frame);
            if (chain.size() > StackBudget.UNCHECKED_CHAIN && isReachable.test(frame.symbol())) {
                throw new Refusal(describe(chain));
            }
        }
    }

    private Chain from(UncheckedFrame frame) {
        // A recursive call finds this entry.
        Chain known = deepest.putIfAbsent(frame.symbol(), new Chain(frame, null, ENDLESS));
        if (known != null) {
            return known;
        }
        Chain rest = frame.callees().stream()
                .map(frames::get)
                .filter(Objects::nonNull)
                .map(this::from)
                .max(Comparator.comparingLong(Chain::size))
                .orElse(null);
        var chain = new Chain(frame, rest, frame.size() + (rest == null ? 0 : rest.size()));
        deepest.put(frame.symbol(), chain);
        return chain;
    }

    private static String describe(Chain chain) {
        var text = new StringBuilder(chain.first().symbol())
                .append(": nosplit stack over " + StackBudget.UNCHECKED_CHAIN + " byte limit");
        for (Chain link = chain; link != null; link = link.rest()) {
            boolean closesCycle = link.rest() == null && link.isEndless();
            text.append("\n\t").append(link.first().symbol());
            text.append(
                    closesCycle ? ": infinite cycle" : " grows " + link.first().size() + " bytes");
        }
        return text.toString();
    }
}
