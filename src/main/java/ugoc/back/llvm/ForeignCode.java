package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMAddAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMCallBr;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMContextCreate;
import static org.bytedeco.llvm.global.LLVM.LLVMContextDispose;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreatePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateStringAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposePassBuilderOptions;
import static org.bytedeco.llvm.global.LLVM.LLVMExternalLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAllocatedType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetDataLayoutStr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEntryBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInlineAsmHasSideEffects;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntrinsicID;
import static org.bytedeco.llvm.global.LLVM.LLVMGetLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextGlobal;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumArgOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetStringAttributeValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeAttributeValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetValueName;
import static org.bytedeco.llvm.global.LLVM.LLVMInternalLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMInvoke;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMIsDeclaration;
import static org.bytedeco.llvm.global.LLVM.LLVMLinkModules2;
import static org.bytedeco.llvm.global.LLVM.LLVMLinkOnceODRLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMModuleCreateWithNameInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPrivateLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMRunPasses;
import static org.bytedeco.llvm.global.LLVM.LLVMSetLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMWeakODRLinkage;
import static org.bytedeco.llvm.global.LLVM.LLVMWriteBitcodeToMemoryBuffer;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.bytedeco.llvm.LLVM.LLVMAttributeRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMPassBuilderOptionsRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/** The bitcode that clang has made of a package's C files, joined into one module, and what can be proved about it. */
public final class ForeignCode implements AutoCloseable {
    /**
     * A function that C code may call to keep an object where the collector sees it. It counts as writing to the object,
     * so LLVM moves no access past it, whatever addresses C has made of the pointer meanwhile.
     */
    public static final String HOLD = "_cgo_hold";

    /** A function that makes a result be in memory, whole, before the holds that follow, and be read from there after. */
    public static final String SETTLE = "_cgo_settle";

    /**
     * LLVM knows the size of an object only if it is a local variable, a global or from {@code malloc}. None of those is
     * the collector's, so there the hold vanishes, and the variable may do so too.
     */
    private static final String DEFINITIONS = """
            define void @%2$s(ptr %%pointer) alwaysinline nounwind {
              call void asm sideeffect "", "r,~{memory}"(ptr nocapture %%pointer) \
            nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
              ret void
            }

            define void @%1$s(ptr %%pointer) alwaysinline nounwind {
              %%size = call i64 @llvm.objectsize.i64.p0(ptr %%pointer, i1 true, i1 true, i1 false)
              %%isKnown = icmp ne i64 %%size, 0
              br i1 %%isKnown, label %%done, label %%hold
            hold:
              call void @%2$s(ptr %%pointer)
              br label %%done
            done:
              ret void
            }
            """.formatted(HOLD, SETTLE);

    /** C that needs more goes to the thread's stack. The check of its Go caller covers what it really takes. */
    private static final long STACK_BUDGET = 8 * 1024;

    /** A guess of what a function pushes and spills beside its variables. */
    private static final long FRAME_OVERHEAD = 512;

    private static final long UNBOUNDED = Integer.MAX_VALUE;

    /** The linkages of a definition that the linker cannot replace with another. */
    private static final Set<Integer> FINAL = Set.of(
            LLVMExternalLinkage, LLVMInternalLinkage, LLVMPrivateLinkage, LLVMLinkOnceODRLinkage, LLVMWeakODRLinkage);

    private final LLVMContextRef context = LLVMContextCreate();
    private final LLVMModuleRef module = LLVMModuleCreateWithNameInContext("C", context);
    private final Map<LLVMValueRef, Long> stackNeeds = new HashMap<>();

    /** Whether a module has assembly, in its functions or beside them. */
    public static boolean hasAssembly(byte[] bitcode) {
        try (var code = new ForeignCode();
                var length = new SizeTPointer(1)) {
            var _ = code.add(bitcode);
            LLVMGetModuleInlineAsm(code.module, length);
            return length.get() > 0
                    || Walk.functions(code.module).stream()
                            .flatMap(function -> Walk.instructions(function).stream())
                            .anyMatch(each -> isCall(each) && LLVMIsAInlineAsm(LLVMGetCalledValue(each)) != null);
        }
    }

