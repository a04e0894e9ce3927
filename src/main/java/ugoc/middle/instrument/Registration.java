package ugoc.middle.instrument;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/** Gives a package an array of counters, which its initializer hands to whoever reads them. */
public final class Registration {
    private Registration() {}

    /** @param handOver emits what the initializer does first */
    public static Unit add(Unit unit, String symbol, int words, Consumer<Builder> handOver) {
        String name = Symbols.member(unit.packagePath(), "init");
        var functions = new ArrayList<>(unit.functions());
        Function initializer = functions.stream()
                .filter(function -> function.symbol().equals(name))
                .findFirst()
                .orElse(null);
        if (initializer == null) {
            initializer = new Function(name, List.of(), List.of(), Location.GENERATED);
            initializer.traits().add(Trait.INITIALIZER);
            new Builder(initializer).leave(List.of());
            functions.add(initializer);
        }
        Value terminator = initializer.entry().values().removeLast();
        handOver.accept(new Builder(initializer, initializer.entry()));
        initializer.entry().values().add(terminator);
        var globals = new ArrayList<>(unit.globals());
        globals.add(new Global(symbol, new ArrayType(words, BasicType.UINT64), Global.Kind.PRIVATE, List.of()));
        return new Unit(unit.packagePath(), functions, globals, name);
    }
}
