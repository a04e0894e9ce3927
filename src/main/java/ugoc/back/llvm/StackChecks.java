package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstStructInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMConstSub;
import static org.bytedeco.llvm.global.LLVM.LLVMConstTrunc;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAllocatedType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMInt32TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInt64TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIntTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInternalLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMPrivateLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMSetPrefixData;
import static org.bytedeco.llvm.global.LLVM.LLVMSetPrologueData;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;
import static ugoc.middle.contract.StackBudget.SMALL_FRAME;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.contract.StackCheck;
import ugoc.platform.target.Platform;

/**
 * Puts a check of the stack limit before the first instruction of each function that needs one.
 *
 * <p>A check written in IR would run after the frame is pushed, and inlining would multiply it. So the {@link StackCheck}
 * is attached once LLVM has inlined, as the function's <em>prefix data</em> and <em>prologue data</em>. {@link
 * MachineCode} says how the size in the check comes to be right.
 */
final class StackChecks {
    /** The guess at a frame is its variables and a spilled word for each instruction, but no more words than these. */
    private static final long MOST_SPILLS = 2048;

    private final LLVMModuleRef module;
    private final LLVMContextRef context;
    private final LLVMTargetDataRef layout;
    private final Platform platform;
    private final int noReturn = LLVMGetEnumAttributeKindForName("noreturn", "noreturn".length());

    /** The frames that an earlier attempt has found larger than guessed. */
    private final Map<String, Long> measured;

    /** For each function that may have a check, how many bytes it makes sure of. */
    private final Map<String, Long> assured = new HashMap<>();

    private final List<String> forbidden = new ArrayList<>();

    StackChecks(LLVMModuleRef module, Platform platform, Map<String, Long> measured) {
        this.measured = measured;
        this.module = module;
        this.context = LLVMGetModuleContext(module);
        this.layout = LLVMGetModuleDataLayout(module);
        this.platform = platform;
    }

    static boolean isAllowedIn(LLVMValueRef function) {
        return isMarked(function, FunctionWriter.CHECK_STACK);
    }

    static boolean isForbiddenIn(LLVMValueRef function) {
        return isMarked(function, FunctionWriter.NO_SPLIT);
    }

    static boolean isMarked(LLVMValueRef function, String mark) {
        return LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, mark, mark.length()) != null;
    }

    void addTo(LLVMValueRef function) {
        String name = Walk.name(function);
        // morestack moves a call to another stack, so no argument may be on the stack. LLVM could put one there only by
        // changing the signature, which it may do only to a local function. We write none, and it must make none.
        if (Set.of(LLVMInternalLinkage, LLVMPrivateLinkage).contains(LLVMGetLinkage(function))) {
            throw new IllegalStateException("LLVM has made the local function " + name);
        }
        if (isForbiddenIn(function)) {
            forbidden.add(name);
        }
        if (!isAllowedIn(function)) {
            return;
        }
        long variables = 0;
        boolean calls = false;
        List<LLVMValueRef> instructions = Walk.instructions(function);
        for (LLVMValueRef instruction : instructions) {
            int opcode = LLVMGetInstructionOpcode(instruction);
            if (opcode == LLVMAlloca) {
                variables += LLVMABISizeOfType(layout, LLVMGetAllocatedType(instruction)) + Long.BYTES;
            } else if (opcode == LLVMCall && !calls) {
                calls = canRecur(instruction);
            }
        }
        long guess = variables + Long.BYTES * Math.min(instructions.size(), MOST_SPILLS);
        int frame = (int) Math.min(measured.getOrDefault(name, guess), Integer.MAX_VALUE);
        assured.put(name, frame > SMALL_FRAME ? frame : 0L);
        if (calls || frame > SMALL_FRAME) {
            var check = StackCheck.of(platform, frame);
            LLVMSetPrefixData(function, constant(check.prefix(), function));
            LLVMSetPrologueData(function, constant(check.comparison(), function));
        }
    }

    /** The real sizes of the frames that reach further below the limit than they may. */
    Map<String, Long> underestimated(FrameSizes sizes) {
        var faults = new HashMap<String, Long>();
        assured.forEach((function, bytes) -> {
            if (Math.min(sizes.of(function), Integer.MAX_VALUE) > bytes + SMALL_FRAME) {
                faults.put(function, sizes.of(function));
            }
        });
        return faults;
    }

    List<UncheckedFrame> unchecked(FrameSizes sizes) {
        return forbidden.stream()
                .map(function -> new UncheckedFrame(function, sizes.of(function), sizes.calleesOf(function)))
                .toList();
    }

    /** A function that only calls the runtime to panic is as good as a leaf: the runtime checks for itself. */
    private boolean canRecur(LLVMValueRef call) {
        LLVMValueRef callee = LLVMGetCalledValue(call);
        boolean isGo = LLVMGetInstructionCallConv(call) == LLVMSwiftCallConv;
        boolean panics = LLVMGetCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, noReturn) != null
                && LLVMIsAFunction(callee) != null
                && LLVMIsDeclaration(callee) != 0;
        return isGo && !panics && !WrapperJumps.isJump(call);
    }

    private LLVMValueRef constant(List<StackCheck.Piece> code, LLVMValueRef function) {
        LLVMValueRef[] pieces = code.stream()
                .map(piece -> switch (piece) {
                    case StackCheck.Piece.Bits(int size, int value) ->
                        LLVMConstInt(LLVMIntTypeInContext(context, Byte.SIZE * size), Integer.toUnsignedLong(value), 0);
                    case StackCheck.Piece.Distance(RuntimeSymbol target) ->
                        distance(function, declare(target.symbol()));
                })
                .toArray(LLVMValueRef[]::new);
        try (var members = new PointerPointer<>(pieces)) {
            return LLVMConstStructInContext(context, members, pieces.length, 1);
        }
    }

    private LLVMValueRef distance(LLVMValueRef from, LLVMValueRef to) {
        LLVMTypeRef word = LLVMInt64TypeInContext(context);
        LLVMValueRef difference = LLVMConstSub(LLVMConstPtrToInt(to, word), LLVMConstPtrToInt(from, word));
        return LLVMConstTrunc(difference, LLVMInt32TypeInContext(context));
    }

    private LLVMValueRef declare(String function) {
        LLVMValueRef known = LLVMGetNamedFunction(module, function);
        if (known != null) {
            return known;
        }
        LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), new LLVMTypeRef(), 0, 0);
        return LLVMAddFunction(module, function, type);
    }
}
