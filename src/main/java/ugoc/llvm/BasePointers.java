package ugoc.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicCmpXchg;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicRMW;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAAllocaInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAGetElementPtrInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMStore;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;

import java.util.LinkedHashMap;
import java.util.Map;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Keeps a real pointer to each indexed object in sight of the collector.
 *
 * <p>For {@code p[i-k]} LLVM may compute {@code p-k} once and forget {@code p}. That address is outside the object, so
 * the collector would free it in mid-use. This pass follows every indexed address back to the pointer it started from,
 * and adds a use of that pointer after the block's last use of the address. The use costs no instruction. It is added
 * after LLVM's passes because it would stop a loop from being vectorized.
 */
final class BasePointers implements AutoCloseable {
    private static final String FAKE_USE = "llvm.fake.use";

    private final LLVMModuleRef module;
    private final LLVMBuilderRef builder;
    private final LLVMTypeRef fakeUseType;

    /** For the block being read, each base and the last instruction that needs it. */
    private final Map<LLVMValueRef, LLVMValueRef> lastUses = new LinkedHashMap<>();

    BasePointers(LLVMModuleRef module) {
        LLVMContextRef context = LLVMGetModuleContext(module);
        this.module = module;
        this.builder = LLVMCreateBuilderInContext(context);
        this.fakeUseType = LLVMFunctionType(LLVMVoidTypeInContext(context), new LLVMTypeRef(), 0, 1);
    }

    void keepAliveIn(LLVMValueRef function) {
        for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function);
                block != null;
                block = LLVMGetNextBasicBlock(block)) {
            for (LLVMValueRef next = LLVMGetFirstInstruction(block);
                    next != null;
                    next = LLVMGetNextInstruction(next)) {
                switch (LLVMGetInstructionOpcode(next)) {
                    case LLVMGetElementPtr -> note(next, next);
                    case LLVMLoad -> note(LLVMGetOperand(next, 0), next);
                    case LLVMStore, LLVMCall, LLVMAtomicRMW, LLVMAtomicCmpXchg -> {
                        for (int i = LLVMGetNumOperands(next) - 1; i >= 0; i--) {
                            note(LLVMGetOperand(next, i), next);
                        }
                    }
                    default -> {}
                }
            }
            lastUses.forEach(this::useAfter);
            lastUses.clear();
        }
    }

    @Override
    public void close() {
        LLVMDisposeBuilder(builder);
    }

    private void note(LLVMValueRef address, LLVMValueRef user) {
        LLVMValueRef base = address;
        boolean isIndexed = false;
        while (LLVMIsAGetElementPtrInst(base) != null) {
            isIndexed = isIndexed || LLVMIsConstant(LLVMGetOperand(base, 1)) == 0 || LLVMGetNumOperands(base) > 2;
            base = LLVMGetOperand(base, 0);
        }
        if (isIndexed && LLVMIsConstant(base) == 0 && LLVMIsAAllocaInst(base) == null) {
            lastUses.put(base, user);
        }
    }

    private void useAfter(LLVMValueRef base, LLVMValueRef user) {
        LLVMValueRef fakeUse = LLVMGetNamedFunction(module, FAKE_USE);
        if (fakeUse == null) {
            fakeUse = LLVMAddFunction(module, FAKE_USE, fakeUseType);
        }
        LLVMPositionBuilderBefore(builder, LLVMGetNextInstruction(user));
        try (var arguments = new PointerPointer<>(new LLVMValueRef[] {base})) {
            LLVMBuildCall2(builder, fakeUseType, fakeUse, arguments, 1, "");
        }
    }
}
