package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ugoc.front.types.BasicType;
import ugoc.front.types.InterfaceType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.SliceType;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Dominators;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * Finds what must stay reachable although the code that LLVM makes has no more use for it. Go runs an object's finalizer
 * only once the function has done mentioning it, and programs rely on that to keep a mapping or a C object:
 *
 * <pre>{@code
 * for i := range n { sum += file.mapped[i] }     LLVM loads file.mapped once, and forgets file
 * c := &cursor{owner: file, rest: file.mapped}   LLVM takes c apart, and drops the field that nothing reads
 * }</pre>
 *
 * <p>So what a loop reads from is kept until the loop is left, which leaves its body free to be optimized. And an object in
 * the frame has {@link Anchors}. An object that is read again after a call, a long comparison or copy, or a loop is kept
 * until then. With nothing like that between two reads, LLVM may reuse the first, as gc does.
 *
 * <p>This is an approximation. An owner is followed through fields, elements and assertions, but not through memory or
 * a phi. Keeping too much delays a finalizer; keeping too little runs it sooner than gc would, but never frees memory
 * that is still read, which {@code llvm.Holds} sees to.
 */
final class Reachability {
    /** gc takes a struct up to this size apart too. */
    private static final long LARGEST_SPLIT_STRUCT = 32;

    /** About as many instructions as gc's budget for inlining. */
    private static final int LARGEST_INLINED = 80;

    private record Edge(Block from, Block to) {}

    private final Map<Edge, Set<Value>> keptUntil = new HashMap<>();
    private final Anchors anchors = new Anchors();
    private final Map<Value, Set<Value>> keptFor = new HashMap<>();
    private final Block[] homes;

    Reachability(Function function) {
        homes = new Block[function.valueLimit()];
        // It works on memory, and not on what a finalizer releases.
        if (Symbols.isOfRuntime(function.symbol())) {
            return;
        }
        function.blocks().forEach(block -> block.values().forEach(value -> homes[value.id()] = block));
        var dominators = new Dominators(function);
        // An outer loop comes first, and so takes what it shares with those inside it.
        var takenIn = new HashMap<Value, Set<Block>>();
        for (Block header : function.blocks()) {
            Set<Block> loop = dominators.loopAt(header);
            for (Value owner : ownersReadIn(loop)) {
                Set<Block> covered = takenIn.computeIfAbsent(owner, _ -> new HashSet<>());
                if (!covered.contains(header)) {
                    covered.addAll(loop);
                    exits(loop, header)
                            .forEach(exit -> keptUntil
                                    .computeIfAbsent(exit, _ -> new LinkedHashSet<>())
                                    .add(owner));
                }
            }
        }
        anchors.find(function, dominators);
        findLateReads(function, dominators, takenIn);
    }

    /** The pointers and structs that must stay reachable up to an edge. */
    Set<Value> keptUntil(Block from, Block to) {
        return keptUntil.getOrDefault(new Edge(from, to), Set.of());
    }

    /** Those that must stay reachable up to an instruction. */
    Set<Value> keptFor(Value reader) {
        return keptFor.getOrDefault(reader, Set.of());
    }

    /**
     * The indices of the parameters to keep up to the function's entry. A call mentions its arguments, but LLVM would not
     * pass one that the callee has no use for. A small leaf is left out, since gc inlines that and forgets them too,
     * and so is a function that is never inlined, whose body LLVM does not look into.
     */
    static List<Integer> keptParameters(Function function) {
        List<Value> values = function.values();
        boolean isSmallLeaf = values.size() < LARGEST_INLINED && !function.contains(Op.CALL);
        if (Symbols.isOfRuntime(function.symbol()) || isSmallLeaf || function.is(Trait.NO_INLINE)) {
            return List.of();
        }
        Set<Integer> used = values.stream()
                .flatMap(user -> user.operands().stream())
                .filter(operand -> operand.op() == Op.PARAMETER)
                .map(Value::index)
                .collect(Collectors.toSet());
        return IntStream.range(0, function.parameters().size())
                .filter(index -> !used.contains(index)
                        && Layout.hasPointers(function.parameters().get(index)))
                .boxed()
                .toList();
    }

    /** The parts of what a store writes that may have no purpose but to keep an object reachable. */
    Set<Integer> anchorsOf(Value store) {
        return anchors.partsOf(store);
    }

    /** Whether it may take long, although LLVM may find that it writes nothing that is read after it. */
    static boolean takesTime(Value value) {
        if (value.op().is(Property.COMPARISON) || value.op() == Op.MIN || value.op() == Op.MAX) {
            Type type = value.operand(0).type();
            return (Types.isString(type) || Layout.sizeOf(type) > Layout.WORD)
                    && value.operands().stream()
                            .noneMatch(operand -> operand.op().is(Property.FIXED));
        }
        return value.op() == Op.CALL || value.op() == Op.COPY_SLICE || value.op() == Op.CLEAR;
    }

