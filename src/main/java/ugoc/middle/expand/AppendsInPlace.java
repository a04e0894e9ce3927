package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Effect;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Finds {@code x.f = append(x.f, ...)}. While the array has room, that need store only the length, which takes no write
 * barrier.
 *
 * <p>The place must still hold the slice that was loaded from it. So all lies in one block, nothing acts between the load
 * and the append, and between that and the store only the address is worked out again.
 */
final class AppendsInPlace {
    /** From each such append to its store. */
    private final Map<Value, Value> stores = new HashMap<>();

    /** The loads since the last operation that may have written memory. */
    private Set<Value> fresh = new HashSet<>();

    /** @param mayShorten tells the stores that need not be made whole */
    AppendsInPlace(Function function, Predicate<Value> mayShorten) {
        for (Block block : function.blocks()) {
            List<Value> values = block.values();
            for (int i = 0; i < values.size(); i++) {
                Value value = values.get(i);
                if (value.op() == Op.APPEND || value.op() == Op.APPEND_SLICE || value.op() == Op.APPEND_ZEROS) {
                    consider(value, values.subList(i + 1, values.size()), mayShorten);
                }
                if (value.op() == Op.LOAD) {
                    fresh.add(value);
                } else if (!fresh.isEmpty() && mayWrite(value)) {
                    fresh = new HashSet<>();
                }
            }
        }
    }

    /** Whether an append is to store the array and the capacity, if those change, where its slice was loaded from. */
    boolean isInPlace(Value append) {
        return stores.containsKey(append);
    }

    /** Whether a store is left with only the length. */
    boolean completes(Value store) {
        return store.equals(stores.get(store.operand(1)));
    }

    private static boolean mayWrite(Value value) {
        return value.op().effect() == Effect.ENDS_BLOCK
                || (value.op().effect() == Effect.ACTS && value.op() != Op.SLICE);
    }

    private void consider(Value append, List<Value> following, Predicate<Value> mayShorten) {
        List<Value> between =
                following.stream().takeWhile(value -> !mayWrite(value)).toList();
        Value store = following.get(between.size());
        Value load = append.operand(0);
        if (store.op() != Op.STORE || !store.operand(1).equals(append) || !fresh.contains(load)) {
            return;
        }
        List<Value> from = stepsTo(load.operand(0), List.of());
        List<Value> to = stepsTo(store.operand(0), between);
        Type element = ((SliceType) append.type().underlying()).element();
        if (isSame(from, to)
                && between.stream()
                        .allMatch(value -> to.contains(value.op() == Op.NIL_CHECK ? value.operand(0) : value))
                && Stream.concat(Stream.of(load), between.stream().filter(value -> value.op() == Op.LOAD))
                        .noneMatch(read -> holds(element, read.type()))
                && !Reachability.isInFrame(from.getLast())
                && mayShorten.test(store)) {
            stores.put(append, store);
        }
    }

    /** An address, and then the fields and pointers that it was reached through. */
    private List<Value> stepsTo(Value address, List<Value> alsoFresh) {
        var steps = new ArrayList<>(List.of(address));
        while (isStep(steps.getLast(), alsoFresh)) {
            steps.add(steps.getLast().operand(0));
        }
        return steps;
    }

    private boolean isStep(Value value, List<Value> alsoFresh) {
        return value.op() == Op.FIELD_ADDRESS
                || (value.op() == Op.LOAD
                        && value.type().underlying() instanceof PointerType
                        && (fresh.contains(value) || alsoFresh.contains(value)));
    }

    private static boolean isSame(List<Value> first, List<Value> second) {
        Value one = first.getFirst();
        Value other = second.getFirst();
        if (one.equals(other)) {
            return true;
        }
        if (one.op() != other.op()
                || !one.type().equals(other.type())
                || !one.attribute().equals(other.attribute())) {
            return false;
        }
        return one.op() == Op.GLOBAL
                || (first.size() > 1
                        && second.size() > 1
                        && isSame(first.subList(1, first.size()), second.subList(1, second.size())));
    }

    /** In a tree such as {@code type T struct{ kids []T }}, the new element can lie over what is being appended to. */
    private static boolean holds(Type whole, Type part) {
        return switch (whole.underlying()) {
            case StructType struct -> struct.fields().stream().anyMatch(field -> holds(field.type(), part));
            case ArrayType array -> holds(array.element(), part);
            default -> mayBeOneType(whole.underlying(), part.underlying());
        };
    }

    /** In an instance that serves every pointer type, {@code unsafe.Pointer} stands for any of them. */
    private static boolean mayBeOneType(Type first, Type second) {
        return first.equals(second)
                || (first instanceof SliceType == second instanceof SliceType
                        && Layout.hasPointers(first)
                        && Stream.of(first, second)
                                .anyMatch(type -> Types.mentions(type, BasicType.UNSAFE_POINTER::equals)));
    }
}
