package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddTargetDependentFunctionAttr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMIsACallInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInvokeInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsDeclaration;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * The stack that each function of a module takes, as the code generator has laid it out. LLVM's C interface has one way
 * to learn that: a warning for each frame that is larger than the function says it should be.
 */
final class FrameSizes {
    private static final Pattern WARNING =
            Pattern.compile("stack frame size \\((\\d+)\\) exceeds limit \\(0\\) in function '(.*)'", Pattern.DOTALL);

    /** What LLVM leaves out: the return address, and the gap before a frame that must be aligned for vectors. */
    private static final long UNREPORTED = 64;

    private final Map<String, List<String>> callees = new HashMap<>();
    private final Set<String> writtenInC = new HashSet<>();
    private final Map<String, Long> sizes = new HashMap<>();

    /** Asks for the warnings. The module must not change between this and the code generator. */
    FrameSizes(LLVMModuleRef module) {
        List<LLVMValueRef> defined = Walk.functions(module).stream()
                .filter(function -> LLVMIsDeclaration(function) == 0)
                .toList();
        for (LLVMValueRef function : defined) {
            LLVMAddTargetDependentFunctionAttr(function, "warn-stack-size", "0");
            if (!StackChecks.isAllowedIn(function) && !StackChecks.isForbiddenIn(function)) {
                writtenInC.add(Walk.name(function));
            }
        }
        boolean isMixed = !writtenInC.isEmpty() && writtenInC.size() < defined.size();
        for (LLVMValueRef function : defined) {
            if (isMixed || StackChecks.isForbiddenIn(function)) {
                callees.put(Walk.name(function), calleesOf(function));
            }
        }
    }

    void read(List<Messages.Message> messages) {
        for (Messages.Message message : messages) {
            Matcher parts = WARNING.matcher(message.text());
            if (parts.find()) {
                sizes.put(parts.group(2), Long.parseLong(parts.group(1)));
            }
        }
    }

    /** A Go function's frame, with the deepest chain of C functions that it calls on the same stack. */
    long of(String function) {
        // Each has at least its frame pointer to save.
        if (!sizes.containsKey(function)) {
            throw new IllegalStateException("LLVM has not reported the frame of " + function);
        }
        return depth(function, new HashMap<>());
    }

    List<String> calleesOf(String function) {
        return callees.getOrDefault(function, List.of());
    }

    /** C runs on a goroutine's stack only if it is free of recursion: see {@link ForeignCode#isSelfContained}. */
    private long depth(String function, Map<String, Long> known) {
        Long earlier = known.putIfAbsent(function, 0L);
        if (earlier != null) {
            return earlier;
        }
        long deepest = 0;
        for (String callee : calleesOf(function)) {
            deepest = Math.max(deepest, writtenInC.contains(callee) ? depth(callee, known) : 0);
        }
        long depth = sizes.getOrDefault(function, 0L) + UNREPORTED + deepest;
        known.put(function, depth);
        return depth;
    }

    private static List<String> calleesOf(LLVMValueRef function) {
        return Walk.instructions(function).stream()
                .filter(instruction -> LLVMIsACallInst(instruction) != null || LLVMIsAInvokeInst(instruction) != null)
                .map(call -> LLVMGetCalledValue(call))
                .filter(callee -> LLVMIsAFunction(callee) != null && LLVMGetIntrinsicID(callee) == 0)
                .map(Walk::name)
                .distinct()
                .toList();
    }
}
