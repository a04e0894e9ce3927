package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMABISizeOfType;
import static org.bytedeco.llvm.global.LLVM.LLVMAddCallSiteAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMArrayTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCallWithOperandBundles;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractValue;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildIntToPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMCountStructElementTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateOperandBundle;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeOperandBundle;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMGetAllocatedType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetArrayLength2;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteAttributeCount;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteAttributes;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEntryBasicBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionParent;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntTypeWidth;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMDKindIDInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleDataLayout;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNumArgOperands;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertIntoBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionRemoveFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInt64TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMIntegerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAAllocaInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAConstantInt;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAExtractValueInst;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMPointerTypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveCallSiteEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMRemoveEnumAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMReplaceAllUsesWith;
import static org.bytedeco.llvm.global.LLVM.LLVMSetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMSetGC;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMAttributeRef;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMOperandBundleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.CallEffect;

/**
 * Has the code generator say where the live pointers of a frame are at each call. {@code docs/abi.md} has the argument.
 *
 * <p>Each call gets a "deopt" bundle, whose operands LLVM keeps in preserved registers or in the frame, and lists with
 * their places in a section. {@code elf.RecordedCalls} reads that, and says in what order the operands come.
 *
 * <p>A list may name too much, but must miss nothing. A call without one is safe: its frame is scanned whole.
 */
final class StackMaps implements AutoCloseable {
    /** The time that registers take to allocate grows with the product of calls and operands. */
    private static final int MOST_OPERANDS = 200;

    /** LLVM counts an instruction's operands in 16 bits. */
    private static final int MOST_OBJECTS = 4000;

    /** Most calls are of these, and their frames are seen only while deferred calls of outer frames run. */
    private static final Set<String> FAILED_CHECKS = Stream.of(RuntimeFunction.values())
            .filter(function -> function.effect() == CallEffect.PANICS && function != RuntimeFunction.PANIC)
            .map(RuntimeFunction::symbol)
            .collect(Collectors.toUnmodifiableSet());

    private static final Pattern SECTION = Pattern.compile("(?s)\t\\.section\t\\.llvm_stackmaps.*?(?=\t\\.section|$)");

    private final LLVMModuleRef module;
    private final LLVMContextRef context;
    private final LLVMBuilderRef builder;

    /** Without optimization LLVM would want a register for every operand at once, so all go to the frame. */
    private final boolean usesRegisters;

    private final int memory = Walk.attributeKind("memory");
    private final int noReturn = Walk.attributeKind("noreturn");
    private final int willReturn = Walk.attributeKind("willreturn");
    private final int returnsTwice = Walk.attributeKind("returns_twice");
    private final int block = Walk.attributeKind("swiftself");

    StackMaps(LLVMModuleRef module, OptimizationLevel level) {
        this.module = module;
        this.context = LLVMGetModuleContext(module);
        this.builder = LLVMCreateBuilderInContext(context);
        this.usesRegisters = level != OptimizationLevel.O0;
    }

    /** Comes after every pass that adds a use. */
    void addTo(LLVMValueRef function) {
        // A recovery needs the preserved registers, which a function that never returns would be free not to save.
        LLVMRemoveEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex, noReturn);
        List<LLVMValueRef> instructions = Walk.instructions(function);
        List<LLVMValueRef> candidates =
                instructions.stream().filter(this::mayTakeLong).toList();
        List<FrameObject> objects = candidates.isEmpty() ? null : objectsIn(function, instructions);
        if (objects == null || objects.size() > MOST_OBJECTS) {
            return;
        }
        boolean mayDefer = objects.stream().anyMatch(object -> object.life() == FrameObject.Life.PINNED);
        List<LLVMValueRef> calls = candidates.stream()
                .filter(call -> mayDefer || !isFailedCheck(call))
                .toList();
        if (calls.isEmpty()) {
            return;
        }
        instructions.forEach(this::hoistIfMember);
        var blocks = new LinkedHashMap<LLVMBasicBlockRef, List<LLVMValueRef>>();
        Walk.blocks(function).forEach(each -> blocks.put(each, Walk.instructions(each)));
        var pointers = new PossiblePointers(
                instructions, metadataKind("tbaa"), StackChecks.isMarked(function, FunctionWriter.RUNTIME));
        var uses = new Uses(function, blocks, objects, pointers);
        var liveness = new Liveness(List.copyOf(blocks.keySet()), uses, new HashSet<>(calls));

