package ugoc.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildMemSet;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetSExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMGetConstOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGEPSourceElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantExpr;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAGetElementPtrInst;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.types.Layout;

/**
 * Sees to it that a word is cleared in one piece. Go promises that even a racing read gets a value that was written, and
 * so never half a pointer. But LLVM merges the stores of zeros to neighbouring fields into one fill of bytes, which the
 * code generator covers with stores at any offsets. So each such fill is cut where its whole words begin and end.
 */
final class WholeWords {
    private WholeWords() {}

    static void keepIn(LLVMModuleRef module) {
        LLVMValueRef fill = LLVMGetNamedFunction(module, "llvm.memset.p0.i64");
        if (fill != null) {
            LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
            Walk.users(fill).forEach(call -> cut(call, builder));
            LLVMDisposeBuilder(builder);
        }
    }

    private static void cut(LLVMValueRef fill, LLVMBuilderRef builder) {
        LLVMValueRef size = LLVMGetOperand(fill, 2);
        if (LLVMIsAConstantInt(size) == null) {
            return;
        }
        long end = LLVMConstIntGetZExtValue(size);
        long wordsStart = Math.floorMod(-offsetInStruct(LLVMGetOperand(fill, 0)), Layout.WORD);
        long wordsEnd = end - Math.floorMod(end - wordsStart, Layout.WORD);
        if (wordsStart < wordsEnd && wordsEnd - wordsStart < end) {
            LLVMPositionBuilderBefore(builder, fill);
            fillPart(fill, 0, wordsStart, builder);
            fillPart(fill, wordsStart, wordsEnd, builder);
            fillPart(fill, wordsEnd, end, builder);
            LLVMInstructionEraseFromParent(fill);
        }
    }

    /** A struct that has a word in it starts at a multiple of 8, and LLVM counts the way to a field in bytes. */
    private static long offsetInStruct(LLVMValueRef address) {
        boolean isOffset = LLVMIsAGetElementPtrInst(address) != null
                || (LLVMIsAConstantExpr(address) != null && LLVMGetConstOpcode(address) == LLVMGetElementPtr);
        if (!isOffset) {
            return 0;
        }
        LLVMValueRef bytes = LLVMIsAConstantInt(LLVMGetOperand(address, 1));
        return offsetInStruct(LLVMGetOperand(address, 0))
                + (bytes != null && LLVMGetGEPSourceElementType(address).equals(byteType(address))
                        ? LLVMConstIntGetSExtValue(bytes)
                        : 0);
    }

    private static void fillPart(LLVMValueRef fill, long from, long to, LLVMBuilderRef builder) {
        if (from == to) {
            return;
        }
        LLVMTypeRef count = LLVMTypeOf(LLVMGetOperand(fill, 2));
        try (var offset = new PointerPointer<>(new LLVMValueRef[] {LLVMConstInt(count, from, 0)})) {
            LLVMValueRef address = LLVMBuildGEP2(builder, byteType(fill), LLVMGetOperand(fill, 0), offset, 1, "");
            LLVMValueRef part =
                    LLVMBuildMemSet(builder, address, LLVMGetOperand(fill, 1), LLVMConstInt(count, to - from, 0), 1);
            // Whether it is volatile.
            LLVMSetOperand(part, 3, LLVMGetOperand(fill, 3));
        }
    }

    private static LLVMTypeRef byteType(LLVMValueRef any) {
        return LLVMInt8TypeInContext(LLVMGetTypeContext(LLVMTypeOf(any)));
    }
}
