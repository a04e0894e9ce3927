package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddCallSiteAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMDILocationGetInlinedAt;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetGlobalParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionGetDebugLoc;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAAllocaInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsACallInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAReturnInst;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveStringAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMSetTailCall;

import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMMetadataRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.middle.abi.Symbols;

/**
 * Lets the wrapper of a method end in a jump to it, so that it needs no frame and no stack check. Every call of a value's
 * method through an interface passes such a wrapper, and tracebacks hide it anyway.
 *
 * <p>It comes after inlining, since a call that the method has brought along must keep its frame. Should LLVM make a
 * call of it all the same, the frame is as small as a leaf's, and the collector takes all of it.
 */
final class WrapperJumps {
    /** Marks the wrappers that may. */
    static final String CANDIDATE = "ugoc-method-wrapper";

    private static final String JUMP = "ugoc-jump";
    private static final String FORBIDS = "disable-tail-calls";

    private WrapperJumps() {}

    static void addTo(LLVMValueRef function) {
        if (!StackChecks.isMarked(function, CANDIDATE)) {
            return;
        }
        List<LLVMValueRef> instructions = Walk.instructions(function);
        int noReturn = Walk.attributeKind("noreturn");
        List<LLVMValueRef> calls = instructions.stream()
                .filter(each -> LLVMIsACallInst(each) != null)
                .filter(call -> LLVMGetCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, noReturn) == null)
                .toList();
        if (calls.size() != 1
                || !isOwnLastCall(calls.getFirst())
                || instructions.stream().anyMatch(each -> LLVMIsAAllocaInst(each) != null)) {
            return;
        }
        instructions.stream().filter(each -> LLVMIsACallInst(each) != null).forEach(call -> LLVMSetTailCall(call, 0));
        LLVMValueRef call = calls.getFirst();
        LLVMSetTailCall(call, 1);
        LLVMContextRef context = LLVMGetModuleContext(LLVMGetGlobalParent(function));
        LLVMAddCallSiteAttribute(
                call, LLVMAttributeFunctionIndex, LLVMCreateStringAttribute(context, JUMP, JUMP.length(), "", 0));
        LLVMRemoveStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, FORBIDS, FORBIDS.length());
    }

    static boolean isJump(LLVMValueRef call) {
        return LLVMGetCallSiteStringAttribute(call, LLVMAttributeFunctionIndex, JUMP, JUMP.length()) != null;
    }

    /** An indirect call could lead back here, and must then overflow the stack and not spin. */
    private static boolean isOwnLastCall(LLVMValueRef call) {
        LLVMMetadataRef location = LLVMInstructionGetDebugLoc(call);
        return PossiblePointers.isGoCall(call)
                && LLVMIsAFunction(LLVMGetCalledValue(call)) != null
                && !Symbols.isOfRuntime(Walk.name(LLVMGetCalledValue(call)))
                && location != null
                && LLVMDILocationGetInlinedAt(location) == null
                && LLVMIsAReturnInst(LLVMGetNextInstruction(call)) != null;
    }
}
