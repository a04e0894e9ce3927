package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import ugoc.front.source.LimitExceeded;
import ugoc.front.types.NamedType;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Global;
import ugoc.middle.ssa.Level;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;
import ugoc.middle.ssa.Verifier;
import ugoc.middle.synthesize.Functions;
import ugoc.platform.target.Architecture;

/**
 * Expands one package. Code refers to types, their descriptors refer to methods, and those may be instances that are yet
 * to be made, so it goes on until nothing is wanted that is not there.
 */
public final class Expander {
    private static final long LARGEST_FRAME = 1L << 30;

    private Expander() {}

    /**
     * @param roots the functions that other packages can refer to
     * @param types the named types that the package declares; other packages expect their descriptors from it
     * @param prepare makes a function ready for expansion, or a copy of it
     * @param describes whether it is for a debugger
     */
    public static MachineUnit expand(
            Unit unit,
            List<Function> roots,
            List<NamedType> types,
            Functions functions,
            UnaryOperator<Function> prepare,
            Architecture architecture,
            boolean describes) {
        var output = new ObjectContents(unit.packagePath(), functions, architecture);
        roots.forEach(output::require);
        types.forEach(output.descriptors()::define);
        for (Global global : unit.globals()) {
            output.data().define(global);
        }
        var expanded = new ArrayList<Function>();
        for (Function next = output.nextWanted(); next != null; next = output.nextWanted()) {
            try {
                expanded.add(new FunctionExpansion(prepare.apply(next), output).expand());
                checkFrame(expanded.getLast());
            } catch (LimitExceeded fault) {
                throw fault.at(next.location().position());
            } catch (RuntimeException fault) {
                throw new IllegalStateException("while compiling " + next.symbol() + ": " + fault, fault);
            }
        }
        expanded.addAll(output.hashers());
        if (Expander.class.desiredAssertionStatus()) {
            expanded.forEach(function -> Verifier.verify(function, Level.LOW, "expansion"));
        }
        return new MachineUnit(
                unit.packagePath(),
                expanded,
                output.blobs(),
                describes
                        ? new MachineUnit.Described(
                                unit.globals(), output.descriptors().defined())
                        : null);
    }

    /** Large variables go to the heap, but the copies that calls and loops make of them do not. */
    private static void checkFrame(Function function) {
        long size = 0;
        for (Value value : function.values()) {
            size += value.attribute() instanceof Attribute.Slot slot ? slot.size() : 0;
        }
        if (size >= LARGEST_FRAME) {
            throw new LimitExceeded("stack frame too large (>1GB): " + (size >> 20) + " MB of locals");
        }
    }
}
