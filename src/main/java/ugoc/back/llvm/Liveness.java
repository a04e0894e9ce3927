package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMCountIncoming;
import static org.bytedeco.llvm.global.LLVM.LLVMGetBasicBlockTerminator;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIncomingBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIncomingValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetLastBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetLastInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumSuccessors;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPreviousBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetPreviousInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetSuccessor;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAArgument;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAPHINode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** Which of a function's parameters and instructions may still be used at each point, by backward data flow. */
final class Liveness {
    private final Map<LLVMBasicBlockRef, Set<LLVMValueRef>> liveOnEntry = new HashMap<>();

    Liveness(LLVMValueRef function) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (LLVMBasicBlockRef block = LLVMGetLastBasicBlock(function);
                    block != null;
                    block = LLVMGetPreviousBasicBlock(block)) {
                Set<LLVMValueRef> live = walkBack(block, null);
                changed |= !live.equals(liveOnEntry.put(block, live));
            }
        }
    }

    /** In an order that is the same in every run. */
    List<LLVMValueRef> after(LLVMValueRef instruction) {
        return new ArrayList<>(walkBack(LLVMGetInstructionParent(instruction), instruction));
    }

    private Set<LLVMValueRef> walkBack(LLVMBasicBlockRef block, @Nullable LLVMValueRef stop) {
        Set<LLVMValueRef> live = liveOnExit(block);
        for (LLVMValueRef next = LLVMGetLastInstruction(block);
                next != null && !next.equals(stop);
                next = LLVMGetPreviousInstruction(next)) {
            live.remove(next);
            for (int i = 0; LLVMIsAPHINode(next) == null && i < LLVMGetNumOperands(next); i++) {
                use(LLVMGetOperand(next, i), live);
            }
        }
        return live;
    }

    /** A phi uses each operand at the end of the block that it comes from. */
    private Set<LLVMValueRef> liveOnExit(LLVMBasicBlockRef block) {
        var live = new LinkedHashSet<LLVMValueRef>();
        LLVMValueRef terminator = LLVMGetBasicBlockTerminator(block);
        for (int edge = 0; edge < LLVMGetNumSuccessors(terminator); edge++) {
            LLVMBasicBlockRef successor = LLVMGetSuccessor(terminator, edge);
            live.addAll(liveOnEntry.getOrDefault(successor, Set.of()));
            for (LLVMValueRef phi = LLVMGetFirstInstruction(successor);
                    LLVMIsAPHINode(phi) != null;
                    phi = LLVMGetNextInstruction(phi)) {
                for (int i = 0; i < LLVMCountIncoming(phi); i++) {
                    if (LLVMGetIncomingBlock(phi, i).equals(block)) {
                        use(LLVMGetIncomingValue(phi, i), live);
                    }
                }
            }
        }
        return live;
    }

    private static void use(LLVMValueRef operand, Set<LLVMValueRef> live) {
        if (LLVMIsAInstruction(operand) != null || LLVMIsAArgument(operand) != null) {
            live.add(operand);
        }
    }
}
