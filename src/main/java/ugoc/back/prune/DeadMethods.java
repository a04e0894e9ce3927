package ugoc.back.prune;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.middle.contract.RuntimeSymbol;

/**
 * Walks a whole program's {@link References} from its start, to find the methods that only method tables refer to.
 *
 * <p>It may keep too much, but never too little: a method that it calls dead is replaced by one that stops the program.
 * A type counts as used once reachable code or data refers to its descriptor, and a call through any interface counts
 * for every method of that name and signature. All that assembly and C mention is alive.
 */
public final class DeadMethods {
    /** What method tables get in place of a dead method. */
    public static final String SUBSTITUTE = RuntimeSymbol.UNREACHABLE_METHOD.symbol();

    /** Through these, a program can call any exported method of any type that it has. They must not be inlined. */
    public static final Set<String> REFLECTIVE = Set.of(
            "reflect.(*rtype).Method",
            "reflect.(*rtype).MethodByName",
            "reflect.Value.Method",
            "reflect.Value.MethodByName",
            "reflect.StructOf");

    /** Several packages may define a symbol, each with other calls inlined. We do not know which the linker takes. */
    private record Definition(
            ByteBuffer summary, int position, @Nullable Definition next) {}

    /** A reference from a method table. */
    private record Entry(long table, long selector, boolean isExported, long target, ByteBuffer name) {}

    private final Map<Long, Definition> definitions = HashMap.newHashMap(1 << 14);

    /** Each with the symbol that first referred to it. The search goes by breadth, so those make short chains. */
    private final Map<Long, Long> reached = HashMap.newHashMap(1 << 13);

    private final ArrayDeque<Long> pending = new ArrayDeque<>();
    private List<Entry> waiting = new ArrayList<>();

    private DeadMethods(List<byte[]> summaries) {
        for (byte[] bytes : summaries) {
            ByteBuffer summary = ByteBuffer.wrap(bytes);
            for (int at = 0; at < bytes.length; at += 12 + summary.getInt(at + 8)) {
                Long symbol = summary.getLong(at);
                definitions.put(symbol, new Definition(summary, at + 12, definitions.get(symbol)));
            }
        }
    }

    /** The symbols of the methods that the linker would keep although nothing can call them, in order. */
    public static List<String> find(List<byte[]> summaries, List<String> roots) {
        return search(summaries, roots).unreachedCode();
    }

    /** Tells the functions that may run. */
    public static Predicate<String> reachable(List<byte[]> summaries, List<String> roots) {
        Set<Long> reached = search(summaries, roots).reached.keySet();
        return symbol -> reached.contains(References.hash(symbol));
    }

    /**
     * How a root leads to a symbol. The one before a method that is called through an interface is what uses its type.
     *
     * @param names of the symbols that may be listed, since summaries have only hashes
     */
    public static List<String> chainTo(
            String symbol, List<byte[]> summaries, List<String> roots, Stream<String> names) {
        Map<Long, Long> reached = search(summaries, roots).reached;
        Map<Long, String> byHash = names.collect(Collectors.toMap(References::hash, name -> name, (first, _) -> first));
        return Stream.iterate(
                        reached.get(References.hash(symbol)),
                        next -> next != null && next != References.ROOT,
                        reached::get)
                .flatMap(hash -> Stream.ofNullable(byHash.get(hash)))
                .toList()
                .reversed();
    }

    private static DeadMethods search(List<byte[]> summaries, List<String> roots) {
        var search = new DeadMethods(summaries);
        roots.forEach(root -> search.reach(References.hash(root), References.ROOT));
        search.reach(References.ROOT, References.ROOT);
        search.reach(References.hash(SUBSTITUTE), References.ROOT);
        // Calls of it are added after the references have been listed.
        search.reach(References.hash(RuntimeSymbol.MOVE_POINTERS.symbol()), References.ROOT);
        do {
            search.drain();
        } while (search.releaseCallable());
        return search;
    }

    private void reach(Long symbol, Long from) {
        if (reached.putIfAbsent(symbol, from) == null) {
            pending.add(symbol);
        }
    }

    private void drain() {
        while (!pending.isEmpty()) {
            Long symbol = pending.remove();
            for (Definition each = definitions.get(symbol); each != null; each = each.next()) {
                ByteBuffer in = each.summary().position(each.position());
                for (int count = in.getInt(); count > 0; count--) {
                    reach(in.getLong(), symbol);
                }
                for (int count = in.getInt(); count > 0; count--) {
                    waiting.add(new Entry(symbol, in.getLong(), in.get() != 0, in.getLong(), name(in)));
                }
            }
        }
    }

    private static ByteBuffer name(ByteBuffer in) {
        int length = in.getInt();
        in.position(in.position() + length);
        return in.slice(in.position() - length, length);
    }

    /** Tells whether more has been reached. */
    private boolean releaseCallable() {
        boolean reflects = REFLECTIVE.stream().anyMatch(symbol -> reached.containsKey(References.hash(symbol)));
        List<Entry> candidates = waiting;
        waiting = new ArrayList<>();
        boolean hasGrown = false;
        for (Entry entry : candidates) {
            if (reached.containsKey(entry.selector()) || (reflects && entry.isExported())) {
                reach(entry.target(), entry.table());
                hasGrown |= !pending.isEmpty();
                // At once, so that what a method calls is put down to that, and not to a type within its own.
                drain();
            } else {
                waiting.add(entry);
            }
        }
        return hasGrown;
    }

    /**
     * The linker also keeps the descriptor of a dead method's signature, and so those of the types in it. No value can
     * have those types, but their tables too refer to methods.
     */
    private List<String> unreachedCode() {
        Set<Long> callable = new HashSet<>(reached.keySet());
        var dead = new TreeSet<String>();
        for (int i = 0; i < waiting.size(); i++) {
            Entry entry = waiting.get(i);
            if (!entry.name().hasRemaining()) {
                reach(entry.target(), entry.table());
                drain();
            } else if (!callable.contains(entry.target())) {
                dead.add(StandardCharsets.UTF_8.decode(entry.name()).toString());
            }
        }
        return List.copyOf(dead);
    }
}
