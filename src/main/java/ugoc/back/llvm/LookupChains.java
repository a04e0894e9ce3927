package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildXor;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMLoad;
import static org.bytedeco.llvm.global.LLVM.LLVMPHI;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMXor;
import static org.bytedeco.llvm.global.LLVM.LLVMZExt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Makes a tree of {@code t0[a] ^ t1[b] ^ t2[c] ^ t3[d]}, the step of table-driven checksums and ciphers. LLVM makes one
 * chain of it, however the source has grouped it, so each entry waits for the one before although all arrive together.
 * The code generator would mend that, but not on amd64, where the loads have become operands of the instructions.
 *
 * <p>It runs after LLVM's passes, which would make a chain again. The times are rough, and decide only about speed.
 */
final class LookupChains {
    private static final int LOAD_TIME = 4;

    /** When each instruction so far has its result, in cycles from the start of the block. */
    private final Map<LLVMValueRef, Integer> times = new HashMap<>();

    private LookupChains() {}

    static void shortenIn(LLVMValueRef function) {
        for (LLVMBasicBlockRef block : Walk.blocks(function)) {
            List<LLVMValueRef> instructions = Walk.instructions(block);
            if (instructions.stream().anyMatch(instruction -> LLVMGetInstructionOpcode(instruction) == LLVMXor)) {
                instructions.forEach(new LookupChains()::visit);
            }
        }
    }

    private void visit(LLVMValueRef instruction) {
        if (LLVMGetInstructionOpcode(instruction) == LLVMXor) {
            List<LLVMValueRef> operands = Walk.operands(instruction);
            for (List<LLVMValueRef> order : List.of(operands, operands.reversed())) {
                if (isLink(order.getFirst()) && isLookup(order.getLast())) {
                    regroup(instruction, order.getFirst(), order.getLast());
                    break;
                }
            }
        }
        noteTime(instruction);
    }

    private boolean isLink(LLVMValueRef value) {
        return timeOf(value) > 0
                && LLVMGetInstructionOpcode(value) == LLVMXor
                && Walk.users(value).size() == 1;
    }

    /** A load whose address had to be computed first. */
    private boolean isLookup(LLVMValueRef value) {
        return timeOf(value) > LOAD_TIME && LLVMGetInstructionOpcode(value) == LLVMLoad;
    }

    /** Turns {@code (late ^ early) ^ entry} into {@code late ^ (early ^ entry)}, if that is done sooner. */
    private void regroup(LLVMValueRef xor, LLVMValueRef link, LLVMValueRef entry) {
        int side = timeOf(LLVMGetOperand(link, 0)) >= timeOf(LLVMGetOperand(link, 1)) ? 0 : 1;
        LLVMValueRef late = LLVMGetOperand(link, side);
        LLVMValueRef early = LLVMGetOperand(link, 1 - side);
        if (Math.max(timeOf(early), timeOf(entry)) >= timeOf(late)) {
            return;
        }
        LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetTypeContext(LLVMTypeOf(xor)));
        LLVMPositionBuilderBefore(builder, xor);
        LLVMValueRef pair = LLVMBuildXor(builder, early, entry, "");
        LLVMDisposeBuilder(builder);
        noteTime(pair);
        LLVMSetOperand(xor, 0, late);
        LLVMSetOperand(xor, 1, pair);
        times.remove(link);
        LLVMInstructionEraseFromParent(link);
    }

    private void noteTime(LLVMValueRef instruction) {
        int start =
                Walk.operands(instruction).stream().mapToInt(this::timeOf).max().orElse(0);
        times.put(
                instruction,
                switch (LLVMGetInstructionOpcode(instruction)) {
                    case LLVMPHI -> 0;
                    case LLVMGetElementPtr, LLVMZExt -> start;
                    case LLVMLoad -> start + LOAD_TIME;
                    default -> start + 1;
                });
    }

    private int timeOf(LLVMValueRef value) {
        return times.getOrDefault(value, 0);
    }
}
