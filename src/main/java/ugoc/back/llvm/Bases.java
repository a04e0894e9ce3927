package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildInsertElement;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstNull;
import static org.bytedeco.llvm.global.LLVM.LLVMExtractElement;
import static org.bytedeco.llvm.global.LLVM.LLVMFreeze;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBasicBlockTerminator;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetConstOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIncomingBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPoison;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetVectorSize;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertElement;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertIntoBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionClone;
import static org.bytedeco.llvm.global.LLVM.LLVMInt32TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIntToPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAAllocaInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantExpr;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAPHINode;
import static org.bytedeco.llvm.global.LLVM.LLVMIsConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMIsNull;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMPointerTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPointerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSelect;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMShuffleVector;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMVectorTypeKind;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Finds, for each address that an optimized function computes, a pointer that is inside the same object: its base.
 *
 * <p>A pointer that is a parameter, or that comes from memory or a call, is one that the Go program had, and so inside
 * its object. Offsets from it need not be, since LLVM may add them in any order. But its rules of aliasing allow an
 * object to be reached only through a pointer that is <em>based on</em> one to that object, so the way back is there
 * to be followed. Where ways from different bases meet, the meeting is repeated for the bases:
 *
 * <pre>
 * %p = phi [%a, %first], [%b, %second], [%next, %loop]
 * %base = phi [%a, %first], [%b, %second], [%base, %loop]     added
 * %next = getelementptr i8, ptr %p, i64 1
 * </pre>
 *
 * <p>So no base is the result of arithmetic, and the code generator has nothing from which to compute one anew.
 */
final class Bases {
    private final LLVMBuilderRef builder;

    /** The base of all that is not in the heap. */
    private final LLVMValueRef none;

    /** The phis, selects and vector shuffles that may pass on an offset address. Any other is its own base. */
    private final Set<LLVMValueRef> merges = new LinkedHashSet<>();

    /** For a merge all of whose inputs have one origin, that origin. */
    private final Map<LLVMValueRef, LLVMValueRef> soleOrigins = new HashMap<>();

    /** For each other merge that has been asked about, its repetition. */
    private final Map<LLVMValueRef, LLVMValueRef> repetitions = new HashMap<>();

    private final Deque<LLVMValueRef> unfinished = new ArrayDeque<>();