    /** Links a module in, unless it defines a symbol that is defined already. Then it returns that symbol. */
    public Optional<String> add(byte[] bitcode) {
        LLVMModuleRef other = LlvmModule.parse(bitcode, context);
        var symbols = new ArrayList<>(Walk.functions(other));
        for (LLVMValueRef next = LLVMGetFirstGlobal(other); next != null; next = LLVMGetNextGlobal(next)) {
            symbols.add(next);
        }
        for (LLVMValueRef symbol : symbols) {
            String name = LLVMGetValueName(symbol).getString(StandardCharsets.UTF_8);
            if (isSoleDefinition(symbol)
                    && (isSoleDefinition(LLVMGetNamedFunction(module, name))
                            || isSoleDefinition(LLVMGetNamedGlobal(module, name)))) {
                return Optional.of(name);
            }
        }
        if (LLVMLinkModules2(module, other) != 0) {
            throw new IllegalStateException("LLVM cannot merge the C modules");
        }
        return Optional.empty();
    }

    /** Carries what clang has found out within each file across to the others. */
    public void analyze() {
        LLVMPassBuilderOptionsRef tuning = LLVMCreatePassBuilderOptions();
        if (LLVMRunPasses(module, "cgscc(function-attrs)", null, tuning) != null) {
            throw new IllegalStateException("LLVM cannot analyze the C code");
        }
        LLVMDisposePassBuilderOptions(tuning);
        Walk.functions(module).forEach(this::matchGoFeatures);
    }

    /**
     * Whether a function is as harmless as Go code: it needs little stack, cannot wait in the kernel, cannot call back,
     * and does not care which thread it is on.
     */
    public boolean isSelfContained(String function) {
        return stackNeed(LLVMGetNamedFunction(module, function)) <= STACK_BUDGET;
    }

    /** Whether a copy of a pointer may outlive the call. */
    public boolean mayKeep(String function, int parameter) {
        return LLVMGetEnumAttributeAtIndex(LLVMGetNamedFunction(module, function), parameter + 1, kind("nocapture"))
                == null;
    }

    /** @param helper was visible only to be asked about, and may now vanish into the function */
    public void offerForInlining(String function, String helper) {
        LLVMSetLinkage(LLVMGetNamedFunction(module, helper), LLVMInternalLinkage);
        LLVMAttributeRef hint = LLVMCreateEnumAttribute(context, kind("inlinehint"), 0);
        LLVMAddAttributeAtIndex(LLVMGetNamedFunction(module, function), LLVMAttributeFunctionIndex, hint);
    }

    /**
     * @param symbolPrefix sets this module's symbols apart from those of all others
     * @param constant see {@link ForeignModule}
     */
    public ForeignModule finish(String symbolPrefix, String constant) {
        Walk.functions(module).forEach(function -> UndefinedOperations.define(Walk.instructions(function), module));
        String layout = "target datalayout = \"" + LLVMGetDataLayoutStr(module).getString() + "\"\n";
        var _ = add((layout + DEFINITIONS).getBytes(StandardCharsets.US_ASCII));
        List.of(HOLD, SETTLE).forEach(name -> LLVMSetLinkage(LLVMGetNamedFunction(module, name), LLVMInternalLinkage));
        Constructors.moveToTables(module, symbolPrefix);
        List<String> undefined = Walk.functions(module).stream()
                .filter(function -> LLVMIsDeclaration(function) != 0)
                .map(function -> LLVMGetValueName(function).getString(StandardCharsets.UTF_8))
                .toList();
        return new ForeignModule(LlvmModule.take(LLVMWriteBitcodeToMemoryBuffer(module)), undefined, constant);
    }

    @Override
    public void close() {
        LLVMContextDispose(context);
    }

