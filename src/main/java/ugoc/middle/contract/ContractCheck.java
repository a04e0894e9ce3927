package ugoc.middle.contract;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import ugoc.front.types.Field;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Layout;
import ugoc.front.types.StructType;
import ugoc.front.types.Symbol;
import ugoc.front.types.TypeName;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.platform.target.Architecture;

/** Holds what this package declares to the runtime's source, so that neither can change without the other. */
public final class ContractCheck {
    /** The library's hash table defines the look-ups and assignments of maps under the runtime's names. */
    private static final String MAPS = "internal/runtime/maps";

    private final Function<String, GoPackage> packages;
    private final Map<String, Symbol> declared = new HashMap<>();
    private final List<String> faults = new ArrayList<>();

    private ContractCheck(Function<String, GoPackage> packages) {
        this.packages = packages;
        for (GoPackage goPackage : List.of(packages.apply(RuntimeSymbol.PACKAGE), packages.apply(MAPS))) {
            for (String name : goPackage.names()) {
                switch (goPackage.lookup(name)) {
                    case FunctionSymbol function -> declared.putIfAbsent(Symbols.of(function), function);
                    case Variable variable -> declared.putIfAbsent(Symbols.of(variable), variable);
                    case null, default -> {}
                }
            }
        }
    }

    /**
     * A message for each difference.
     *
     * @param packages the runtime and its imports, by path
     * @param assembled the symbols that the runtime's assembly mentions
     */
    public static List<String> faults(
            Function<String, GoPackage> packages, Set<String> assembled, Architecture architecture, boolean isMinimal) {
        var check = new ContractCheck(packages);
        for (RuntimeFunction function : RuntimeFunction.values()) {
            check.signature(function);
        }
        for (RuntimeSymbol symbol : RuntimeSymbol.values()) {
            if (symbol.presence.holdsIn(architecture, isMinimal) && !assembled.contains(symbol.symbol())) {
                check.exists(symbol.symbol(), symbol);
            }
        }
        for (RuntimeTable table : RuntimeTable.values()) {
            if (table.presence.holdsIn(architecture, isMinimal)) {
                check.exists(table.startSymbol(), table);
                check.exists(table.stopSymbol(), table);
            }
        }
        for (RuntimeLayout layout : RuntimeLayout.values()) {
            if (layout.presence.holdsIn(architecture, isMinimal)) {
                check.layout(layout);
            }
        }
        String runtime = "in the " + (isMinimal ? "minimal" : "full") + " runtime, ";
        return check.faults.stream().map(fault -> runtime + fault).toList();
    }

    private void exists(String symbol, Enum<?> owner) {
        if (!declared.containsKey(symbol)) {
            fault(symbol + " is not declared", owner, "names it");
        }
    }

    private void signature(RuntimeFunction function) {
        exists(function.symbol(), function);
        if (declared.get(function.symbol()) instanceof FunctionSymbol found) {
            String actual = RuntimeFunction.shapeOf(found.signature());
            String expected = function.shape();
            if (!actual.equals(expected)) {
                fault(function.symbol() + " has the shape " + actual, function, "has " + expected);
            }
        }
    }

    private void layout(RuntimeLayout layout) {
        String name = layout.packagePath + "." + layout.struct;
        String actual = name + (layout.field.isEmpty() ? "" : "." + layout.field) + " is not declared";
        if (packages.apply(layout.packagePath).lookup(layout.struct) instanceof TypeName type
                && type.type().underlying() instanceof StructType struct) {
            int index = struct.fields().stream().map(Field::name).toList().indexOf(layout.field);
            if (layout.field.isEmpty() || index >= 0) {
                long bytes = index < 0 ? Layout.sizeOf(struct) : Layout.offsetOf(struct, index);
                if (bytes == layout.bytes()) {
                    return;
                }
                actual = name + (index < 0 ? " has the size " : "." + layout.field + " is at offset ") + bytes;
            }
        }
        fault(actual, layout, "has " + layout.bytes());
    }

    private void fault(String actual, Enum<?> owner, String expected) {
        faults.add("%s, but the compiler's %s.%s %s"
                .formatted(actual, owner.getDeclaringClass().getSimpleName(), owner.name(), expected));
    }
}
