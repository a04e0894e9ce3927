package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMAdd;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMFreeze;
import static org.bytedeco.llvm.global.LLVM.LLVMGetConstOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGEPSourceElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntTypeWidth;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantExpr;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMOffsetOfElement;
import static org.bytedeco.llvm.global.LLVM.LLVMOr;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMSExt;
import static org.bytedeco.llvm.global.LLVM.LLVMSelect;
import static org.bytedeco.llvm.global.LLVM.LLVMStructGetTypeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMZExt;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.front.types.Layout;

/**
 * Finds where in a word an address lies, if it is inside a struct that has words. Such a struct starts at a multiple of 8
 * and has such a size, so only the constant steps on the way count. Where LLVM has merged two ways, it chooses between
 * their constants. The answer means nothing for other memory, which has no word to keep whole.
 */
final class PlacesInWord {
    /** A set of remainders has one bit for each. This is that of a pointer or index that the program has supplied. */
    private static final int ZERO = 1;

    private final LLVMTargetDataRef layout;
    private final Map<LLVMValueRef, Integer> remainders = new HashMap<>();

    PlacesInWord(LLVMTargetDataRef layout) {
        this.layout = layout;
    }

    /** Empty if that depends on the way taken. */
    OptionalInt of(LLVMValueRef address) {
        int found = remaindersOf(address);
        return Integer.bitCount(found) == 1
                ? OptionalInt.of(Integer.numberOfTrailingZeros(found))
                : OptionalInt.empty();
    }

    private int remaindersOf(LLVMValueRef value) {
        // The way round a loop adds nothing, since it steps over whole structs.
        Integer known = remainders.putIfAbsent(value, 0);
        if (known != null) {
            return known;
        }
        int found = compute(value);
        remainders.put(value, found);
        return found;
    }

    private int compute(LLVMValueRef value) {
        if (LLVMIsAConstantInt(value) != null) {
            return only(LLVMConstIntGetSExtValue(value));
        }
        int opcode = LLVMIsAInstruction(value) != null
                ? LLVMGetInstructionOpcode(value)
                : LLVMIsAConstantExpr(value) != null ? LLVMGetConstOpcode(value) : 0;
        return switch (opcode) {
            case LLVMGetElementPtr -> ofOffset(value);
            case LLVMPHI, LLVMSelect ->
                Walk.operands(value).stream()
                        .skip(opcode == LLVMSelect ? 1 : 0)
                        .mapToInt(this::remaindersOf)
                        .reduce(0, (one, other) -> one | other);
            // LLVM writes a sum as an "or" where no bits overlap.
            case LLVMAdd, LLVMOr ->
                sums(remaindersOf(LLVMGetOperand(value, 0)), remaindersOf(LLVMGetOperand(value, 1)), 1);
            // It writes a choice between two neighbours as a sum with a widened truth value.
            case LLVMZExt, LLVMSExt ->
                LLVMGetIntTypeWidth(LLVMTypeOf(LLVMGetOperand(value, 0))) == 1
                        ? ZERO | only(opcode == LLVMZExt ? 1 : -1)
                        : remaindersOf(LLVMGetOperand(value, 0));
            case LLVMFreeze -> remaindersOf(LLVMGetOperand(value, 0));
            default -> ZERO;
        };
    }

    private int ofOffset(LLVMValueRef address) {
        int found = remaindersOf(LLVMGetOperand(address, 0));
        LLVMTypeRef type = LLVMGetGEPSourceElementType(address);
        for (int i = 1; i < LLVMGetNumOperands(address); i++) {
            LLVMValueRef index = LLVMGetOperand(address, i);
            if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
                var field = (int) LLVMConstIntGetSExtValue(index);
                found = sums(found, only(LLVMOffsetOfElement(layout, type, field)), 1);
                type = LLVMStructGetTypeAtIndex(type, field);
            } else {
                type = i > 1 ? LLVMGetElementType(type) : type;
                long stride = LLVMABISizeOfType(layout, type);
                found = stride % Layout.WORD == 0 ? found : sums(found, remaindersOf(index), stride);
            }
        }
        return found;
    }

    private static int only(long number) {
        return 1 << Math.floorMod(number, Layout.WORD);
    }

    /** The remainders of every {@code left + right * scale}. */
    private static int sums(int left, int right, long scale) {
        int found = 0;
        for (int one = 0; one < Layout.WORD; one++) {
            for (int other = 0; other < Layout.WORD; other++) {
                found |= (left >> one & right >> other & 1) == 1 ? only(one + other * scale) : 0;
            }
        }
        return found;
    }
}
