package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAShr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildAnd;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFreeze;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMDoubleTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMFPToSI;
import static org.bytedeco.llvm.global.LLVM.LLVMFPToUI;
import static org.bytedeco.llvm.global.LLVM.LLVMFloatTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntTypeWidth;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTarget;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMGetValueName;
import static org.bytedeco.llvm.global.LLVM.LLVMInlineAsmDialectATT;
import static org.bytedeco.llvm.global.LLVM.LLVMIntegerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsConstant;
import static org.bytedeco.llvm.global.LLVM.LLVMLShr;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMReplaceAllUsesWith;
import static org.bytedeco.llvm.global.LLVM.LLVMSDiv;
import static org.bytedeco.llvm.global.LLVM.LLVMSRem;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMShl;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMUDiv;
import static org.bytedeco.llvm.global.LLVM.LLVMURem;

import java.util.List;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Gives a meaning to arithmetic that C leaves undefined and programs do anyway. Once such code is inlined, LLVM would
 * otherwise draw false conclusions about the Go code around it, and might even drop its bounds checks.
 */
final class UndefinedOperations {
    private final LLVMBuilderRef builder;
    private final String floatRegister;

    private UndefinedOperations(LLVMModuleRef module) {
        builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
        floatRegister = LLVMGetTarget(module).getString().startsWith("x86") ? "x" : "w";
    }

    static void define(List<LLVMValueRef> instructions, LLVMModuleRef module) {
        var operations = new UndefinedOperations(module);
        instructions.forEach(operations::define);
        LLVMDisposeBuilder(operations.builder);
    }

    private void define(LLVMValueRef instruction) {
        switch (LLVMGetInstructionOpcode(instruction)) {
            case LLVMShl, LLVMLShr, LLVMAShr -> {
                if (hasVariableWord(instruction)) {
                    maskCount(instruction);
                } else if (LLVMIsConstant(LLVMGetOperand(instruction, 1)) == 0) {
                    freeze(instruction);
                }
            }
            case LLVMSDiv, LLVMUDiv, LLVMSRem, LLVMURem -> {
                if (hasVariableWord(instruction)) {
                    hide(instruction, 1, "r");
                }
            }
            case LLVMFPToSI, LLVMFPToUI -> {
                int kind = LLVMGetTypeKind(LLVMTypeOf(LLVMGetOperand(instruction, 0)));
                if (kind == LLVMFloatTypeKind || kind == LLVMDoubleTypeKind) {
                    hide(instruction, 0, floatRegister);
                }
                freeze(instruction);
            }
            case LLVMCall -> {
                if (LLVMGetValueName(LLVMGetCalledValue(instruction))
                        .getString()
                        .matches("llvm\\.ct[lt]z\\..*")) {
                    freeze(instruction);
                }
            }
            default -> {}
        }
    }

    /** Whether the second operand fills a register and is not a constant. */
    private static boolean hasVariableWord(LLVMValueRef instruction) {
        LLVMTypeRef type = LLVMTypeOf(instruction);
        return LLVMGetTypeKind(type) == LLVMIntegerTypeKind
                && (LLVMGetIntTypeWidth(type) == Integer.SIZE || LLVMGetIntTypeWidth(type) == Long.SIZE)
                && LLVMIsConstant(LLVMGetOperand(instruction, 1)) == 0;
    }

    /** Both processors do this themselves, so it costs no instruction. */
    private void maskCount(LLVMValueRef shift) {
        LLVMTypeRef type = LLVMTypeOf(shift);
        LLVMValueRef mask = LLVMConstInt(type, LLVMGetIntTypeWidth(type) - 1L, 0);
        LLVMPositionBuilderBefore(builder, shift);
        LLVMSetOperand(shift, 1, LLVMBuildAnd(builder, LLVMGetOperand(shift, 1), mask, ""));
    }

    /** Passes an operand through empty assembly, which leaves the outcome to the processor. */
    private void hide(LLVMValueRef user, int index, String register) {
        LLVMValueRef operand = LLVMGetOperand(user, index);
        LLVMTypeRef type = LLVMTypeOf(operand);
        try (var parameters = new PointerPointer<LLVMTypeRef>(1).put(0, type);
                var arguments = new PointerPointer<LLVMValueRef>(1).put(0, operand)) {
            LLVMTypeRef signature = LLVMFunctionType(type, parameters, 1, 0);
            String constraints = "=" + register + ",0";
            LLVMValueRef identity = LLVMGetInlineAsm(
                    signature, "", 0, constraints, constraints.length(), 0, 0, LLVMInlineAsmDialectATT, 0);
            LLVMPositionBuilderBefore(builder, user);
            LLVMSetOperand(user, index, LLVMBuildCall2(builder, signature, identity, arguments, 1, ""));
        }
    }

    /** An undefined result becomes some one value. */
    private void freeze(LLVMValueRef instruction) {
        LLVMPositionBuilderBefore(builder, LLVMGetNextInstruction(instruction));
        LLVMValueRef frozen = LLVMBuildFreeze(builder, instruction, "");
        LLVMReplaceAllUsesWith(instruction, frozen);
        LLVMSetOperand(frozen, 0, instruction);
    }
}
