package ugoc.middle.lower;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ugoc.front.types.BasicType;
import ugoc.front.types.Type;
import ugoc.middle.abi.TypeNames;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Builder;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * Lets a type switch with many concrete types jump to the one case that can match.
 *
 * <p>A few bits of each type's hash tell it from the others, or nearly. Comparing those bits with each constant in turn
 * is a dense switch, which LLVM makes a jump table; the case's own test then confirms the type.
 */
final class TypeDispatch {
    /** For fewer cases, a chain of comparisons is as quick as the indirect jump. */
    static final int FEWEST_CASES = 8;

    private static final int HASH_BITS = 32;

    private final long[] hashes;
    private int shift;
    private final long mask;

    TypeDispatch(List<Type> types) {
        hashes = types.stream()
                .mapToLong(type -> TypeNames.hash(TypeNames.identity(type)))
                .toArray();
        int bits = 64 - Long.numberOfLeadingZeros(hashes.length);
        mask = (1L << bits) - 1;
        int best = 0;
        long mostSlots = 0;
        for (shift = 0; shift + bits <= HASH_BITS; shift++) {
            long slots = IntStream.range(0, hashes.length)
                    .mapToLong(this::slot)
                    .distinct()
                    .count();
            if (slots > mostSlots) {
                mostSlots = slots;
                best = shift;
            }
        }
        shift = best;
    }

    /** Ends the current block with a jump to the first test of the subject's slot, or to {@code none}. */
    void jump(Builder code, Value subject, List<Block> tests, Block none) {
        Block notNil = code.newBlock();
        code.branch(code.emit(Op.EQUAL, BasicType.BOOL, subject, code.zero(subject.type())), none, notNil);
        code.enter(notNil);
        Type word = BasicType.UINT32;
        Value shifted =
                code.emit(Op.SHIFT_RIGHT, word, code.emit(Op.TYPE_HASH, word, subject), code.integer(word, shift));
        Value slot = code.emit(Op.AND, word, shifted, code.integer(word, mask));
        var firstTests = new TreeMap<Long, Block>();
        for (int i = 0; i < hashes.length; i++) {
            firstTests.putIfAbsent(slot(i), tests.get(i));
        }
        new CaseSearch<Map.Entry<Long, Block>>(
                        code,
                        target -> code.emit(Op.LESS, BasicType.BOOL, slot, code.integer(word, target.getKey())),
                        (target, next) -> code.branch(
                                code.emit(Op.EQUAL, BasicType.BOOL, slot, code.integer(word, target.getKey())),
                                target.getValue(),
                                next))
                .among(List.copyOf(firstTests.entrySet()), none);
    }

    /** The next case in the same slot, or the number of cases if there is none. */
    int nextInSlot(int index) {
        int next = index + 1;
        while (next < hashes.length && slot(next) != slot(index)) {
            next++;
        }
        return next;
    }

    private long slot(int index) {
        return (hashes[index] >>> shift) & mask;
    }
}
