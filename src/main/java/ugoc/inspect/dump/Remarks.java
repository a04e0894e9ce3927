package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.front.check.FunctionInfo;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.Layout;
import ugoc.front.types.Variable;
import ugoc.inspect.dump.Remark.Kind;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.opt.Decision;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Leak;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/** Puts the optimizer's decisions into words, while the instructions that they are about are still as they were. */
public final class Remarks {
    private static final Set<String> ALLOCATORS =
            Set.of(RuntimeFunction.NEW_OBJECT.symbol(), RuntimeFunction.NEW_POINTER_FREE.symbol());

    /** Whether memory is really allocated is known only after expansion. */
    private record Pending(Remark remark, Location written, boolean isVariable, boolean isWorthTelling) {}

    private final Sources sources;
    private final FunctionName names;
    private final Wording wording;
    private final List<Remark> remarks = new ArrayList<>();
    private final Map<Value, Remark> calls = new LinkedHashMap<>();
    private final List<Pending> allocations = new ArrayList<>();
    private final Map<String, Function> functions = new HashMap<>();

    Remarks(Sources sources, FunctionName names) {
        this.sources = sources;
        this.names = names;
        this.wording = new Wording(sources, names);
    }

    /** In the order of the source. Instances of a generic function often agree, and then count once. */
    public List<Remark> all() {
        var seen = new HashSet<String>();
        return remarks.stream()
                .filter(remark -> sources.contains(remark.at()) && seen.add(remark.at() + remark.text()))
                .sorted(Comparator.comparing(Remark::at, Remark.SOURCE_ORDER).thenComparing(Remark::kind))
                .toList();
    }

    void add(Function function, Decision decision) {
        String name = names.shorten(function.symbol());
        switch (decision) {
            case Decision.CanInline(int cost) ->
                remarks.add(new Remark(
                        nameOf(function), Kind.CAN_INLINE, "can inline " + name + " with cost " + cost, name));
            case Decision.CannotInline(String reason) -> {
                String text = "cannot inline " + name + ": " + reason;
                remarks.add(new Remark(nameOf(function), Kind.CANNOT_INLINE, text, name, reason, List.of()));
            }
            case Decision.Inlined(Value call, Function callee) -> {
                String text = "inlining call to " + names.shorten(callee.symbol());
                calls.put(call, new Remark(outermost(call.location()), Kind.INLINED, text, callee.symbol()));
            }
            case Decision.NotInlined(Value call, Function callee, String reason) -> {
                if (call.location().inlined() == null) {
                    String text = "cannot inline " + names.shorten(callee.symbol()) + " into " + name + ": " + reason;
                    calls.put(
                            call,
                            new Remark(call.location(), Kind.NOT_INLINED, text, callee.symbol(), reason, List.of()));
                }
            }
            case Decision.StaysLocal(Value allocation) -> {
                String subject = wording.allocation(allocation);
                var remark =
                        new Remark(wording.place(allocation), Kind.IN_FRAME, subject + " does not escape", subject);
                allocations.add(new Pending(
                        remark, allocation.location(), isVariable(allocation), wording.isWritten(allocation)));
            }
            case Decision.Escapes(Value allocation, List<Value> path, Decision.Exit exit) -> {
                List<Remark.Step> steps =
                        path.stream().map(wording::step).distinct().toList();
                Remark remark = onHeap(
                        wording.place(allocation),
                        wording.allocation(allocation),
                        isVariable(allocation),
                        Wording.exit(exit),
                        steps);
                allocations.add(new Pending(remark, allocation.location(), isVariable(allocation), true));
            }
        }
    }

    void optimized(Function function) {
        functions.put(function.symbol(), function);
    }

    void finish(MachineUnit unit) {
        remarks.addAll(calls.values());
        var calling = new HashSet<Location>();
        var allocating = new HashSet<Location>();
        var generated = new HashSet<Location>();
        for (Function function : unit.functions()) {
            for (Value value : function.values()) {
                generated.add(value.location());
                if (value.op() == Op.MACHINE_CALL && value.operand(0).op() == Op.CODE) {
                    calling.add(value.location());
                    if (ALLOCATORS.contains(value.operand(0).symbol())) {
                        allocating.add(value.location());
                    }
                }
            }
        }
        // What shares its location with something that escapes is not to blame for the allocation there.
        allocations.stream()
                .filter(pending -> pending.remark().kind() == Kind.ON_HEAP)
                .forEach(pending -> allocating.remove(pending.written()));
        for (Pending pending : allocations) {
            Remark remark = pending.remark();
            if (remark.kind() == Kind.ON_HEAP) {
                boolean isFree = generated.contains(pending.written()) && !calling.contains(pending.written());
                Kind kind = isFree ? Kind.ESCAPES_FREELY : Kind.ON_HEAP;
                remarks.add(
                        new Remark(remark.at(), kind, remark.text(), remark.subject(), remark.reason(), remark.path()));
            } else if (allocating.contains(pending.written())) {
                remarks.add(onHeap(
                        remark.at(),
                        remark.subject(),
                        pending.isVariable(),
                        "it is too large for the stack",
                        List.of()));
            } else if (pending.isWorthTelling()) {
                remarks.add(remark);
            }
        }
        sources.checked().files().forEach(this::addParameters);
    }

    private void addParameters(SourceUnit file) {
        for (Decl decl : file.decls()) {
            if (decl instanceof Decl.Func declared && declared.body() != null) {
                Function function = functions.get(Symbols.of(sources.checked().symbolOf(declared)));
                List<Leak> leaks = function == null || function.isGeneric() ? null : function.leaks();
                if (leaks != null) {
                    addParameters(file, sources.checked().function(declared), leaks);
                }
            }
        }
    }

    private void addParameters(SourceUnit file, FunctionInfo info, List<Leak> leaks) {
        List<Variable> parameters = new ArrayList<>(info.parameters());
        if (info.receiver() != null) {
            parameters.addFirst(info.receiver());
        }
        for (int i = 0; i < parameters.size(); i++) {
            Variable parameter = parameters.get(i);
            if (!List.of("", "_").contains(parameter.name()) && Layout.hasPointers(parameter.type())) {
                Location at = sources.locate(file.file(), parameter.position());
                for (String text : Wording.leak(parameter.name(), leaks.get(i), info.results())) {
                    remarks.add(new Remark(at, Kind.PARAMETER, text, parameter.name()));
                }
            }
        }
    }

    /** A function's own location is that of its keyword. */
    private Location nameOf(Function function) {
        Location start = function.location();
        return sources.node(start).orElse(null) instanceof Decl.Func declared && declared.receiver() == null
                ? new Location(
                        start.file(),
                        start.line(),
                        start.column() + declared.name().start() - declared.start())
                : start;
    }

    private static Remark onHeap(
            Location at, String subject, boolean isVariable, String reason, List<Remark.Step> path) {
        String text = isVariable ? "moved to heap: " + subject : subject + " escapes to heap";
        return new Remark(at, Kind.ON_HEAP, text, subject, reason, path);
    }

    private static boolean isVariable(Value allocation) {
        return allocation.op() == Op.ALLOCATE && allocation.attribute() instanceof Attribute.VariableName;
    }

    /** What happens in inlined code is reported at the call that brought it in. */
    static Location outermost(Location location) {
        Location.Inlined inlined = location.inlined();
        return inlined == null ? location : outermost(inlined.callSite());
    }
}
