package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicCmpXchg;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicOrderingNotAtomic;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicRMW;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBitCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildShuffleVector;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildZExt;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMConstVector;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGEPSourceElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMDKindIDInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMDString;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMetadata;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOrdering;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPoison;
import static org.bytedeco.llvm.global.LLVM.LLVMGetVectorSize;
import static org.bytedeco.llvm.global.LLVM.LLVMGetVolatile;
import static org.bytedeco.llvm.global.LLVM.LLVMInt64TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIntTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAGetElementPtrInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMIsConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSelect;
import static org.bytedeco.llvm.global.LLVM.LLVMSizeOfTypeInBits;
import static org.bytedeco.llvm.global.LLVM.LLVMStore;
import static org.bytedeco.llvm.global.LLVM.LLVMStoreSizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMVectorType;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.front.types.Layout;

/**
 * Finds, in optimized code, the stores that the collector must hear of.
 *
 * <p>LLVM may store a pointer as an integer or in a vector, so the type of a store proves nothing. Instead, the stores
 * that need no barrier are written with a tag. LLVM drops a tag when it is in doubt, and that only costs a barrier.
 */
final class PointerStores {
    /**
     * The name of the tag's type. As a tag of type-based aliasing it survives vectorization. It is the only type of its
     * tree, so it separates no two accesses.
     */
    static final String UNTRACED = "ugoc-untraced";

    /** The bytes of a vector register that every processor has. */
    static final int LARGEST_PIECE = 16;

    private final LLVMContextRef context;
    private final LLVMTargetDataRef layout;
    private final LLVMBuilderRef builder;
    private final int tagKind;

    /** A part of what a store has stored, in a form that fits one register, and where. */
    record Piece(LLVMValueRef store, LLVMValueRef base, long offset, LLVMValueRef value) {}

    PointerStores(LLVMModuleRef module, LLVMBuilderRef builder) {
        this.context = LLVMGetModuleContext(module);
        this.layout = LLVMGetModuleDataLayout(module);
        this.builder = builder;
        this.tagKind = LLVMGetMDKindIDInContext(context, "tbaa", "tbaa".length());
    }

    /** A barrier must not wait for a later store across such an instruction. Volatile accesses are those that may fault. */
    static boolean mayPanic(LLVMValueRef instruction) {
        return switch (LLVMGetInstructionOpcode(instruction)) {
            case LLVMCall -> {
                LLVMValueRef callee = LLVMGetCalledValue(instruction);
                yield LLVMIsAInlineAsm(callee) == null
                        && (LLVMIsAFunction(callee) == null || LLVMGetIntrinsicID(callee) == 0);
            }
            case LLVMLoad, LLVMStore -> LLVMGetVolatile(instruction) != 0;
            default -> false;
        };
    }

    /** Whether it is a call of {@code memmove} that may copy pointers to memory outside the frame. */
    static boolean isBulkMove(LLVMValueRef instruction) {
        return calleeOf(instruction).equals("memmove")
                && LLVMGetCallSiteStringAttribute(instruction, LLVMAttributeFunctionIndex, UNTRACED, UNTRACED.length())
                        == null
                && !isInFrame(LLVMGetOperand(instruction, 0));
    }

    /** Empty for an instruction that needs no barrier. What computes the pieces is added before the instruction. */
    List<Piece> piecesOf(LLVMValueRef instruction) {
        return switch (LLVMGetInstructionOpcode(instruction)) {
            case LLVMStore -> pieces(instruction, 1, 0, LLVMGetOrdering(instruction) != LLVMAtomicOrderingNotAtomic);
            case LLVMAtomicRMW -> pieces(instruction, 0, 1, true);
            case LLVMAtomicCmpXchg -> pieces(instruction, 0, 2, true);
            case LLVMCall -> {
                String callee = calleeOf(instruction);
                boolean stores = callee.startsWith("llvm.masked.store.") || callee.startsWith("llvm.masked.scatter.");
                yield stores ? lanes(instruction) : List.of();
            }
            default -> List.of();
        };
    }

    /** @param keepsType LLVM does not change the type of an atomic access */
    private List<Piece> pieces(LLVMValueRef store, int addressAt, int valueAt, boolean keepsType) {
        LLVMValueRef value = LLVMGetOperand(store, valueAt);
        LLVMValueRef base = LLVMGetOperand(store, addressAt);
        if ((keepsType && !Bases.isAddress(value)) || !needsBarrier(store, base, value)) {
            return List.of();
        }
        long offset = 0;
        while (isConstantOffset(base)) {
            offset += LLVMConstIntGetSExtValue(LLVMGetOperand(base, 1));
            base = LLVMGetOperand(base, 0);
        }
        LLVMPositionBuilderBefore(builder, store);
        var pieces = new ArrayList<Piece>();
        for (LLVMValueRef part : inRegisters(value)) {
            pieces.add(new Piece(store, base, offset, part));
            offset += sizeOf(part);
        }
        return pieces;
    }

