package ugoc.back.llvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Cuts a package into {@link Shard}s, so that an edit changes few of them.
 *
 * <p>The functions of each file, and the data, are sorted by symbol. A list that is too heavy is cut before the symbol
 * with the least hash in its middle half, and so on with each side. So a cut depends on little but the names near it, and
 * a package shares most of its shards with its earlier versions and with its variant for tests.
 *
 * <p>LLVM still inlines from one shard into another, as a shard borrows the callees that may be small enough. What is
 * lost is what LLVM would have concluded about larger ones, such as that they write no memory.
 */
public final class Sharding {
    /** In instructions. LLVM takes about a tenth of a second over so many. */
    private static final int HEAVIEST = 2500;

    /** LLVM inlines up to about 50 instructions, but counts those that are left after its passes. */
    private static final int LARGEST_BORROWED_FUNCTION = 100;

    /** LLVM counts a call as so many instructions more. */
    private static final int CALL_PENALTY = 5;

    private static final int LARGEST_BORROWED_CONSTANT = 4096;
    private static final int BYTES_FOR_AN_INSTRUCTION = 256;

    private record Item(String symbol, int weight) {}

    private final String packagePath;
    private final Map<String, Function> functions = new HashMap<>();
    private final Map<String, Blob> data = new HashMap<>();
    private final Set<String> inlinable = new HashSet<>();

    /** By their owners, which must be in the same module. */
    private final Map<String, List<Blob>> tableEntries = new HashMap<>();

    private Sharding(String packagePath) {
        this.packagePath = packagePath;
    }

    /** Gathering a shard's contents takes time, and so is left to the caller's threads. */
    public static List<Supplier<Shard>> of(MachineUnit unit, CodeOptions options) {
        var sharding = new Sharding(unit.packagePath());
        var byFile = new TreeMap<String, List<Item>>();
        for (Function function : unit.functions()) {
            byFile.computeIfAbsent(function.location().file(), _ -> new ArrayList<>())
                    .add(sharding.add(function, options));
        }
        var lists = new ArrayList<>(byFile.values());
        lists.add(sharding.add(unit.data()));
        var parts = new ArrayList<List<Item>>();
        for (List<Item> items : lists) {
            items.sort(Comparator.comparing(Item::symbol));
            cut(items, parts);
        }
        return parts.stream()
                .<Supplier<Shard>>map(items -> () -> sharding.new Gathering(items).finish())
                .toList();
    }

    private Item add(Function function, CodeOptions options) {
        functions.put(function.symbol(), function);
        int size = 0;
        int calls = 0;
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                size += Instructions.isInline(value) ? 0 : 1;
                calls += value.op() == Op.MACHINE_CALL ? 1 : 0;
            }
        }
        if (options.inlines()
                && options.level() != OptimizationLevel.O0
                && !function.is(Trait.NO_INLINE)
                && size + CALL_PENALTY * calls <= LARGEST_BORROWED_FUNCTION) {
            inlinable.add(function.symbol());
        }
        return new Item(function.symbol(), size + CALL_PENALTY * calls);
    }

    private List<Item> add(List<Blob> blobs) {
        var items = new ArrayList<Item>();
        for (Blob blob : blobs) {
            data.put(blob.symbol(), blob);
            if (!blob.table().section().isEmpty()) {
                tableEntries
                        .computeIfAbsent(blob.table().owner(), _ -> new ArrayList<>())
                        .add(blob);
            } else if (blob.linkage() != Blob.Linkage.PRIVATE) {
                int bytes = (int) (blob.zerosFrom() / BYTES_FOR_AN_INSTRUCTION);
                items.add(new Item(blob.symbol(), 1 + blob.relocations().size() + bytes));
            }
        }
        return items;
    }

    private static void cut(List<Item> items, List<List<Item>> parts) {
        long total = items.stream().mapToLong(Item::weight).sum();
        if (total <= HEAVIEST || items.size() == 1) {
            if (!items.isEmpty()) {
                parts.add(items);
            }
            return;
        }
        int best = 0;
        long before = 0;
        for (int index = 1; index < items.size() && (best == 0 || 4 * before < 3 * total); index++) {
            before += items.get(index - 1).weight();
            boolean isCandidate = 4 * before >= total || index == items.size() - 1;
            if (isCandidate && (best == 0 || hash(items.get(index)) < hash(items.get(best)))) {
                best = index;
            }
        }
        cut(items.subList(0, best), parts);
        cut(items.subList(best, items.size()), parts);
    }

    /** Java's own hash would rise with the last letter. */
    private static int hash(Item item) {
        return item.symbol().hashCode() * 0x9E3779B9;
    }

    /** Follows the references of one shard's own symbols. */
    private final class Gathering {
        private final Set<String> included = new LinkedHashSet<>();
        private final Set<String> borrowed = new HashSet<>();
        private final Set<Blob> variables = new LinkedHashSet<>();
        private final ArrayDeque<String> pending = new ArrayDeque<>();

        Gathering(List<Item> own) {
            for (Item item : own) {
                include(item.symbol());
                tableEntries.getOrDefault(item.symbol(), List.of()).forEach(entry -> include(entry.symbol()));
            }
        }

        Shard finish() {
            var code = new ArrayList<Function>();
            var blobs = new ArrayList<Blob>();
            for (String symbol = pending.poll(); symbol != null; symbol = pending.poll()) {
                Function function = functions.get(symbol);
                Blob blob = data.get(symbol);
                if (function != null) {
                    code.add(function);
                    function.blocks().forEach(block -> block.values().forEach(this::follow));
                } else if (blob != null) {
                    blobs.add(blob);
                    blob.relocations().forEach(relocation -> mention(relocation.symbol(), false));
                }
            }
            variables.removeIf(variable -> included.contains(variable.symbol()));
            return new Shard(new MachineUnit(packagePath, code, blobs), borrowed, List.copyOf(variables));
        }

        private void follow(Value value) {
            if (value.op() == Op.MACHINE_CALL
                    && value.operand(0).op() == Op.CODE
                    && inlinable.contains(value.operand(0).symbol())) {
                borrow(value.operand(0).symbol());
            } else if (value.attribute() instanceof Attribute.Symbol(String symbol)) {
                mention(symbol, true);
            }
        }

        private void mention(String symbol, boolean isFromCode) {
            Blob blob = data.get(symbol);
            if (blob == null) {
                return;
            }
            if (blob.linkage() == Blob.Linkage.PRIVATE) {
                // Its address has no meaning, so each shard may have a copy.
                include(symbol);
            } else if (isFromCode && blob.linkage() != Blob.Linkage.WEAK && !symbol.startsWith(Symbols.OF_TYPE)) {
                if (blob.isConstant() && blob.size() <= LARGEST_BORROWED_CONSTANT) {
                    borrow(symbol);
                } else {
                    variables.add(blob);
                }
            }
        }

        private void borrow(String symbol) {
            if (!included.contains(symbol)) {
                borrowed.add(symbol);
                include(symbol);
            }
        }

        private void include(String symbol) {
            if (included.add(symbol)) {
                pending.add(symbol);
            }
        }
    }
}
