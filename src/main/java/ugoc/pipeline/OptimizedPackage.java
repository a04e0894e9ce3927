package ugoc.pipeline;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.back.prune.DeadMethods;
import ugoc.front.types.GoPackage;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.NamedType;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.expand.Expander;
import ugoc.middle.expand.InstanceSharing;
import ugoc.middle.export.ExportWriter;
import ugoc.middle.instrument.RaceChecks;
import ugoc.middle.opt.Observer;
import ugoc.middle.opt.Optimizer;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.FunctionRef;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;
import ugoc.middle.synthesize.Functions;

/** One package between lowering and LLVM: optimized, summed up for its importers, and then expanded. */
final class OptimizedPackage {
    private final Unit unit;
    private final CompileOptions options;
    private final Functions functions;
    private final Optimizer optimizer;

    /** The functions that must be in the object file even if nothing in it calls them. */
    private final Set<Function> roots = new LinkedHashSet<>();

    OptimizedPackage(Unit unit, Functions functions, CompileOptions options, Observer observer) {
        this.unit = unit;
        this.options = options;
        this.functions = functions;
        boolean inlines = options.runsPasses()
                && options.inlines()
                && options.optimizes()
                && options.level() != OptimizationLevel.O0;
        this.optimizer = new Optimizer(functions, inlines, OptimizedPackage.class.desiredAssertionStatus(), observer);
        if (sharesInstances()) {
            functions.shareInstances();
        }
        for (Function function : unit.functions()) {
            if (function.hasBody() && !function.isGeneric() && !function.is(Trait.LITERAL)) {
                roots.add(function);
            }
            if (DeadMethods.REFLECTIVE.contains(function.symbol())) {
                function.traits().add(Trait.NO_INLINE);
            }
        }
        roots.forEach(this::optimize);
    }

    private void optimize(Function function) {
        if (options.runsPasses()) {
            optimizer.optimize(function);
        } else {
            Optimizer.skip(function);
        }
        // These two send large objects to the heap, which the minimal runtime never frees.
        if (options.minimalRuntime()) {
            function.traits().removeAll(Set.of(Trait.RECURSIVE, Trait.NO_SPLIT));
        }
    }

    /** The declared variables that live on the heap. */
    List<Value> escapedVariables() {
        return roots.stream()
                .flatMap(function -> function.values().stream())
                .filter(value -> value.op() == Op.ALLOCATE
                        && value.attribute() instanceof Attribute.VariableName
                        && !value.is(Mark.LOCAL))
                .toList();
    }

    byte[] export(GoPackage declarations) {
        var writer = new ExportWriter(declarations);
        var pending = new ArrayDeque<Function>();
        for (Function function : unit.functions()) {
            var self = new FunctionRef.Declared(unit.packagePath(), function.symbol());
            if (!function.is(Trait.LITERAL) && functions.resolve(self).equals(function)) {
                pending.add(function);
            }
        }
        var exported = new HashSet<>(pending);
        while (!pending.isEmpty()) {
            Function function = pending.remove();
            boolean withBody = function.isGeneric() || isInlinableElsewhere(function);
            writer.add(function, withBody);
            // A body that goes to other packages takes with it the right to refer to the literals in it.
            for (Value value : withBody ? function.values() : List.<Value>of()) {
                if (value.attribute() instanceof FunctionRef.Declared(String path, String symbol, var _)
                        && path.equals(unit.packagePath())) {
                    Function referent = functions.resolve(new FunctionRef.Declared(path, symbol));
                    if (referent.is(Trait.LITERAL) && exported.add(referent)) {
                        pending.add(referent);
                    }
                }
            }
        }
        return writer.toByteArray();
    }

    private boolean isInlinableElsewhere(Function function) {
        if (!function.hasBody()) {
            return false;
        }
        roots.add(function);
        optimize(function);
        // The runtime tells by a goroutine's program counter and locks whether it may be stopped.
        boolean staysHome = unit.packagePath().equals(RuntimeSymbol.PACKAGE)
                && !function.is(Trait.ALWAYS_INLINE)
                && !function.is(Trait.INTRINSIC);
        return !staysHome && optimizer.isWorthExporting(function);
    }

    /** Comes after {@link #export}, which may add to what other packages can refer to. */
    MachineUnit expand(List<NamedType> declaredTypes, boolean detectsRaces) {
        List<NamedType> types =
                declaredTypes.stream().filter(OptimizedPackage::hasValues).toList();
        MachineUnit expanded = Expander.expand(
                unit,
                List.copyOf(roots),
                types,
                functions,
                function -> {
                    optimize(function);
                    return detectsRaces ? RaceChecks.addTo(function) : function;
                },
                options.target().architecture(),
                options.debugInfo());
        return sharesInstances() ? InstanceSharing.run(expanded) : expanded;
    }

    /** A debugger is told each instance's own types. */
    private boolean sharesInstances() {
        return options.optimizes() && !options.debugInfo();
    }

    private static boolean hasValues(NamedType type) {
        boolean isConstraint = type.underlying() instanceof InterfaceType methods
                && !methods.typeSet().isMethodsOnly();
        return !isConstraint && !type.isGeneric() && type.outerTypeParameters().isEmpty();
    }
}
