package ugoc.back.llvm;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * Keeps the time that LLVM spends on a very large function in line with its size.
 *
 * <p>Many of LLVM's passes take quadratic time in the length of a block, of a chain of tests, or of a sum. So each of
 * those is cut into pieces by empty inline assembly, which makes no code but which LLVM cannot see through.
 *
 * <p>The cuts change no value and no order of effects. They are placed by counting instructions, which only stands in
 * for LLVM's time.
 */
final class Partitions {
    /** Functions that people write have fewer instructions than this, and are left alone. */
    private static final int LARGE = 10_000;
    /** From here on, the passes that trade size for speed cost too much even on pieces. */
    private static final int HUGE = 40_000;

    private static final int PIECE = 500;
    private static final int LONGEST_CHAIN = 64;

    private final int size;
    private final Set<Value> pieceStarts = new HashSet<>();
    private final Map<Block, Value> lastPieceStarts = new HashMap<>();
    private final Set<Value> chainEnds = new HashSet<>();

    Partitions(Function function) {
        size = function.blocks().stream()
                .mapToInt(block ->
                        (int) block.values().stream().filter(Partitions::isWork).count())
                .sum();
        if (size > LARGE) {
            cutBlocks(function);
            cutChains(function);
        }
    }

    private static boolean isWork(Value value) {
        return !Instructions.isInline(value) && value.op() != Op.STACK_SLOT && value.op() != Op.PHI;
    }

    private void cutBlocks(Function function) {
        int count = 0;
        for (Block block : function.blocks()) {
            for (Value value : block.values()) {
                if (isWork(value) && ++count % PIECE == 0) {
                    pieceStarts.add(value);
                    lastPieceStarts.put(block, value);
                }
            }
        }
    }

    private void cutChains(Function function) {
        var lengths = new HashMap<Value, Integer>();
        for (Value value : function.values()) {
            if (value.op().is(Property.REGROUPABLE) && Types.isInteger(value.type())) {
                int length = 1
                        + Math.max(
                                lengths.getOrDefault(value.operand(0), 0), lengths.getOrDefault(value.operand(1), 0));
                if (length < LONGEST_CHAIN) {
                    lengths.put(value, length);
                } else {
                    chainEnds.add(value);
                }
            }
        }
    }

    /** The first turns the vectorizers off, which search from piece to piece. */
    String attributes() {
        return (size > LARGE ? " noimplicitfloat" : "") + (size > HUGE ? " optsize minsize" : "");
    }

    /** Starts a new block of LLVM's, if the value is the first of a piece. */
    void before(Value value, Instructions out) {
        if (pieceStarts.contains(value)) {
            out.line("callbr void asm sideeffect \"\", \"\"() memory(inaccessiblemem: readwrite) to label %"
                    + label(value) + " []");
            out.text().append(label(value)).append(":\n");
        }
    }

    /** The label of the piece that ends a block, which is the one that phis name. */
    String lastLabel(Block block) {
        Value start = lastPieceStarts.get(block);
        return start == null ? block.toString() : label(start);
    }

    private static String label(Value start) {
        return "piece" + start.id();
    }

    /** What defines the value: the instruction, or at the end of a chain a disguised copy of its result. */
    String definition(Value value, String instruction, Instructions out) {
        if (!chainEnds.contains(value)) {
            return instruction;
        }
        return out.disguised(Syntax.type(value.type()), out.temporary(instruction));
    }
}
