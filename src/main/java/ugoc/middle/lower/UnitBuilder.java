package ugoc.middle.lower;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.check.CheckedPackage;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.types.Layout;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;

/** The package under construction, and what all of its functions need to know. */
final class UnitBuilder {
    final CheckedPackage checked;
    final LoweringOptions options;
    final Diagnostics diagnostics;
    final Meanings meanings;
    final VariableUsage usage;
    final Descriptions descriptions;
    final @Nullable CoverageCounters counters;

    /** The package-level variables that are sure to hold their initial data still, as initialization goes on. */
    final Map<Variable, List<Datum>> knownValues = new HashMap<>();

    /** Whether the package has been seen to call {@code debug.SetPanicOnFault}. */
    boolean expectsFaults;

    /** Of the variables that have {@code //ugoc:section}, by symbol. */
    final Map<String, String> sections = new HashMap<>();

    private final FileSet files;
    private final Map<String, String> fileNames = new HashMap<>();
    private final List<Function> functions = new ArrayList<>();
    private final List<Global> globals = new ArrayList<>();
    private final Map<String, Integer> dataCounts = new HashMap<>();
    private @Nullable SourceFile recentFile;

    UnitBuilder(CheckedPackage checked, FileSet files, LoweringOptions options, Diagnostics diagnostics) {
        this.checked = checked;
        this.files = files;
        this.options = options;
        this.diagnostics = diagnostics;
        this.meanings = new Meanings(checked);
        this.usage = new VariableUsage(checked, meanings);
        this.descriptions = new Descriptions(this);
        this.counters = options.coverage() == null ? null : new CoverageCounters(this, options.coverage());
    }

    String path() {
        return checked.goPackage().path();
    }

    String symbol(String name) {
        return Symbols.member(path(), name);
    }

    /** Where a package-level variable is. As in gc, all that take no room are at one address. */
    static String symbolOf(Variable global) {
        boolean isEmpty = global.linkName() == null && Layout.sizeOf(global.type()) == 0;
        return isEmpty ? RuntimeSymbol.ZERO_BASE.symbol() : Symbols.of(global);
    }

    /** A fresh symbol for memory that has no name in the source. Each function counts alone, so an edit renames little. */
    String newDataSymbol(Function user) {
        String start = user.is(Trait.INITIALIZER) ? symbol(".data.") : user.symbol() + "..data.";
        return start + (dataCounts.merge(start, 1, Integer::sum) - 1);
    }

    Location locate(int position) {
        if (recentFile == null || position < recentFile.base() || position > recentFile.end()) {
            recentFile = requireNonNull(files.file(position));
        }
        Position place = recentFile.position(position);
        // A line directive may leave the name out.
        String file = place.file().isEmpty() ? "??" : fileNames.computeIfAbsent(place.file(), options.fileNames());
        return new Location(file, place.line(), place.column());
    }

    void add(Function function) {
        functions.add(function);
    }

    void add(Global global) {
        String section = sections.getOrDefault(global.symbol(), "");
        globals.add(global.inSection(section));
    }

    Unit finish(String initializer) {
        return new Unit(path(), functions, globals, initializer);
    }
}
