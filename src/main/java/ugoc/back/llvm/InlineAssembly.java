package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.util.List;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/** Assembly with side effects, which the code generator neither moves nor deletes. */
final class InlineAssembly {
    private InlineAssembly() {}

    static LLVMValueRef call(
            LLVMBuilderRef builder, LLVMTypeRef result, String text, String constraints, List<LLVMValueRef> operands) {
        try (var types = new PointerPointer<>(
                        operands.stream().map(operand -> LLVMTypeOf(operand)).toArray(LLVMTypeRef[]::new));
                var values = new PointerPointer<>(operands.toArray(LLVMValueRef[]::new))) {
            LLVMTypeRef type = LLVMFunctionType(result, types, operands.size(), 0);
            LLVMValueRef code = LLVMConstInlineAsm(type, text, constraints, 1, 0);
            return LLVMBuildCall2(builder, type, code, values, operands.size(), "");
        }
    }
}
