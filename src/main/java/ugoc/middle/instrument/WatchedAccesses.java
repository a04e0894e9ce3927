package ugoc.middle.instrument;

import java.util.List;
import java.util.Set;
import ugoc.front.types.MapType;
import ugoc.front.types.SliceType;
import ugoc.front.types.Type;
import ugoc.front.types.TypeParameter;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;

/**
 * Under {@code -race}: marks the operations with which the source reads or writes memory.
 *
 * <p>A mark keeps a load that nothing uses, and goes with its operation into instances and inlined calls. It does not keep
 * a variable from being promoted, since no other goroutine can reach such a one. The runtime reports the operations on
 * maps and channels itself.
 */
public final class WatchedAccesses {
    private static final String ATOMICS = "sync/atomic";

    /** These describe themselves to the detector, and race on purpose behind that. */
    private static final Set<String> SYNCHRONIZERS = Set.of("sync", "internal/sync", ATOMICS);

    private WatchedAccesses() {}

    /** Needs a unit as lowering leaves it. */
    public static void markIn(Unit unit) {
        if (!SYNCHRONIZERS.contains(unit.packagePath())) {
            unit.functions().forEach(WatchedAccesses::markIn);
        }
    }

    public static void markIn(Function function) {
        if (!function.is(Trait.NO_RACE)) {
            function.values().stream().filter(WatchedAccesses::mayAccess).forEach(value -> value.mark(Mark.WATCHED));
        }
    }

    /** Needs the intrinsics' bodies. Each stays a function, which a report names. */
    public static void markAtomics(Unit unit) {
        for (Function function : unit.packagePath().equals(ATOMICS) ? unit.functions() : List.<Function>of()) {
            if (function.traits().remove(Trait.INTRINSIC)) {
                function.traits().addAll(Set.of(Trait.NO_INLINE, Trait.NO_RACE));
                function.values().stream()
                        .filter(value -> value.op() == Op.INTRINSIC)
                        .forEach(value -> value.mark(Mark.WATCHED));
            }
        }
    }

    private static boolean mayAccess(Value value) {
        return switch (value.op()) {
            case STORE -> !isSelfAssignment(value);
            case LOAD, INDEX, DECODE_RUNE, APPEND, APPEND_SLICE, COPY_SLICE, CLEAR -> true;
            case LENGTH -> mayBe(MapType.class, value.operand(0).type());
            case CONVERT -> mayBe(SliceType.class, value.operand(0).type());
            default -> false;
        };
    }

    /** As in {@code return x}, where x is the result. gc does not count that as a write. */
    private static boolean isSelfAssignment(Value store) {
        Value variable = store.operand(0);
        return (variable.op() == Op.ALLOCATE || variable.op() == Op.CAPTURE)
                && store.operand(1).op() == Op.LOAD
                && store.operand(1).operand(0).equals(variable);
    }

    private static boolean mayBe(Class<? extends Type> kind, Type type) {
        return type instanceof TypeParameter || kind.isInstance(type.underlying());
    }
}
