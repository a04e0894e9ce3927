package ugoc.middle.instrument;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * The variables that the race detector has been told of since the goroutine could last have released anything.
 *
 * <p>Whatever races with a second access in such a stretch races with the first too, unless only the second writes. So
 * the second needs no check. What is known passes along forward edges only: a loop starts with nothing.
 */
final class CheckedPlaces {
    /** A bound on the work at each edge. */
    private static final int MOST_PLACES = 64;

    /** @param base a value, a global's symbol, or another place, of which this is a field */
    private record Place(Object base, int field) {}

    private record Check(Object place, long size, boolean writes) {}

    private final Map<Block, Set<Check>> atEnd = new HashMap<>();
    private Set<Check> current = new HashSet<>();

    /** Blocks must come in order. */
    void enter(Block block) {
        List<Set<Check>> incoming = block.predecessors().stream()
                .map(before -> atEnd.getOrDefault(before, Set.of()))
                .toList();
        current = new HashSet<>(incoming.isEmpty() ? Set.of() : incoming.getFirst());
        incoming.forEach(current::retainAll);
        atEnd.put(block, current);
    }

    void pass(Value value) {
        if (mayRelease(value.op()) || current.size() > MOST_PLACES) {
            current.clear();
        }
    }

    /** Notes a check, and tells whether it is needed. */
    boolean add(Value address, long size, boolean writes) {
        Object place = placeOf(address);
        return !current.contains(new Check(place, size, true)) && current.add(new Check(place, size, writes));
    }

    private static Object placeOf(Value address) {
        return switch (address.op()) {
            case GLOBAL -> address.symbol();
            case FIELD_ADDRESS -> new Place(placeOf(address.operand(0)), address.index());
            default -> address;
        };
    }

    static boolean mayRelease(Op op) {
        return switch (op) {
            case GO, SEND, RECEIVE, CLOSE, SELECT, RUN_DEFERS, CHECKPOINT -> true;
            default -> op.is(Property.CALLS);
        };
    }
}