    /** A lane that is masked off may lie outside the object, so no lane can stand for another. */
    private List<Piece> lanes(LLVMValueRef store) {
        LLVMValueRef values = LLVMGetOperand(store, 0);
        LLVMValueRef addresses = LLVMGetOperand(store, 1);
        LLVMTypeRef type = LLVMTypeOf(values);
        if (LLVMStoreSizeOfType(layout, LLVMGetElementType(type)) < Layout.WORD
                || !needsBarrier(store, addresses, values)) {
            return List.of();
        }
        LLVMPositionBuilderBefore(builder, store);
        var pieces = new ArrayList<Piece>();
        for (int lane = 0; lane < LLVMGetVectorSize(type); lane++) {
            LLVMValueRef index = Bases.laneIndex(type, lane);
            try (var indices = new PointerPointer<>(new LLVMValueRef[] {index})) {
                LLVMValueRef address = Bases.isVector(addresses)
                        ? LLVMBuildExtractElement(builder, addresses, index, "")
                        : LLVMBuildGEP2(builder, LLVMGetElementType(type), addresses, indices, 1, "");
                LLVMValueRef value = LLVMBuildExtractElement(builder, values, index, "");
                pieces.add(new Piece(store, address, 0, inRegisters(value).getFirst()));
            }
        }
        return pieces;
    }

    /** Constants and addresses in the frame lead to no object in the heap. C has tags of its own for its numbers. */
    private boolean needsBarrier(LLVMValueRef store, LLVMValueRef address, LLVMValueRef value) {
        if (LLVMIsConstant(value) != 0 || sizeOf(value) < Layout.WORD) {
            return false;
        }
        LLVMValueRef tag = LLVMGetMetadata(store, tagKind);
        if (tag != null && (!Bases.isAddress(value) || isUntraced(tag))) {
            return false;
        }
        return !isInFrame(address) && !isInFrame(value);
    }

    private static boolean isUntraced(LLVMValueRef tag) {
        try (var length = new IntPointer(1)) {
            BytePointer name = LLVMGetMDString(LLVMGetOperand(LLVMGetOperand(tag, 0), 0), length);
            return name != null && name.limit(length.get()).getString().equals(UNTRACED);
        }
    }

    /** A word, or pairs of words and perhaps a last one. */
    private List<LLVMValueRef> inRegisters(LLVMValueRef value) {
        LLVMTypeRef word = LLVMInt64TypeInContext(context);
        LLVMTypeRef type = LLVMTypeOf(value);
        int count = Math.toIntExact(Math.ceilDiv(sizeOf(value), Layout.WORD));
        if (Bases.isAddress(value) && !Bases.isVector(value)) {
            return List.of(value);
        }
        LLVMTypeRef all = count == 1 ? word : LLVMVectorType(word, count);
        LLVMValueRef words;
        if (Bases.isAddress(value)) {
            words = LLVMBuildPtrToInt(builder, value, LLVMVectorType(word, count), "");
        } else {
            LLVMTypeRef bits = LLVMIntTypeInContext(context, Math.toIntExact(LLVMSizeOfTypeInBits(layout, type)));
            LLVMTypeRef whole = LLVMIntTypeInContext(context, count * Long.SIZE);
            words = bits.equals(whole)
                    ? value
                    : LLVMBuildZExt(builder, LLVMBuildBitCast(builder, value, bits, ""), whole, "");
        }
        LLVMValueRef uniform = LLVMBuildBitCast(builder, words, all, "");
        return count <= 2
                ? List.of(uniform)
                : IntStream.range(0, Math.ceilDiv(count, 2))
                        .mapToObj(pair -> pairAt(uniform, 2 * pair))
                        .toList();
    }

    private LLVMValueRef pairAt(LLVMValueRef words, int lane) {
        LLVMTypeRef type = LLVMTypeOf(words);
        if (lane + 1 == LLVMGetVectorSize(type)) {
            return LLVMBuildExtractElement(builder, words, Bases.laneIndex(type, lane), "");
        }
        try (var lanes = new PointerPointer<>(Bases.laneIndex(type, lane), Bases.laneIndex(type, lane + 1))) {
            return LLVMBuildShuffleVector(builder, words, LLVMGetPoison(type), LLVMConstVector(lanes, 2), "");
        }
    }

    private long sizeOf(LLVMValueRef value) {
        return LLVMStoreSizeOfType(layout, LLVMTypeOf(value));
    }

    private boolean isConstantOffset(LLVMValueRef address) {
        return LLVMIsAGetElementPtrInst(address) != null
                && LLVMGetNumOperands(address) == 2
                && LLVMIsAConstantInt(LLVMGetOperand(address, 1)) != null
                && LLVMGetGEPSourceElementType(address).equals(LLVMInt8TypeInContext(context));
    }

    /** Whether each way back from an address ends at a variable of this function. */
    private static boolean isInFrame(LLVMValueRef address) {
        var seen = new HashSet<>(List.of(address));
        var pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            LLVMValueRef next = pending.remove();
            List<LLVMValueRef> earlier;
            switch (LLVMGetInstructionOpcode(next)) {
                case LLVMAlloca -> earlier = List.of();
                case LLVMGetElementPtr -> earlier = List.of(LLVMGetOperand(next, 0));
                case LLVMPHI -> earlier = Walk.operands(next);
                case LLVMSelect -> earlier = Walk.operands(next).subList(1, 3);
                default -> {
                    return false;
                }
            }
            earlier.stream().filter(seen::add).forEach(pending::add);
        }
        return true;
    }

    private static String calleeOf(LLVMValueRef instruction) {
        return LLVMGetInstructionOpcode(instruction) == LLVMCall ? Walk.name(LLVMGetCalledValue(instruction)) : "";
    }
}
