package ugoc.middle.expand;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Blob;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Keeps one of the instances of a generic function that have come out alike, as those for pointer types often do.
 *
 * <p>Instances call each other in cycles, so all of one function start in one class, and classes are split until each
 * member refers to the same classes as the others. No other package misses an instance, since each makes its own, and no
 * traceback changes, since those leave type arguments out.
 */
public final class InstanceSharing {
    /** The ending of the symbol of a func value that captures nothing. */
    private static final String AS_VALUE = "·f";

    private record Outline(IntBuffer numbers, List<Object> parts) {}

    private final List<Function> instances = new ArrayList<>();

    /** From each instance's symbol to the first symbol of its class. */
    private Map<String, String> leaders = new HashMap<>();

    private final Map<Function, List<String>> references = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    private InstanceSharing(MachineUnit unit) {
        unit.functions().stream()
                .filter(function ->
                        function.is(Trait.DUPLICATED) && !nameOf(function).equals(function.symbol()))
                .collect(Collectors.groupingBy(InstanceSharing::nameOf))
                .values()
                .stream()
                .filter(namesakes -> namesakes.size() > 1)
                .forEach(instances::addAll);
        instances.sort(Comparator.comparing(Function::symbol));
        instances.forEach(function -> leaders.put(function.symbol(), function.symbol()));
    }

    public static MachineUnit run(MachineUnit unit) {
        var sharing = new InstanceSharing(unit);
        sharing.findClasses();
        List<Function> kept = unit.functions().stream()
                .filter(function -> sharing.leaderOf(function.symbol()).equals(function.symbol()))
                .toList();
        if (kept.size() < unit.functions().size()) {
            kept.forEach(sharing::redirect);
            unit.data().forEach(blob -> blob.relocations().replaceAll(sharing::redirected));
        }
        return new MachineUnit(unit.packagePath(), kept, unit.data(), unit.described());
    }

    private static String nameOf(Function function) {
        return Symbols.withoutTypeArguments(function.symbol());
    }

    private String leaderOf(String symbol) {
        return leaders.getOrDefault(symbol, symbol);
    }

    private void findClasses() {
        int count = classify(this::outlineOf);
        for (int before = 0; count > before; ) {
            before = count;
            count = classify(function -> references.getOrDefault(function, List.of()).stream()
                    .map(this::leaderOf)
                    .toList());
        }
    }

    /** Returns the number of classes. */
    private int classify(java.util.function.Function<Function, ?> description) {
        var classes = new HashMap<Object, String>();
        var next = new HashMap<String, String>();
        for (Function function : instances) {
            next.put(function.symbol(), classes.computeIfAbsent(description.apply(function), _ -> function.symbol()));
        }
        leaders = next;
        return classes.size();
    }

    /** All that a back end reads of a function, but which instances it refers to. Those are noted, after itself. */
    private Outline outlineOf(Function function) {
        var referred = new ArrayList<>(List.of(function.symbol()));
        references.put(function, referred);
        var parts = new ArrayList<Object>(List.of(
                nameOf(function), function.parameters(), function.results(), function.traits(), function.section()));
        IntBuffer numbers = IntBuffer.allocate(numbersIn(function));
        describe(function.location(), parts);
        for (Block block : function.blocks()) {
            numbers.put(block.id())
                    .put(block.predecessors().size())
                    .put(block.successors().size())
                    .put(block.values().size());
            block.predecessors().forEach(other -> numbers.put(other.id()));
            block.successors().forEach(other -> numbers.put(other.id()));
            for (Value value : block.values()) {
                numbers.put(value.id())
                        .put(value.op().ordinal())
                        .put(value.marks())
                        .put(value.operands().size());
                for (Value operand : value.operands()) {
                    numbers.put(operand.id());
                }
                parts.add(value.type());
                if (value.attribute() instanceof Attribute.Symbol(String symbol)
                        && leaders.containsKey(codeOf(symbol))) {
                    parts.add(symbol.endsWith(AS_VALUE));
                    referred.add(codeOf(symbol));
                } else {
                    parts.add(value.attribute());
                }
                describe(value.location(), parts);
            }
        }
        return new Outline(numbers.flip(), parts);
    }

    private static int numbersIn(Function function) {
        int count = 0;
        for (Block block : function.blocks()) {
            count += 4 + block.predecessors().size() + block.successors().size();
            for (Value value : block.values()) {
                count += 4 + value.operands().size();
            }
        }
        return count;
    }

    private static String codeOf(String symbol) {
        return symbol.endsWith(AS_VALUE) ? symbol.substring(0, symbol.length() - AS_VALUE.length()) : symbol;
    }

    private void describe(Location location, List<Object> parts) {
        Location.Inlined inlined = location.inlined();
        if (inlined == null) {
            parts.add(location);
        } else {
            parts.add(location.position());
            parts.add(names.computeIfAbsent(inlined.callee(), Symbols::withoutTypeArguments));
            describe(inlined.callSite(), parts);
        }
    }

    private void redirect(Function function) {
        for (Value value : function.values()) {
            if (value.attribute() instanceof Attribute.Symbol(String symbol) && leaders.containsKey(symbol)) {
                value.become(value.op(), new Attribute.Symbol(leaderOf(symbol)), value.operands());
            }
        }
    }

    private Blob.Relocation redirected(Blob.Relocation old) {
        return new Blob.Relocation(
                old.offset(), old.width(), leaderOf(old.symbol()), old.addend(), old.isCode(), old.selector());
    }
}