    /** A function is inlined only where all its features are known. Clang names one for arm64 that says nothing more. */
    private void matchGoFeatures(LLVMValueRef function) {
        String key = "target-features";
        LLVMAttributeRef old = LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, key, key.length());
        if (old != null) {
            try (var length = new IntPointer(1)) {
                BytePointer text = LLVMGetStringAttributeValue(old, length);
                String features = text.limit(length.get()).getString().replace(",+v8a", "");
                LLVMAttributeRef changed =
                        LLVMCreateStringAttribute(context, key, key.length(), features, features.length());
                LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex, changed);
            }
        }
    }

    /** An upper bound on the stack that a function takes with all that it calls, if it does only what is known. */
    private long stackNeed(LLVMValueRef function) {
        if (LLVMIsDeclaration(function) != 0 || !FINAL.contains(LLVMGetLinkage(function))) {
            return UNBOUNDED;
        }
        // A recursive call finds this entry.
        Long known = stackNeeds.putIfAbsent(function, UNBOUNDED);
        if (known != null) {
            return known;
        }
        long frame = FRAME_OVERHEAD;
        long deepestCall = 0;
        for (LLVMValueRef instruction : Walk.instructions(function)) {
            if (LLVMGetInstructionOpcode(instruction) == LLVMAlloca) {
                frame += variableSize(instruction, function);
            } else if (isCall(instruction)) {
                deepestCall = Math.max(deepestCall, calleeNeed(instruction));
            }
        }
        long need = Math.min(frame + deepestCall, UNBOUNDED);
        stackNeeds.put(function, need);
        return need;
    }

    private long variableSize(LLVMValueRef variable, LLVMValueRef function) {
        LLVMValueRef count = LLVMGetOperand(variable, 0);
        if (LLVMIsAConstantInt(count) == null
                || !LLVMGetInstructionParent(variable).equals(LLVMGetEntryBasicBlock(function))) {
            return UNBOUNDED;
        }
        long each = LLVMABISizeOfType(LLVMGetModuleDataLayout(module), LLVMGetAllocatedType(variable));
        return Math.min(each * LLVMConstIntGetZExtValue(count), UNBOUNDED) + LLVMGetAlignment(variable);
    }

    private long calleeNeed(LLVMValueRef call) {
        LLVMValueRef callee = LLVMGetCalledValue(call);
        if (LLVMIsAInlineAsm(callee) != null) {
            // Assembly that is not volatile promises to do nothing but compute its outputs.
            return LLVMGetInlineAsmHasSideEffects(callee) == 0 ? 0 : UNBOUNDED;
        }
        if (LLVMIsAFunction(callee) == null) {
            return UNBOUNDED;
        }
        if (LLVMGetIntrinsicID(callee) != 0) {
            String name = LLVMGetValueName(callee).getString();
            return name.matches("llvm\\.(threadlocal|thread\\.pointer|eh\\.|[gs]et[._](rounding|fp)|.*mxcsr).*")
                    ? UNBOUNDED
                    : 0;
        }
        return stackNeed(callee) + copiedArguments(call);
    }

    /** A struct that is passed by value may be copied onto the stack without any variable to show for it. */
    private long copiedArguments(LLVMValueRef call) {
        long size = 0;
        for (int index = 1; index <= LLVMGetNumArgOperands(call); index++) {
            LLVMAttributeRef copy = LLVMGetCallSiteEnumAttribute(call, index, kind("byval"));
            size += copy == null
                    ? 0
                    : LLVMABISizeOfType(LLVMGetModuleDataLayout(module), LLVMGetTypeAttributeValue(copy));
        }
        return size;
    }

    private static boolean isSoleDefinition(@Nullable LLVMValueRef symbol) {
        return symbol != null && LLVMIsDeclaration(symbol) == 0 && LLVMGetLinkage(symbol) == LLVMExternalLinkage;
    }

    private static boolean isCall(LLVMValueRef instruction) {
        int opcode = LLVMGetInstructionOpcode(instruction);
        return opcode == LLVMCall || opcode == LLVMInvoke || opcode == LLVMCallBr;
    }

    private static int kind(String attribute) {
        return LLVMGetEnumAttributeKindForName(attribute, attribute.length());
    }
}
