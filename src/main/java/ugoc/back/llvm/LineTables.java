package ugoc.back.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Type;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Trait;

/**
 * The module's metadata: enough debug information to map an address to its function, file and line, inlined or not.
 * Under {@code -g}, {@link DebugVariables} and {@link DebugTypes} add to it.
 */
final class LineTables {
    /** An empty node, for metadata that says something by being there. */
    static final String EMPTY = "!1";

    private final StringBuilder nodes = new StringBuilder();
    private final ToIntFunction<Location> numbers;
    private int count;
    private final Map<String, String> files = new HashMap<>();
    private final Map<String, String> subprograms = new HashMap<>();
    private final Map<String, String> shared = new HashMap<>();
    private final Map<Location.Inlined, String> callSites = new HashMap<>();
    private final Map<Line, String> lines = new HashMap<>();
    private final Map<Line, Integer> firstCallColumns = new HashMap<>();

    private final DebugTypes types = new DebugTypes(this);
    private final Map<String, String> globals = new LinkedHashMap<>();
    private final List<String> retained = new ArrayList<>();
    private boolean hasTypes;
    private @Nullable DebugVariables locals;

    private record Line(
            String function,
            String file,
            int line,
            Location.@Nullable Inlined inlined,
            @Nullable String block) {}

    /** @param numbers what LLVM is told for the line of a location */
    LineTables(String packagePath, ToIntFunction<Location> numbers) {
        this.numbers = numbers;
        var _ = reserve(); // The unit, which lists the globals.
        add("!{}");
        file(packagePath);
        add("!DISubroutineType(types: !1)");
        add("!{i32 7, !\"Dwarf Version\", i32 4}");
        add("!{i32 2, !\"Debug Info Version\", i32 3}");
    }

    String subprogram(Function function) {
        return subprogram(function.symbol(), shown(function, function.location()));
    }

    String location(Function function, Location location) {
        var line = new Line(function.symbol(), location.file(), location.line(), location.inlined(), block(location));
        String known = lines.get(line);
        if (known == null) {
            known = add(describe(function, location, 0));
            lines.put(line, known);
        }
        return known;
    }

    /**
     * As {@link #location}, for a call. Each call must have a PC of its own, so those after the first of their line get
     * their columns. Nothing else has one, which keeps the tables small.
     */
    String locationOfCall(Function function, Location location) {
        int column = columnOfCall(function, location);
        return column == 0 ? location(function, location) : node(describe(function, location, column));
    }

    private int columnOfCall(Function function, Location call) {
        var line = new Line(function.symbol(), call.file(), call.line(), call.inlined(), null);
        int first = firstCallColumns.computeIfAbsent(line, _ -> call.column());
        // LLVM keeps 16 bits of a column.
        return call.column() == first ? 0 : Math.floorMod(call.column() - 1, 0xFFFF) + 1;
    }

    /** A node that is written once however often it is asked for. */
    String node(String text) {
        return shared.computeIfAbsent(text, this::add);
    }

    /** Starts on a function, whose locations are then in the scopes of its variables. */
    DebugVariables enter(Function function) {
        locals = new DebugVariables(function, this);
        return locals;
    }

    String type(Type type) {
        hasTypes = true;
        return types.ofVariable(type);
    }

    void describe(Global global) {
        if (global.kind() == Global.Kind.VARIABLE) {
            String variable = add("distinct !DIGlobalVariable(name: " + Syntax.quote(global.symbol())
                    + ", scope: !0, type: " + type(global.type()) + ", isDefinition: true)");
            globals.put(
                    global.symbol(), add("!DIGlobalVariableExpression(var: " + variable + ", expr: !DIExpression())"));
        }
    }

    void retain(String descriptor, Type type) {
        hasTypes = true;
        retained.add(add(types.ofDescriptor(descriptor, type)));
    }

    /** What ends the definition of a global. */
    String attachment(String symbol) {
        return globals.containsKey(symbol) ? ", !dbg " + globals.get(symbol) : "";
    }

    String reserve() {
        return "!" + count++;
    }

    void define(String name, String node) {
        nodes.append(name).append(" = ").append(node).append('\n');
    }

    void write(StringBuilder text) {
        String kind = hasTypes
                ? "FullDebug, globals: !{" + String.join(", ", globals.values()) + "}, retainedTypes: !{"
                        + String.join(", ", retained) + "}"
                : "LineTablesOnly";
        define(
                "!0",
                "distinct !DICompileUnit(language: DW_LANG_Go, file: !2, producer: \"ugoc\", emissionKind: " + kind
                        + ", nameTableKind: None)");
        text.append("!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!4, !5}\n").append(nodes);
    }

    /** The wrapper of a {@code go} or {@code defer} statement has a place in the source, but is no frame of the user's. */
    private static Location shown(Function function, Location location) {
        return function.is(Trait.WRAPPER) && location.inlined() == null ? Location.GENERATED : location;
    }

    private String describe(Function function, Location written, int column) {
        Location location = shown(function, written);
        Location.Inlined inlined = location.inlined();
        Location start = inlined == null ? shown(function, function.location()) : inlined.calleeStart();
        String scope = subprogram(inlined == null ? function.symbol() : inlined.callee(), start);
        if (!location.file().equals(start.file())) {
            scope = node(
                    "!DILexicalBlockFile(scope: " + scope + ", file: " + file(location.file()) + ", discriminator: 0)");
        }
        scope = Objects.requireNonNullElse(block(location), scope);
        String site = inlined == null ? "" : ", inlinedAt: " + callSite(function, inlined);
        return "!DILocation(line: " + numbers.applyAsInt(location) + (column == 0 ? "" : ", column: " + column)
                + ", scope: " + scope + site + ")";
    }

    private @Nullable String block(Location location) {
        return locals == null ? null : locals.scopeAt(location);
    }

    private String callSite(Function function, Location.Inlined inlined) {
        String known = callSites.get(inlined);
        if (known == null) {
            known = add(
                    "distinct " + describe(function, inlined.callSite(), columnOfCall(function, inlined.callSite())));
            callSites.put(inlined, known);
        }
        return known;
    }

    private String subprogram(String symbol, Location start) {
        return subprograms.computeIfAbsent(
                symbol,
                _ -> add("distinct !DISubprogram(name: " + Syntax.quote(symbol) + ", file: " + file(start.file())
                        + ", line: " + numbers.applyAsInt(start) + ", scopeLine: " + numbers.applyAsInt(start)
                        + ", type: !3, spFlags: DISPFlagDefinition, unit: !0)"));
    }

    String file(String path) {
        return files.computeIfAbsent(path, _ -> add("!DIFile(filename: " + Syntax.quote(path) + ", directory: \"\")"));
    }

    private String add(String node) {
        String name = reserve();
        define(name, node);
        return name;
    }
}
