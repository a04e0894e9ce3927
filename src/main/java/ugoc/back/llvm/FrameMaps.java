package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildStore;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildStructGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMConstNull;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAllocatedType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEntryBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFirstInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInt32TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInt64TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAAllocaInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsACallInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.platform.target.Architecture;

/**
 * Tells the collector what is alive in a function that calls {@code runtime.GC}.
 *
 * <p>A program asks for a collection mostly to see an object go that it has just dropped, and that is when a register
 * or a spill slot is likeliest to still hold its address. So the call becomes one of {@code runtime.collectKnowing},
 * with a list of the parts of the frame to scan: its variables, and copies of the values that are used later.
 *
 * <p>The list may name too much, such as a dead variable or an integer, but must miss nothing. So a function that it
 * cannot follow keeps its plain call, and has its whole frame scanned.
 */
final class FrameMaps implements AutoCloseable {
    private final LLVMModuleRef module;
    private final LLVMContextRef context;
    private final LLVMBuilderRef builder;
    private final Architecture architecture;

    FrameMaps(LLVMModuleRef module, Architecture architecture) {
        this.module = module;
        this.context = LLVMGetModuleContext(module);
        this.builder = LLVMCreateBuilderInContext(context);
        this.architecture = architecture;
    }

    /** Comes after {@link Holds}, whose uses count too. */
    void addTo(LLVMValueRef function) {
        LLVMValueRef collect = LLVMGetNamedFunction(module, RuntimeSymbol.COLLECT.symbol());
        if (collect == null) {
            return;
        }
        var variables = new ArrayList<LLVMValueRef>();
        var calls = new ArrayList<LLVMValueRef>();
        for (LLVMValueRef instruction : Walk.instructions(function)) {
            if (isBeyondAnalysis(instruction, function)) {
                return;
            } else if (LLVMIsAAllocaInst(instruction) != null) {
                variables.add(instruction);
            } else if (LLVMIsACallInst(instruction) != null
                    && LLVMGetCalledValue(instruction).equals(collect)) {
                calls.add(instruction);
            }
        }
        if (!calls.isEmpty()) {
            var liveness = new Liveness(function);
            Map<LLVMValueRef, List<LLVMValueRef>> liveValues = new LinkedHashMap<>();
            calls.forEach(call -> liveValues.put(call, liveness.after(call)));
            liveValues.forEach((call, live) -> replace(call, variables, live, function));
        }
    }

    @Override
    public void close() {
        LLVMDisposeBuilder(builder);
    }

    /** A recovery comes back by a way that the graph does not show, and inlined C may allocate as it runs. */
    private static boolean isBeyondAnalysis(LLVMValueRef instruction, LLVMValueRef function) {
        if (LLVMIsAAllocaInst(instruction) != null) {
            LLVMValueRef count = LLVMIsAConstantInt(LLVMGetOperand(instruction, 0));
            return !LLVMGetInstructionParent(instruction).equals(LLVMGetEntryBasicBlock(function))
                    || count == null
                    || LLVMConstIntGetZExtValue(count) != 1;
        }
        int returnsTwice = LLVMGetEnumAttributeKindForName("returns_twice", "returns_twice".length());
        return LLVMIsACallInst(instruction) != null
                && LLVMGetCallSiteEnumAttribute(instruction, LLVMAttributeFunctionIndex, returnsTwice) != null;
    }

    private void replace(
            LLVMValueRef call, List<LLVMValueRef> variables, List<LLVMValueRef> live, LLVMValueRef function) {
        var parts = new ArrayList<>(variables);
        for (LLVMValueRef value : live) {
            if (!variables.contains(value) && sizeOf(LLVMTypeOf(value)) >= Long.BYTES) {
                parts.add(store(List.of(value), call, function));
            }
        }
        List<LLVMValueRef> entries = parts.stream()
                .flatMap(part -> Stream.of(part, integer(sizeOf(LLVMGetAllocatedType(part)))))
                .toList();
        LLVMValueRef list = store(entries, call, function);
        saveCallersRegisters();
        LLVMValueRef frame =
                invoke("llvm.frameaddress.p0", LLVMTypeOf(list), LLVMConstNull(LLVMInt32TypeInContext(context)));
        LLVMValueRef collection = invoke(
                RuntimeSymbol.COLLECT_KNOWING.symbol(),
                LLVMVoidTypeInContext(context),
                frame,
                list,
                integer(parts.size()));
        LLVMSetInstructionCallConv(collection, LLVMSwiftCallConv);
        LLVMInstructionEraseFromParent(call);
    }

    /** Returns a new variable that holds the values, and leaves the builder before the call. */
    private LLVMValueRef store(List<LLVMValueRef> values, LLVMValueRef call, LLVMValueRef function) {
        try (var types = typesOf(values)) {
            LLVMTypeRef struct = LLVMStructTypeInContext(context, types, values.size(), 0);
            LLVMPositionBuilderBefore(builder, LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function)));
            LLVMValueRef variable = LLVMBuildAlloca(builder, struct, "");
            LLVMPositionBuilderBefore(builder, call);
            for (int i = 0; i < values.size(); i++) {
                LLVMBuildStore(builder, values.get(i), LLVMBuildStructGEP2(builder, struct, variable, i, ""));
            }
            return variable;
        }
    }

    /** Claims to change every preserved register, so that the prologue puts them all next to the frame pointer. */
    private void saveCallersRegisters() {
        Stream<String> registers =
                switch (architecture) {
                    case AMD64 -> Stream.concat(Stream.of("rbx"), numbered("r", 12, 15));
                    case ARM64 -> Stream.concat(numbered("x", 19, 27), numbered("d", 8, 15));
                };
        String clobbers = registers.map(name -> "~{" + name + "}").collect(Collectors.joining(","));
        LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), new LLVMTypeRef(), 0, 0);
        LLVMBuildCall2(builder, type, LLVMConstInlineAsm(type, "", clobbers, 1, 0), new PointerPointer<>(0L), 0, "");
    }

    private static Stream<String> numbered(String prefix, int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(number -> prefix + number);
    }

    private LLVMValueRef invoke(String name, LLVMTypeRef result, LLVMValueRef... arguments) {
        try (var types = typesOf(List.of(arguments));
                var values = new PointerPointer<>(arguments)) {
            LLVMTypeRef type = LLVMFunctionType(result, types, arguments.length, 0);
            LLVMValueRef known = LLVMGetNamedFunction(module, name);
            return LLVMBuildCall2(
                    builder,
                    type,
                    known != null ? known : LLVMAddFunction(module, name, type),
                    values,
                    arguments.length,
                    "");
        }
    }

    private static PointerPointer<LLVMTypeRef> typesOf(List<LLVMValueRef> values) {
        return new PointerPointer<>(
                values.stream().map(value -> LLVMTypeOf(value)).toArray(LLVMTypeRef[]::new));
    }

    private long sizeOf(LLVMTypeRef type) {
        return LLVMABISizeOfType(LLVMGetModuleDataLayout(module), type);
    }

    private LLVMValueRef integer(long value) {
        return LLVMConstInt(LLVMInt64TypeInContext(context), value, 0);
    }
}
