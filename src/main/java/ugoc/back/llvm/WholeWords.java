package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildAnd;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildMemSet;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildNeg;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildSub;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsNull;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.util.OptionalInt;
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
        if (LLVMIsAConstantInt(size) == null || LLVMConstIntGetZExtValue(size) < Layout.WORD) {
            return;
        }
        LLVMValueRef address = LLVMGetOperand(fill, 0);
        LLVMTypeRef count = LLVMTypeOf(size);
        LLVMPositionBuilderBefore(builder, fill);
        OptionalInt known = new PlacesInWord(layout).of(address);
        if (known.equals(OptionalInt.of(0)) && LLVMConstIntGetZExtValue(size) % Layout.WORD == 0) {
            return;
        }
        // The builder folds all this if the place is known.
        LLVMValueRef place = known.isPresent()
                ? LLVMConstInt(count, known.getAsInt(), 0)
                : LLVMBuildPtrToInt(builder, address, count, "");
        LLVMValueRef mask = LLVMConstInt(count, Layout.WORD - 1, 0);
        LLVMValueRef head = LLVMBuildAnd(builder, LLVMBuildNeg(builder, place, ""), mask, "");
        LLVMValueRef tail = LLVMBuildAnd(builder, LLVMBuildSub(builder, size, head, ""), mask, "");
        LLVMValueRef wordsEnd = LLVMBuildSub(builder, size, tail, "");
        fillPart(fill, LLVMConstInt(count, 0, 0), head, builder);
        fillPart(fill, head, LLVMBuildSub(builder, wordsEnd, head, ""), builder);
        fillPart(fill, wordsEnd, tail, builder);
        LLVMInstructionEraseFromParent(fill);
    }

    private static void fillPart(LLVMValueRef fill, LLVMValueRef from, LLVMValueRef size, LLVMBuilderRef builder) {
        if (LLVMIsNull(size) != 0) {
            return;
        }
        try (var offset = new PointerPointer<>(new LLVMValueRef[] {from})) {
            LLVMTypeRef unit = LLVMInt8TypeInContext(LLVMGetTypeContext(LLVMTypeOf(size)));
            LLVMValueRef address = LLVMBuildGEP2(builder, unit, LLVMGetOperand(fill, 0), offset, 1, "");
            LLVMValueRef part = LLVMBuildMemSet(builder, address, LLVMGetOperand(fill, 1), size, 1);
            // Whether it is volatile.
            LLVMSetOperand(part, 3, LLVMGetOperand(fill, 3));
        }
    }
}
