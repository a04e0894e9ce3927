package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetSourceFileName;
import static org.bytedeco.llvm.global.LLVM.LLVMIsDeclaration;

import java.util.List;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.llvm.LLVM.LLVMAttributeRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.middle.contract.RuntimeSymbol;

/** What must be done to modules before LLVM optimizes them as one. */
final class WholeProgram {
    private WholeProgram() {}

    /** The runtime stays out of other packages' functions, as it does when they are compiled apart. */
    static void protectRuntime(LLVMModuleRef module) {
        if (!LLVMGetSourceFileName(module, new SizeTPointer(1)).getString().equals(RuntimeSymbol.PACKAGE)) {
            return;
        }
        int kind = LLVMGetEnumAttributeKindForName("noinline", "noinline".length());
        LLVMAttributeRef noInline = LLVMCreateEnumAttribute(LLVMGetModuleContext(module), kind, 0);
        goFunctions(module)
                .forEach(function -> LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, noInline));
    }

    static List<LLVMValueRef> goFunctions(LLVMModuleRef module) {
        return Walk.functions(module).stream()
                .filter(function ->
                        LLVMIsDeclaration(function) == 0 && StackChecks.isMarked(function, FunctionWriter.GO))
                .toList();
    }
}
