package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractElement;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetVectorSize;
import static org.bytedeco.llvm.global.LLVM.LLVMICmp;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertValue;
import static org.bytedeco.llvm.global.LLVM.LLVMIsACallInst;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMRet;
import static org.bytedeco.llvm.global.LLVM.LLVMSetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Makes this hold in machine code: <em>wherever a goroutine can stop, each object that it will still touch has a
 * pointer inside it in a register, in the frame, or in memory that the collector reaches.</em>
 *
 * <p>For {@code p[i-k]} LLVM may compute {@code p-k} once and forget {@code p}, and for a pointer that walks it may
 * keep the one that is five elements ahead. So after LLVM's passes, which are thus free to vectorize, every use of such
 * an address is tied to its {@linkplain Bases base} by empty assembly. The code generator cannot look into that, and
 * must give it its operands whatever else it does:
 *
 * <pre>
 * load, store, call of C     are followed by   asm "r"(%base), across which no access to memory may move
 * call of Go, return         are given         asm "=r,0,r"(%address, %base), which is then inside and opaque
 * </pre>
 *
 * <p>The base is alive on every path to that assembly, and so wherever the address or a part of its sum is. Go callees
 * are given their pointers before the call, so that the caller keeps nothing alive that they have done with.
 */
final class Holds implements AutoCloseable {
    /** Bases wait to share one piece of assembly, but each takes a register meanwhile. */
    private static final int MOST_WAITING = 3;

    private final LLVMContextRef context;
    private final LLVMBuilderRef builder;

    Holds(LLVMModuleRef module) {
        this.context = LLVMGetModuleContext(module);
        this.builder = LLVMCreateBuilderInContext(context);
    }

    void addTo(LLVMValueRef function) {
        List<List<LLVMValueRef>> blocks =
                Walk.blocks(function).stream().map(Walk::instructions).toList();
        var bases = new Bases(blocks.stream().flatMap(List::stream).toList(), context, builder);
        blocks.forEach(block -> addTo(block, bases));
    }

    @Override
    public void close() {
        LLVMDisposeBuilder(builder);
    }

    private void addTo(List<LLVMValueRef> block, Bases bases) {
        // One hold after the last use of a base serves for all its uses in the block.
        var lastUses = new LinkedHashMap<LLVMValueRef, LLVMValueRef>();
        for (LLVMValueRef user : block) {
            int count = Bases.derives(user) ? 0 : LLVMGetNumOperands(user);
            for (int i = 0; i < count; i++) {
                LLVMValueRef address = LLVMGetOperand(user, i);
                if (!bases.mayStray(address) || comparesWithinObject(user, bases)) {
                    continue;
                }
                LLVMValueRef base = bases.of(address);
                if (handsOver(user) && !Bases.isVector(address)) {
                    LLVMPositionBuilderBefore(builder, user);
                    LLVMSetOperand(user, i, assembly(LLVMTypeOf(address), "=r,0,r", List.of(address, base)));
                } else {
                    lastUses.put(base, user);
                }
            }
        }
        var endingAt = new HashMap<LLVMValueRef, List<LLVMValueRef>>();
        lastUses.forEach((base, user) ->
                endingAt.computeIfAbsent(user, _ -> new ArrayList<>()).add(base));

        var waiting = new ArrayList<LLVMValueRef>();
        for (LLVMValueRef next : endingAt.isEmpty() ? List.<LLVMValueRef>of() : block) {
            if (waiting.size() >= MOST_WAITING || LLVMIsACallInst(next) != null || next.equals(block.getLast())) {
                hold(waiting, next);
                waiting.clear();
            }
            waiting.addAll(endingAt.getOrDefault(next, List.of()));
        }
    }

    /** Other comparisons need the object, lest a new one be given its address. */
    private static boolean comparesWithinObject(LLVMValueRef user, Bases bases) {
        return LLVMGetInstructionOpcode(user) == LLVMICmp
                && bases.haveSameBase(LLVMGetOperand(user, 0), LLVMGetOperand(user, 1));
    }

    /** Whether the user takes the address as a value of the program's, to be responsible for from then on. */
    private static boolean handsOver(LLVMValueRef user) {
        return switch (LLVMGetInstructionOpcode(user)) {
            case LLVMRet, LLVMInsertValue, LLVMPtrToInt -> true;
            case LLVMCall -> LLVMGetInstructionCallConv(user) == LLVMSwiftCallConv;
            default -> false;
        };
    }

    private void hold(List<LLVMValueRef> bases, LLVMValueRef before) {
        LLVMPositionBuilderBefore(builder, before);
        var pointers = new ArrayList<LLVMValueRef>();
        for (LLVMValueRef base : bases) {
            if (Bases.isVector(base)) {
                LLVMTypeRef type = LLVMTypeOf(base);
                for (int lane = 0; lane < LLVMGetVectorSize(type); lane++) {
                    pointers.add(LLVMBuildExtractElement(builder, base, Bases.laneIndex(type, lane), ""));
                }
            } else {
                pointers.add(base);
            }
        }
        for (int from = 0; from < pointers.size(); from += MOST_WAITING) {
            List<LLVMValueRef> some = pointers.subList(from, Math.min(from + MOST_WAITING, pointers.size()));
            String constraints = String.join(",", Collections.nCopies(some.size(), "r"));
            assembly(LLVMVoidTypeInContext(context), constraints + ",~{memory}", some);
        }
    }

    private LLVMValueRef assembly(LLVMTypeRef result, String constraints, List<LLVMValueRef> operands) {
        return InlineAssembly.call(builder, result, "", constraints, operands);
    }
}