    static boolean isInFrame(Value pointer) {
        return pointer.op() == Op.ALLOCATE && pointer.is(Mark.LOCAL);
    }

    /** For a loop that never ends, its ways back to the top. */
    private static List<Edge> exits(Set<Block> loop, Block header) {
        List<Edge> edges = loop.stream()
                .flatMap(block -> block.successors().stream().map(next -> new Edge(block, next)))
                .toList();
        List<Edge> exits =
                edges.stream().filter(edge -> !loop.contains(edge.to())).toList();
        return exits.isEmpty()
                ? edges.stream().filter(edge -> edge.to().equals(header)).toList()
                : exits;
    }

    private Set<Value> ownersReadIn(Set<Block> loop) {
        var owners = new LinkedHashSet<Value>();
        loop.forEach(block -> block.values().forEach(user -> owners.addAll(ownersReadBy(user))));
        owners.removeIf(owner -> loop.contains(homes[owner.id()]));
        return owners;
    }

    /** A direct call counts, since LLVM may inline it. */
    private static List<Value> ownersReadBy(Value user) {
        List<Value> read =
                switch (user.op()) {
                    case LOAD, INDEX -> List.of(user.operand(0));
                    case CALL -> user.operands();
                    case FIELD ->
                        Layout.sizeOf(user.operand(0).type()) > LARGEST_SPLIT_STRUCT ? user.operands() : List.of();
                    default -> List.of();
                };
        if (read.isEmpty()) {
            return read;
        }
        var owners = new ArrayList<Value>(read.size());
        for (Value value : read) {
            if (Layout.hasPointers(value.type()) && !Types.isString(value.type()) && mayOwn(whole(value))) {
                owners.add(whole(value));
            }
        }
        return owners;
    }

    /**
     * Time passes at {@linkplain #takesTime some instructions}, and in each loop. The blocks are in order,
     * so their calls and loops can be numbered as they come. What counts for a read is the latest on any way to it.
     *
     * @param inLoops for each owner, the blocks of the loops that keep it
     */
    private void findLateReads(Function function, Dominators dominators, Map<Value, Set<Block>> inLoops) {
        // A loop that goto enters in the middle has no header.
        boolean hasOtherLoops = function.blocks().stream()
                .anyMatch(block -> block.predecessors().stream()
                        .anyMatch(latch -> dominators.retreats(latch, block) && !dominators.dominates(block, latch)));
        var firstRead = new HashMap<Value, Integer>();
        int[] latestAtEnd = new int[function.blockLimit()];
        int time = 0;
        for (Block block : function.blocks()) {
            int latest = 0;
            for (Block from : block.predecessors()) {
                latest = Math.max(latest, latestAtEnd[from.id()]);
            }
            var lastReaders = new LinkedHashMap<Value, Value>();
            for (Value user : block.values()) {
                for (Value owner : ownersReadBy(user)) {
                    firstRead.putIfAbsent(owner, time);
                    if ((hasOtherLoops || firstRead.getOrDefault(owner, time) < latest)
                            && (!isInFrame(owner) || anchors.areIn(owner))
                            && !inLoops.getOrDefault(owner, Set.of()).contains(block)) {
                        lastReaders.put(owner, user);
                    }
                }
                if (takesTime(user)) {
                    latest = ++time;
                }
            }
            lastReaders.forEach((owner, reader) ->
                    keptFor.computeIfAbsent(reader, _ -> new LinkedHashSet<>()).add(owner));
            // The body of a loop may come after what follows the loop, so its time is counted at the top.
            if (dominators.isEnteredAgain(block)) {
                latest = ++time;
            }
            latestAtEnd[block.id()] = latest;
        }
    }

    /** What a value was taken out of, or points into, without a read of memory. */
    private static Value whole(Value part) {
        return switch (part.op()) {
            case FIELD_ADDRESS, FIELD, INDEX_ADDRESS, SLICE, ASSERT, TRY_ASSERT -> whole(part.operand(0));
            case EXTRACT -> part.operand(0).op() == Op.TRY_ASSERT ? whole(part.operand(0)) : part;
            case CONVERT -> Conversion.of(part) == Conversion.SAME_BITS ? whole(part.operand(0)) : part;
            default -> part;
        };
    }

    private static boolean mayOwn(Value value) {
        return value.op() != Op.GLOBAL
                && value.op() != Op.ZERO
                && switch (value.type().underlying()) {
                    case PointerType(Type element) -> !isInFrame(value) || Layout.hasPointers(element);
                    case SliceType(Type element) -> Layout.hasPointers(element);
                    case StructType _, InterfaceType _ -> true;
                    default -> BasicType.UNSAFE_POINTER.equals(value.type().underlying());
                };
    }
}
