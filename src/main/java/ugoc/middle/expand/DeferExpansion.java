package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.Layout;
import ugoc.front.types.Type;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeLayout;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Pointers;
import ugoc.middle.ssa.Value;

/** A function's list of deferred calls, and its way back after a recovery. {@code docs/abi.md} has the layouts. */
final class DeferExpansion {
    private final PendingDefers pendingDefers;
    private final ScalarBuilder code;
    private final MemoryAccess memory;
    private final ExpandedValues operands;

    /** The block that ends with the checkpoint, and the instruction with which that starts. */
    private @Nullable Block checkpointBlock;

    private @Nullable Value checkpointStart;

    DeferExpansion(PendingDefers pendingDefers, ScalarBuilder code, MemoryAccess memory, ExpandedValues operands) {
        this.pendingDefers = pendingDefers;
        this.code = code;
        this.memory = memory;
        this.operands = operands;
    }

    Value enterFrame() {
        int size = RuntimeLayout.DEFER_FRAME_SIZE.bytes();
        // The rest is for the checkpoint, whose registers keep nothing alive: see protectRecovery.
        long links = (1L << (RuntimeLayout.DEFER_FRAME_SAVED.bytes() / Layout.WORD)) - 1;
        Value frame = code.slot(size, Layout.WORD, new Pointers(links, size / Layout.WORD))
                .mark(Mark.PINNED);
        code.call(RuntimeFunction.ENTER_DEFER_FRAME, frame);
        return frame;
    }

    Value checkpoint(Value value) {
        checkpointBlock = code.block();
        int place = code.block().values().size();
        Value recovered = code.call(RuntimeFunction.CHECKPOINT, operands.scalar(value, 0));
        checkpointStart = code.block().values().get(place);
        return recovered;
    }

    void defer(Value value) {
        if (value.operand(0).op() != Op.DEFER_FRAME) {
            code.call(RuntimeFunction.DEFER_IN_OUTER_FRAME, operands.scalar(value, 0), operands.scalar(value, 1));
            return;
        }
        Type recordType = MapLayout.struct(ScalarBuilder.POINTER, ScalarBuilder.POINTER);
        // A later record, in the heap, may come to have the only pointer to this one.
        Value record =
                value.is(Mark.LOCAL) ? memory.slot(recordType).mark(Mark.PINNED) : memory.allocate(recordType, false);
        Value pending = code.offset(operands.scalar(value, 0), RuntimeLayout.DEFER_FRAME_PENDING.bytes());
        memory.store(recordType, record, List.of(code.load(ScalarBuilder.POINTER, pending), operands.scalar(value, 1)));
        code.store(pending, record);
    }

    void run(Value run, CallingConvention calls) {
        Value frame = operands.scalar(run, 0);
        pendingDefers.at(run).ifPresentOrElse(functions -> runKnown(frame, functions, calls), () -> runAny(frame));
    }

    private void runKnown(Value frame, List<Value> functions, CallingConvention calls) {
        Value pending = code.offset(frame, RuntimeLayout.DEFER_FRAME_PENDING.bytes());
        for (Value function : functions) {
            // As the runtime would, so that a panic in the call does not make it again.
            code.store(pending, code.load(ScalarBuilder.POINTER, code.load(ScalarBuilder.POINTER, pending)));
            calls.callDeferred(function);
        }
        unlink(frame);
    }

    /** A defer statement under a condition, such as that of tracing, has often not run. */
    private void runAny(Value frame) {
        Value pending = code.offset(frame, RuntimeLayout.DEFER_FRAME_PENDING.bytes());
        code.either(
                code.isZero(code.load(ScalarBuilder.POINTER, pending)),
                () -> {
                    unlink(frame);
                    return List.of();
                },
                () -> code.callAll(RuntimeFunction.LEAVE_DEFER_FRAME, List.of(frame)));
    }

    /** The frame before it is in a stack too, so the store needs no write barrier. */
    private void unlink(Value frame) {
        Value chain = code.load(ScalarBuilder.POINTER, code.offset(frame, RuntimeLayout.DEFER_FRAME_CHAIN.bytes()));
        Value link = code.load(ScalarBuilder.POINTER, code.offset(frame, RuntimeLayout.DEFER_FRAME_LINK.bytes()));
        code.store(chain, link).mark(Mark.PERMANENT);
    }

    /** Only a function that a panic has called has a claim. */
    List<Value> recover(Value value) {
        Value claim = operands.scalar(value, 0);
        return code.rarely(
                code.isNotZero(claim),
                () -> code.callAll(RuntimeFunction.RECOVER, List.of(claim)),
                () -> List.of(code.nil(), code.nil()));
    }

    /**
     * To LLVM the recovery block runs right after the checkpoint, but really it runs after any part of the function. So
     * it may use nothing from a register or a spill slot, which could have been reused by then: what it needs is kept in
     * volatile slots. And the variables that it reads are shown to escape, so that every store to them is done.
     */
    void protectRecovery() {
        Block start = checkpointBlock;
        if (start == null) {
            return;
        }
        List<Value> tail = start.values()
                .subList(start.values().indexOf(checkpointStart), start.values().size());
        List<Value> checkpoint = List.copyOf(tail);
        tail.clear();

        Set<Block> region = new LinkedHashSet<>();
        collect(start.successors().getFirst(), region);
        Set<Value> inside = new HashSet<>();
        region.forEach(block -> inside.addAll(block.values()));
        Map<Value, Value> reloads = new HashMap<>();
        Block scratch = code.newBlock();
        for (Block block : region) {
            for (Value value : block.values()) {
                value.operands()
                        .replaceAll(operand -> inside.contains(operand) || operand.op() == Op.CONSTANT
                                ? operand
                                : reloads.computeIfAbsent(operand, _ -> save(operand, start, scratch)));
            }
        }
        start.values().addAll(checkpoint);
        start.successors().getFirst().values().addAll(0, new ArrayList<>(scratch.values()));
    }

    private Value save(Value value, Block before, Block after) {
        code.enter(before);
        Value slot = memory.slot(value.type()).mark(Mark.PINNED);
        code.store(slot, value).mark(Mark.VOLATILE);
        code.enter(after);
        return code.load(value.type(), slot).mark(Mark.VOLATILE);
    }

    private static void collect(Block block, Set<Block> region) {
        if (region.add(block)) {
            block.successors().forEach(successor -> collect(successor, region));
        }
    }
}
