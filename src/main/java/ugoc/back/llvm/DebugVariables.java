package ugoc.back.llvm;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.middle.ssa.Declaration;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Describes one function's local variables to a debugger.
 *
 * <p>A variable may be in the frame or on the heap, and a loop may make it anew each time. So each has a slot that holds
 * its present address, and the debugger is told to look there. Each also has a lexical block that starts after its
 * declaration, so that a name means to the debugger what it means to the code at that line.
 */
final class DebugVariables {
    private record Scope(String node, long to, @Nullable Scope parent) {}

    private final Function function;
    private final LineTables metadata;

    /** By the rank at which each starts. */
    private final TreeMap<Long, Scope> scopes = new TreeMap<>();

    private final Map<Declaration, String> slots = new LinkedHashMap<>();
    private final StringBuilder declarations = new StringBuilder();

    DebugVariables(Function function, LineTables metadata) {
        this.function = function;
        this.metadata = metadata;
        // Inlined code brings descriptions only from a generic function of a package that was built without
        // optimization.
        function.values().stream()
                .filter(value -> value.op() == Op.DESCRIBE && value.location().inlined() == null)
                .map(value -> value.attribute(Declaration.class))
                .distinct()
                .sorted(Comparator.comparingLong(Declaration::from))
                .forEach(this::declare);
    }

    /** The start of the entry block. */
    CharSequence declarations() {
        return declarations;
    }

    void write(Value description, Instructions out) {
        String slot = slots.get(description.attribute(Declaration.class));
        if (slot != null) {
            out.line("store " + out.typed(description.operand(0)) + ", ptr " + slot);
        }
    }

    /**
     * Whether an instruction only moves the parameters to their variables. Those get no line, so that a breakpoint on
     * the function comes after them.
     */
    boolean isPrologue(Value value, ExternalSymbols callees) {
        // LLVM insists on a line for a call that it could inline.
        boolean needsLine = value.op() == Op.MACHINE_CALL
                && (value.operand(0).op() != Op.CODE
                        || callees.defines(value.operand(0).symbol()));
        return !slots.isEmpty() && !needsLine && value.location().equals(function.location());
    }

    /** The node of the innermost block around a location; null if that is the function itself. */
    @Nullable
    String scopeAt(Location location) {
        boolean isOwn = location.inlined() == null
                && location.file().equals(function.location().file());
        Scope scope = isOwn ? around(Declaration.rank(location)) : null;
        return scope == null ? null : scope.node();
    }

    private @Nullable Scope around(long rank) {
        Map.Entry<Long, Scope> latest = scopes.floorEntry(rank);
        Scope scope = latest == null ? null : latest.getValue();
        while (scope != null && scope.to() <= rank) {
            scope = scope.parent();
        }
        return scope;
    }

    private void declare(Declaration variable) {
        long line =
                Math.max(variable.from() >> Integer.SIZE, function.location().line());
        String place = ", file: " + metadata.file(function.location().file()) + ", line: " + line;
        String scope = metadata.subprogram(function);
        if (variable.from() > Declaration.rank(function.location())) {
            if (!scopes.containsKey(variable.from())) {
                Scope parent = around(variable.from());
                String block = metadata.reserve();
                metadata.define(
                        block,
                        "distinct !DILexicalBlock(scope: " + (parent == null ? scope : parent.node()) + place + ")");
                scopes.put(variable.from(), new Scope(block, variable.to(), parent));
            }
            scope = requireNonNull(scopes.get(variable.from())).node();
        }
        String slot = "%d" + slots.size();
        slots.put(variable, slot);
        String node = metadata.node(
                "!DILocalVariable(name: " + Syntax.quote(variable.name()) + ", arg: " + variable.argument()
                        + ", scope: " + scope + place + ", type: " + metadata.type(variable.type()) + ")");
        String location = metadata.node("!DILocation(line: " + line + ", scope: " + scope + ")");
        declarations.append("  " + slot + " = alloca ptr\n");
        declarations.append(
                "    #dbg_declare(ptr " + slot + ", " + node + ", !DIExpression(DW_OP_deref), " + location + ")\n");
    }
}
