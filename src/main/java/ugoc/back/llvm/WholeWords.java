package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildMemSet;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMGetConstOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGEPSourceElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantExpr;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAGetElementPtrInst;
import static org.bytedeco.llvm.global.LLVM.LLVMOffsetOfElement;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMStructGetTypeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.front.types.Layout;

/**
 * Sees to it that a word is cleared in one piece. Go promises that even a racing read gets a value that was written, and
 * so never half a pointer. But LLVM merges the stores of zeros to neighbouring fields into one fill of bytes, which the
 * code generator covers with stores at any offsets. So each such fill is cut where its whole words begin and end.
 *
 * <p>It runs after LLVM's passes, which could join the pieces again. A fill whose size is not constant is left alone.
 */
final class WholeWords {
    private WholeWords() {}

    static void keepIn(LLVMModuleRef module) {
        LLVMValueRef fill = LLVMGetNamedFunction(module, "llvm.memset.p0.i64");
        if (fill != null) {
            LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
            Walk.users(fill).forEach(call -> cut(call, LLVMGetModuleDataLayout(module), builder));
            LLVMDisposeBuilder(builder);
        }
    }

    private static void cut(LLVMValueRef fill, LLVMTargetDataRef layout, LLVMBuilderRef builder) {
        LLVMValueRef size = LLVMGetOperand(fill, 2);
        if (LLVMIsAConstantInt(size) == null) {
            return;
        }
        long end = LLVMConstIntGetZExtValue(size);
        long wordsStart = Math.floorMod(-offsetInStruct(LLVMGetOperand(fill, 0), layout), Layout.WORD);
        long wordsEnd = end - Math.floorMod(end - wordsStart, Layout.WORD);
        if (wordsStart < wordsEnd && wordsEnd - wordsStart < end) {
            LLVMPositionBuilderBefore(builder, fill);
            fillPart(fill, 0, wordsStart, builder);
            fillPart(fill, wordsStart, wordsEnd, builder);
            fillPart(fill, wordsEnd, end, builder);
            LLVMInstructionEraseFromParent(fill);
        }
    }

    /**
     * A struct that has a word in it starts at a multiple of 8, and has such a size. So only the constant steps on the
     * way to an address decide where in a word it lies.
     */
    private static long offsetInStruct(LLVMValueRef address, LLVMTargetDataRef layout) {
        boolean isOffset = LLVMIsAGetElementPtrInst(address) != null
                || (LLVMIsAConstantExpr(address) != null && LLVMGetConstOpcode(address) == LLVMGetElementPtr);
        if (!isOffset) {
            return 0;
        }
        long offset = offsetInStruct(LLVMGetOperand(address, 0), layout);
        LLVMTypeRef type = LLVMGetGEPSourceElementType(address);
        for (int i = 1; i < LLVMGetNumOperands(address); i++) {
            LLVMValueRef constant = LLVMIsAConstantInt(LLVMGetOperand(address, i));
            long index = constant == null ? 0 : LLVMConstIntGetSExtValue(constant);
            if (i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind) {
                offset += LLVMOffsetOfElement(layout, type, (int) index);
                type = LLVMStructGetTypeAtIndex(type, (int) index);
            } else {
                type = i > 1 ? LLVMGetElementType(type) : type;
                offset += index * LLVMABISizeOfType(layout, type);
            }
        }
        return offset;
    }

    private static void fillPart(LLVMValueRef fill, long from, long to, LLVMBuilderRef builder) {
        if (from == to) {
            return;
        }
        LLVMTypeRef count = LLVMTypeOf(LLVMGetOperand(fill, 2));
        try (var offset = new PointerPointer<>(new LLVMValueRef[] {LLVMConstInt(count, from, 0)})) {
            LLVMValueRef address = LLVMBuildGEP2(
                    builder, LLVMInt8TypeInContext(LLVMGetTypeContext(count)), LLVMGetOperand(fill, 0), offset, 1, "");
            LLVMValueRef part =
                    LLVMBuildMemSet(builder, address, LLVMGetOperand(fill, 1), LLVMConstInt(count, to - from, 0), 1);
            // Whether it is volatile.
            LLVMSetOperand(part, 3, LLVMGetOperand(fill, 3));
        }
    }
}
