package ugoc.middle.profile;

import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import ugoc.middle.abi.Symbols;

/**
 * What a profile says of one package. Its text is part of the cache key.
 *
 * <p>Calls are known by the {@linkplain #nameOf names} of caller and callee, and not by lines, so that edits leave them true.
 *
 * @param hotCalls the weight of each hot callee, for the callers in this package
 * @param hotFunctions those of this package that have a hot caller anywhere
 * @param branches by symbol
 * @param records whether the package is to count, for {@code --record-profile}
 */
public record Guidance(
        SortedMap<String, SortedMap<String, Long>> hotCalls,
        SortedSet<String> hotFunctions,
        SortedMap<String, Branches> branches,
        boolean records) {
    public static final Guidance NONE = empty(false);
    public static final Guidance RECORDING = empty(true);

    /**
     * @param shape a digest of the function that was counted
     * @param counts how often it was entered, and then for each branch how often that was taken and not. Empty if it never ran
     */
    public record Branches(int shape, List<Long> counts) {}

    static Guidance empty(boolean records) {
        return new Guidance(new TreeMap<>(), new TreeSet<>(), new TreeMap<>(), records);
    }

    /** Samples say nothing of branches, and miss functions. Counts say all that there is to say. */
    public Guidance filledFrom(Guidance other) {
        if (!branches.isEmpty()) {
            return this;
        }
        var calls = new TreeMap<>(other.hotCalls);
        calls.putAll(hotCalls);
        var functions = new TreeSet<>(other.hotFunctions);
        functions.addAll(hotFunctions);
        return new Guidance(calls, functions, other.branches, false);
    }

    /** One name for all instances of a function, and for a method and the wrapper that takes its receiver by pointer. */
    static String nameOf(String symbol) {
        return Symbols.withoutTypeArguments(symbol).replace("(*", "").replace(")", "");
    }

    /** The {@linkplain Symbols#prefix prefix} of the package that a name is in. */
    static String packageOf(String name) {
        return name.substring(0, Math.max(0, name.indexOf('.', name.lastIndexOf('/') + 1)));
    }
}
