package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.middle.abi.Shape;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * Finds the pointers that an object in the frame holds only to keep another object reachable:
 *
 * <pre>{@code
 * c := &cursor{owner: file, rest: file.mapped}
 * work()
 * return c.rest[0]
 * }</pre>
 *
 * <p>gc keeps all of {@code c} while any of it is in use. LLVM takes it apart, and forgets each pointer after the last read
 * of that one. So a pointer is an anchor, and is really stored, if nothing reads it, or if it may be to an owner and time
 * passes between its last read and its object's. The elements of an array count as one. A value that is too large for
 * registers is copied without anchors.
 */
final class Anchors {
    private static final Set<Op> WAITS = Set.of(Op.SEND, Op.RECEIVE, Op.SELECT);

    /** Where an address points, or where a value was loaded from. */
    private record Place(Value object, long offset, boolean isInField, boolean isInArray) {
        Place field(Type struct, int index) {
            long further = Layout.offsetOf((StructType) struct.underlying(), index);
            return new Place(object, offset + further, true, isInArray);
        }
    }

    /** @param slot the number of the pointer in its object that the part is written to */
    private record Write(Value store, int part, Value object, int slot, boolean mayOwn, boolean isOfField) {}

    /** The slots that will be read, and the slots of the objects that will be used at all. */
    private record Ahead(BitSet read, BitSet used) {
        Ahead() {
            this(new BitSet(), new BitSet());
        }
    }

    private final Map<Value, NavigableMap<Long, Integer>> slots = new HashMap<>();
    private final List<Write> writes = new ArrayList<>();
    private final BitSet everRead = new BitSet();
    private final BitSet outlived = new BitSet();
    private final Map<Value, Set<Integer>> anchors = new HashMap<>();
    private final Set<Value> anchored = new HashSet<>();

    void find(Function function, Dominators dominators) {
        function.values().stream().filter(value -> value.op() == Op.STORE).forEach(this::noteWrites);
        if (writes.isEmpty()) {
            return;
        }
        followReads(function, dominators);
        for (Write write : writes) {
            if ((write.mayOwn() && outlived.get(write.slot())) || (write.isOfField() && !everRead.get(write.slot()))) {
                anchors.computeIfAbsent(write.store(), _ -> new HashSet<>()).add(write.part());
                anchored.add(write.object());
            }
        }
    }

    /** Which parts of the {@link Shape} that it stores are anchors. */
    Set<Integer> partsOf(Value store) {
        return anchors.getOrDefault(store, Set.of());
    }

    boolean areIn(Value object) {
        return anchored.contains(object);
    }

    private void noteWrites(Value store) {
        Place place = placeAt(store.operand(0));
        Type type = store.operand(1).type();
        if (place == null || !(place.isInField() || type.underlying() instanceof StructType)) {
            return;
        }
        List<Shape.Part> parts = Shape.of(type).parts();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).role() == Shape.Role.POINTER) {
                int slot = slots.computeIfAbsent(place.object(), _ -> new TreeMap<>())
                        .computeIfAbsent(place.offset() + parts.get(i).offset(), _ -> writes.size());
                boolean isOfField = place.isInField() && !place.isInArray();
                writes.add(new Write(store, i, place.object(), slot, mayOwn(parts, i), isOfField));
            }
        }
    }

    /** Slices and strings are left out, since they are most of what changes in a hot loop. */
    private static boolean mayOwn(List<Shape.Part> parts, int index) {
        Type target = parts.get(index).target().underlying();
        boolean hasLength = index + 1 < parts.size() && parts.get(index + 1).role() == Shape.Role.LENGTH;
        return !hasLength && (target instanceof StructType || target.equals(BasicType.UNSAFE_POINTER));
    }

    /** Goes backwards until nothing changes. Only the last round has seen all that lies ahead. */
    private void followReads(Function function, Dominators dominators) {
        var atStart = new HashMap<Block, Ahead>();
        boolean changed;
        do {
            changed = false;
            outlived.clear();
            for (Block block : function.blocks().reversed()) {
                var ahead = new Ahead();
                for (Block next : block.successors()) {
                    Ahead later = atStart.get(next);
                    if (later != null) {
                        ahead.read().or(later.read());
                        ahead.used().or(later.used());
                    }
                }
                block.values().reversed().forEach(value -> stepBack(value, ahead));
                if (dominators.isEnteredAgain(block)) {
                    passTime(ahead);
                }
                changed |= !ahead.equals(atStart.put(block, ahead));
            }
        } while (changed);
    }

    private void stepBack(Value user, Ahead ahead) {
        for (int i = 0; i < user.operands().size(); i++) {
            Value operand = user.operand(i);
            Place pointed = placeAt(operand);
            if (pointed != null && placeAt(user) == null && !(user.op() == Op.STORE && i == 0)) {
                slotsOf(pointed.object()).values().forEach(ahead.used()::set);
                // Converted, its fields are read under other names, as by the C half of a call.
                if (user.op() == Op.CONVERT) {
                    read(slotsOf(pointed.object()), ahead);
                }
            }
            Place source = sourceOf(operand);
            if (source != null && needs(user)) {
                long end = source.offset() + Layout.sizeOf(operand.type());
                read(slotsOf(source.object()).subMap(source.offset(), end), ahead);
            }
        }
        if (user.op().is(Property.CALLS) || WAITS.contains(user.op()) || Reachability.takesTime(user)) {
            passTime(ahead);
        } else if (user.op() == Op.ALLOCATE) {
            // In a loop, what comes after this is of another object.
            for (int slot : slotsOf(user).values()) {
                ahead.read().clear(slot);
                ahead.used().clear(slot);
            }
        }
    }

    private NavigableMap<Long, Integer> slotsOf(Value object) {
        return slots.getOrDefault(object, Collections.emptyNavigableMap());
    }

    private void read(Map<Long, Integer> which, Ahead ahead) {
        for (int slot : which.values()) {
            ahead.read().set(slot);
            everRead.set(slot);
        }
    }

    private void passTime(Ahead ahead) {
        var forgotten = (BitSet) ahead.used().clone();
        forgotten.andNot(ahead.read());
        outlived.or(forgotten);
    }

    /** LLVM may know that a pointer is not nil, or what type an interface has, without the pointer. */
    private static boolean needs(Value user) {
        return switch (user.op()) {
            case FIELD, NIL_CHECK, TRY_ASSERT, TYPE_HASH, LENGTH, CAPACITY -> false;
            case EQUAL, NOT_EQUAL ->
                user.operand(0).op() != Op.ZERO && user.operand(1).op() != Op.ZERO;
            default -> true;
        };
    }

    private static @Nullable Place placeAt(Value address) {
        if (Reachability.isInFrame(address)) {
            return new Place(address, 0, false, false);
        }
        Op op = address.op();
        Place whole =
                op == Op.FIELD_ADDRESS || op == Op.INDEX_ADDRESS || op == Op.SLICE ? placeAt(address.operand(0)) : null;
        if (whole == null) {
            return null;
        }
        return op == Op.FIELD_ADDRESS && address.operand(0).type().underlying() instanceof PointerType(Type struct)
                ? whole.field(struct, address.index())
                : new Place(whole.object(), whole.offset(), whole.isInField(), true);
    }

    private static @Nullable Place sourceOf(Value value) {
        if (value.op() == Op.LOAD || value.op() == Op.INDEX) {
            return placeAt(value.operand(0));
        }
        Place whole = value.op() == Op.FIELD ? sourceOf(value.operand(0)) : null;
        return whole == null ? null : whole.field(value.operand(0).type(), value.index());
    }
}
