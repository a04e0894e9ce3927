package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstStructInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAllocatedType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMInt32TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMSetPrefixData;
import static org.bytedeco.llvm.global.LLVM.LLVMSetPrologueData;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;
import static ugoc.middle.abi.StackBudget.SMALL_FRAME;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTargetDataRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.platform.target.Architecture;

/**
 * Puts a check of the stack limit before the first instruction of each function that needs one.
 *
 * <p>A check written in IR would run after the frame is pushed, and inlining would multiply it. So it is machine code,
 * attached once LLVM has inlined: the comparison as the function's <em>prologue data</em>, and the rarely taken way to
 * {@code runtime.morestack} as 16 bytes of <em>prefix data</em> before it. {@code docs/abi.md} says what the runtime
 * may expect, and {@link MachineCode} how the size in the check comes to be right.
 */
final class StackChecks {
    /** The guess at a frame is its variables and a spilled word for each instruction, but no more words than these. */
    private static final long MOST_SPILLS = 2048;

    private static final int PREFIX_SIZE = 16;

    private final LLVMModuleRef module;
    private final LLVMContextRef context;
    private final LLVMTargetDataRef layout;
    private final Architecture architecture;
    private final int noReturn = LLVMGetEnumAttributeKindForName("noreturn", "noreturn".length());

    /** The frames that an earlier attempt has found larger than guessed. */
    private final Map<String, Long> measured;

    /** For each function that may have a check, how many bytes it makes sure of. */
    private final Map<String, Long> assured = new HashMap<>();

    private final List<String> forbidden = new ArrayList<>();

    StackChecks(LLVMModuleRef module, Architecture architecture, Map<String, Long> measured) {
        this.measured = measured;
        this.module = module;
        this.context = LLVMGetModuleContext(module);
        this.layout = LLVMGetModuleDataLayout(module);
        this.architecture = architecture;
    }

    static boolean isAllowedIn(LLVMValueRef function) {
        return isMarked(function, FunctionWriter.CHECK_STACK);
    }

    static boolean isForbiddenIn(LLVMValueRef function) {
        return isMarked(function, FunctionWriter.NO_SPLIT);
    }

    private static boolean isMarked(LLVMValueRef function, String mark) {
        return LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, mark, mark.length()) != null;
    }

    void addTo(LLVMValueRef function) {
        String name = Walk.name(function);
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
            switch (architecture) {
                case AMD64 -> checkOnAmd64(function, frame);
                case ARM64 -> checkOnArm64(function, frame);
            }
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
        return isGo && !panics;
    }

    private void checkOnAmd64(LLVMValueRef function, int frame) {
        var check = new Code();
        if (frame > SMALL_FRAME) {
            check.bytes(0x4c, 0x8d, 0x9c, 0x24).word(-frame); // lea -frame(%rsp), %r11
            check.bytes(0x64, 0x4c, 0x3b, 0x1c, 0x25).word(0x70); // cmp %fs:0x70, %r11
        } else {
            check.bytes(0x64, 0x48, 0x3b, 0x24, 0x25).word(0x70); // cmp %fs:0x70, %rsp
        }
        check.bytes(0x76, -(check.size + 2 + 7)); // jbe to the mov below
        var prefix = new Code().word(frame).bytes(0xcc, 0xcc, 0xcc, 0xcc, 0xcc);
        prefix.bytes(0xb8).address(morestack()).bytes(0xff, 0xd0); // mov $morestack, %eax; call *%rax
        attach(function, prefix, check);
    }

    private void checkOnArm64(LLVMValueRef function, int frame) {
        var check = new Code().word(0xf9400390); // ldr x16, [x28]
        if (frame > SMALL_FRAME) {
            check.word(0x18000011 | backwards(check.size + PREFIX_SIZE)); // ldr w17, frame
            check.word(0xcb3163f1); // sub x17, sp, x17
            check.word(0xeb10023f); // cmp x17, x16
        } else {
            check.word(0xeb3063ff); // cmp sp, x16
        }
        check.word(0x54000009 | backwards(check.size + PREFIX_SIZE - 4)); // b.ls to the adr below
        var prefix = new Code().word(frame);
        prefix.word(0x10000071); // adr x17, function
        prefix.word(0xf9400790); // ldr x16, [x28, #8]
        prefix.word(0xd61f0200); // br x16
        attach(function, prefix, check);
    }

    /** The 19-bit field of an arm64 instruction that refers to an earlier address. */
    private static int backwards(int bytes) {
        return ((-bytes / 4) & 0x7ffff) << 5;
    }

    private void attach(LLVMValueRef function, Code prefix, Code check) {
        LLVMSetPrefixData(function, prefix.constant());
        LLVMSetPrologueData(function, check.constant());
    }

    private LLVMValueRef morestack() {
        LLVMValueRef known = LLVMGetNamedFunction(module, "runtime.morestack");
        if (known != null) {
            return known;
        }
        LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), new LLVMTypeRef(), 0, 0);
        return LLVMAddFunction(module, "runtime.morestack", type);
    }

    /** Machine code as a constant. */
    private final class Code {
        private final List<LLVMValueRef> pieces = new ArrayList<>();
        private int size;

        Code bytes(int... values) {
            for (int value : values) {
                pieces.add(LLVMConstInt(LLVMInt8TypeInContext(context), value & 0xff, 0));
            }
            size += values.length;
            return this;
        }

        Code word(int value) {
            pieces.add(LLVMConstInt(LLVMInt32TypeInContext(context), Integer.toUnsignedLong(value), 0));
            size += 4;
            return this;
        }

        Code address(LLVMValueRef function) {
            pieces.add(LLVMConstPtrToInt(function, LLVMInt32TypeInContext(context)));
            size += 4;
            return this;
        }

        LLVMValueRef constant() {
            try (var members = new PointerPointer<>(pieces.toArray(LLVMValueRef[]::new))) {
                return LLVMConstStructInContext(context, members, pieces.size(), 1);
            }
        }
    }
}