        var replacements = new LinkedHashMap<LLVMValueRef, LLVMValueRef>();
        for (LLVMValueRef call : calls) {
            BitSet alive = liveness.during(call);
            List<LLVMValueRef> parts = describeParts(objects, uses, alive);
            var values = new ArrayList<>(uses.valuesIn(alive));
            addForeignBlock(call, values);
            if (parts.size() + values.size() > MOST_OPERANDS) {
                continue;
            }
            // The number keeps LLVM from merging two calls, which would then have no line.
            var operands = new ArrayList<>(List.of(integer(replacements.size())));
            operands.addAll(describeObjects(replacements.isEmpty() ? objects : List.of(), uses));
            operands.addAll(parts);
            LLVMPositionBuilderBefore(builder, call);
            values.forEach(value -> addScalars(value, pointers, operands));
            replacements.put(call, withBundle(call, operands));
        }
        replacements.forEach((call, replacement) -> {
            LLVMReplaceAllUsesWith(call, replacement);
            LLVMInstructionEraseFromParent(call);
        });
        if (usesRegisters) {
            // It says that pointers of the ordinary address space never move, and so may stay in registers.
            LLVMSetGC(function, "statepoint-example");
        }
    }

    @Override
    public void close() {
        LLVMDisposeBuilder(builder);
    }

    /** Only an object gets its PC table, so in assembly the section would be of no use. */
    static byte[] removeFrom(byte[] assembly) {
        return SECTION.matcher(new String(assembly, StandardCharsets.ISO_8859_1))
                .replaceFirst("")
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private boolean mayTakeLong(LLVMValueRef instruction) {
        return PossiblePointers.isGoCall(instruction)
                && !WrapperJumps.isJump(instruction)
                && !has(instruction, willReturn)
                && !has(instruction, returnsTwice);
    }

    private boolean isFailedCheck(LLVMValueRef call) {
        return has(call, noReturn) && FAILED_CHECKS.contains(Walk.name(LLVMGetCalledValue(call)));
    }

    private static boolean has(LLVMValueRef call, int attribute) {
        return LLVMGetCallSiteEnumAttribute(call, LLVMAttributeFunctionIndex, attribute) != null;
    }

    /** Returns null if the frame has no fixed size, as inlined C may bring about. */
    private @Nullable List<FrameObject> objectsIn(LLVMValueRef function, List<LLVMValueRef> instructions) {
        var objects = new ArrayList<FrameObject>();
        for (LLVMValueRef instruction : instructions) {
            if (LLVMIsAAllocaInst(instruction) == null) {
                continue;
            }
            LLVMValueRef count = LLVMIsAConstantInt(LLVMGetOperand(instruction, 0));
            if (count == null || !LLVMGetInstructionParent(instruction).equals(LLVMGetEntryBasicBlock(function))) {
                return null;
            }
            long size = LLVMConstIntGetZExtValue(count)
                    * LLVMABISizeOfType(LLVMGetModuleDataLayout(module), LLVMGetAllocatedType(instruction));
            FrameObject object = FrameObject.of(instruction, size, metadataKind(FrameObject.METADATA));
            if (object != null) {
                LLVMSetAlignment(instruction, Math.max(LLVMGetAlignment(instruction), Long.BYTES));
                objects.add(object);
            }
        }
        return objects;
    }

    /** Takes the results of a call apart at once, so that one which is needed later does not keep the others. */
    private void hoistIfMember(LLVMValueRef instruction) {
        if (LLVMIsAExtractValueInst(instruction) != null) {
            LLVMValueRef whole = LLVMGetOperand(instruction, 0);
            if (PossiblePointers.isGoCall(whole)) {
                LLVMInstructionRemoveFromParent(instruction);
                LLVMPositionBuilderBefore(builder, LLVMGetNextInstruction(whole));
                LLVMInsertIntoBuilder(builder, instruction);
            }
        }
    }

    /** A callee counts on its caller to keep the block, and LLVM may have put an object in the place of a new one. */
    private void addForeignBlock(LLVMValueRef call, List<LLVMValueRef> values) {
        int count = LLVMGetNumArgOperands(call);
        for (int i = Math.max(count - 2, 0); i < count; i++) {
            LLVMValueRef argument = LLVMGetOperand(call, i);
            if (LLVMGetCallSiteEnumAttribute(call, i + 1, block) != null && LLVMIsAAllocaInst(argument) == null) {
                values.add(argument);
            }
        }
    }

    private List<LLVMValueRef> describeObjects(List<FrameObject> objects, Uses uses) {
        var operands = new ArrayList<>(List.of(integer(objects.size())));
        for (FrameObject object : objects) {
            operands.add(object.address());
            operands.add(integer(object.words()));
            operands.add(integer(object.pointers().mask()));
            operands.add(integer(object.pointers().period()));
            operands.add(integer(uses.isExposed(object) ? 1 : 0));
        }
        return operands;
    }

    private List<LLVMValueRef> describeParts(List<FrameObject> objects, Uses uses, BitSet alive) {
        var operands = new ArrayList<LLVMValueRef>();
        for (int i = 0; i < objects.size(); i++) {
            long parts = uses.partsIn(alive, objects.get(i));
            if (parts != 0) {
                operands.add(integer(i));
                operands.add(integer(parts == objects.get(i).partsWithPointers() ? 0 : parts));
            }
        }
        operands.addFirst(integer(operands.size() / 2));
        return operands;
    }

    private void addScalars(LLVMValueRef value, PossiblePointers pointers, List<LLVMValueRef> operands) {
        LLVMTypeRef type = LLVMTypeOf(value);
        int kind = LLVMGetTypeKind(type);
        if (!pointers.hasRoomForPointer(type)) {
            return;
        }
        if (kind == LLVMStructTypeKind || kind == LLVMArrayTypeKind) {
            int count =
                    kind == LLVMStructTypeKind ? LLVMCountStructElementTypes(type) : (int) LLVMGetArrayLength2(type);
            for (int i = 0; i < count; i++) {
                addScalars(LLVMBuildExtractValue(builder, value, i, ""), pointers, operands);
            }
        } else if (!usesRegisters && kind == LLVMIntegerTypeKind && LLVMGetIntTypeWidth(type) == Long.SIZE) {
            operands.add(LLVMBuildIntToPtr(builder, value, LLVMPointerTypeInContext(context, 0), ""));
        } else {
            operands.add(value);
        }
    }

    /** The new call may write any memory, so that no load from an object that it does not list is moved below it. */
    private LLVMValueRef withBundle(LLVMValueRef call, List<LLVMValueRef> operands) {
        List<LLVMValueRef> arguments = Walk.operands(call);
        LLVMValueRef callee = arguments.removeLast();
        LLVMValueRef replacement;
        try (var listed = new PointerPointer<>(operands.toArray(LLVMValueRef[]::new));
                var passed = new PointerPointer<>(arguments.toArray(LLVMValueRef[]::new))) {
            LLVMOperandBundleRef bundle = LLVMCreateOperandBundle("deopt", "deopt".length(), listed, operands.size());
            try (var bundles = new PointerPointer<>(new LLVMOperandBundleRef[] {bundle})) {
                replacement = LLVMBuildCallWithOperandBundles(
                        builder, LLVMGetCalledFunctionType(call), callee, passed, arguments.size(), bundles, 1, "");
            }
            LLVMDisposeOperandBundle(bundle);
        }
        LLVMSetInstructionCallConv(replacement, LLVMSwiftCallConv);
        for (int index = LLVMAttributeFunctionIndex; index <= arguments.size(); index++) {
            copyAttributes(call, replacement, index);
        }
        LLVMRemoveCallSiteEnumAttribute(replacement, LLVMAttributeFunctionIndex, memory);
        if (LLVMIsAFunction(callee) != null) {
            LLVMRemoveEnumAttributeAtIndex(callee, LLVMAttributeFunctionIndex, memory);
        }
        return replacement;
    }

    private static void copyAttributes(LLVMValueRef from, LLVMValueRef to, int index) {
        int count = LLVMGetCallSiteAttributeCount(from, index);
        if (count > 0) {
            try (var attributes = new PointerPointer<LLVMAttributeRef>(count)) {
                LLVMGetCallSiteAttributes(from, index, attributes);
                for (int i = 0; i < count; i++) {
                    LLVMAddCallSiteAttribute(to, index, attributes.get(LLVMAttributeRef.class, i));
                }
            }
        }
    }

    private int metadataKind(String name) {
        return LLVMGetMDKindIDInContext(context, name, name.length());
    }

    private LLVMValueRef integer(long value) {
        return LLVMConstInt(LLVMInt64TypeInContext(context), value, 0);
    }
}