    Bases(List<LLVMValueRef> instructions, LLVMContextRef context, LLVMBuilderRef builder) {
        this.builder = builder;
        this.none = LLVMConstNull(LLVMPointerTypeInContext(context, 0));
        var pending = new ArrayDeque<LLVMValueRef>();
        instructions.stream().filter(Bases::isOffset).forEach(pending::add);
        while (!pending.isEmpty()) {
            for (LLVMValueRef user : Walk.users(pending.remove())) {
                if (isMerge(user) && merges.add(user)) {
                    pending.add(user);
                }
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (LLVMValueRef merge : merges) {
                changed |= !soleOrigins.containsKey(merge) && findSoleOrigin(merge);
            }
        }
    }

    /** Whether the instruction only makes an address of other addresses. */
    static boolean derives(LLVMValueRef instruction) {
        return isOffset(instruction) || isMerge(instruction);
    }

    /**
     * Whether a value may be on its way to an object in the heap without pointing into it.
     *
     * <p>That is not so for one constant offset from a base, as to a field. Such a sum has no partial sums: a register
     * has the base, or it has the address that is going to be used, and both are inside.
     */
    boolean mayStray(LLVMValueRef value) {
        if (!merges.contains(value)) {
            if (!isOffset(value)) {
                return false;
            }
            List<LLVMValueRef> operands = Walk.operands(value);
            LLVMValueRef from = operands.removeFirst();
            if (!isOffset(from)
                    && !merges.contains(from)
                    && operands.stream().allMatch(index -> LLVMIsConstant(index) != 0)) {
                return false;
            }
        }
        return !origin(value).equals(none);
    }

    boolean haveSameBase(LLVMValueRef first, LLVMValueRef second) {
        return origin(first).equals(origin(second));
    }

    /** A pointer, or a vector of them. It is defined wherever the address is. */
    LLVMValueRef of(LLVMValueRef address) {
        LLVMValueRef base = baseFor(origin(address));
        while (!unfinished.isEmpty()) {
            finish(unfinished.remove());
        }
        return base;
    }

    /** Where the way back ends: at a base, or at a merge of several. */
    private LLVMValueRef origin(LLVMValueRef address) {
        LLVMValueRef value = address;
        while (true) {
            LLVMValueRef earlier = isOffset(value) ? LLVMGetOperand(value, 0) : soleOrigins.get(value);
            if (earlier == null) {
                return LLVMIsConstant(value) != 0 || LLVMIsAAllocaInst(value) != null ? none : value;
            }
            value = earlier;
        }
    }

    private boolean findSoleOrigin(LLVMValueRef merge) {
        var origins = new HashSet<LLVMValueRef>();
        Walk.operands(merge).stream().filter(Bases::isAddress).forEach(input -> origins.add(origin(input)));
        origins.remove(merge);
        if (origins.size() > 1 && LLVMIsAPHINode(merge) == null) {
            // Only a phi can be reached without all its inputs having been computed.
            origins.remove(none);
        }
        if (origins.size() != 1 || isVector(origins.iterator().next())) {
            return false;
        }
        soleOrigins.put(merge, origins.iterator().next());
        return true;
    }

    private LLVMValueRef baseFor(LLVMValueRef origin) {
        if (!merges.contains(origin)) {
            return origin;
        }
        return repetitions.computeIfAbsent(origin, _ -> {
            LLVMValueRef copy = LLVMInstructionClone(origin);
            LLVMPositionBuilderBefore(builder, origin);
            LLVMInsertIntoBuilder(builder, copy);
            unfinished.add(copy);
            return copy;
        });
    }

    /** Replaces a repetition's inputs, which are still those of the merge, by their bases. */
    private void finish(LLVMValueRef copy) {
        boolean isPhi = LLVMIsAPHINode(copy) != null;
        // A phi may name a block twice, and must then have the same value for both.
        var atEndOf = new HashMap<LLVMValueRef, LLVMValueRef>();
        for (int i = 0; i < LLVMGetNumOperands(copy); i++) {
            LLVMValueRef input = LLVMGetOperand(copy, i);
            if (isAddress(input)) {
                LLVMValueRef base = baseFor(origin(input));
                if (isVector(input) && !isVector(base)) {
                    LLVMValueRef lane = base;
                    base = isPhi
                            ? atEndOf.computeIfAbsent(
                                    LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(copy, i)),
                                    end -> inEveryLane(lane, LLVMTypeOf(input), end))
                            : inEveryLane(lane, LLVMTypeOf(input), copy);
                }
                LLVMSetOperand(copy, i, base);
            }
        }
    }

    private LLVMValueRef inEveryLane(LLVMValueRef pointer, LLVMTypeRef type, LLVMValueRef before) {
        LLVMPositionBuilderBefore(builder, before);
        LLVMValueRef vector = LLVMGetPoison(type);
        for (int lane = 0; lane < LLVMGetVectorSize(type); lane++) {
            vector = LLVMBuildInsertElement(builder, vector, pointer, laneIndex(type, lane), "");
        }
        return vector;
    }

    static LLVMValueRef laneIndex(LLVMTypeRef vector, int lane) {
        return LLVMConstInt(LLVMInt32TypeInContext(LLVMGetTypeContext(vector)), lane, 0);
    }

    static boolean isVector(LLVMValueRef value) {
        return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMVectorTypeKind;
    }

    static boolean isAddress(LLVMValueRef value) {
        LLVMTypeRef type = isVector(value) ? LLVMGetElementType(LLVMTypeOf(value)) : LLVMTypeOf(value);
        return LLVMGetTypeKind(type) == LLVMPointerTypeKind;
    }

    /** Its first operand is the address that it starts from. */
    static boolean isOffset(LLVMValueRef value) {
        int opcode = LLVMGetInstructionOpcode(value);
        return opcode == LLVMGetElementPtr
                || (opcode == LLVMCall
                        && isAddress(value)
                        && Walk.name(LLVMGetCalledValue(value)).startsWith("llvm.ptrmask."));
    }

    /** As in {@code unsafe.Add(nil, address)}, where the offset is the pointer. */
    static boolean startsFromNumber(LLVMValueRef offset) {
        LLVMValueRef start = LLVMGetOperand(offset, 0);
        return LLVMIsConstant(start) != 0
                && (LLVMIsNull(start) != 0
                        || (LLVMIsAConstantExpr(start) != null && LLVMGetConstOpcode(start) == LLVMIntToPtr));
    }

    private static boolean isMerge(LLVMValueRef value) {
        return switch (LLVMGetInstructionOpcode(value)) {
            case LLVMPHI, LLVMSelect, LLVMFreeze, LLVMInsertElement, LLVMExtractElement, LLVMShuffleVector ->
                isAddress(value);
            default -> false;
        };
    }
}
