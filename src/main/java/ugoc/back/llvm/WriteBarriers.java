package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMAddAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMAddCallSiteAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMAddFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMAttributeFunctionIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMConstInt;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateBuilderInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateEnumAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMCreateTypeAttribute;
import static org.bytedeco.llvm.global.LLVM.LLVMDisposeBuilder;
import static org.bytedeco.llvm.global.LLVM.LLVMFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledFunctionType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMGetEnumAttributeKindForName;
import static org.bytedeco.llvm.global.LLVM.LLVMGetModuleContext;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNamedFunction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetNextInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;
import static org.bytedeco.llvm.global.LLVM.LLVMGetParamTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionEraseFromParent;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionGetDebugLoc;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionSetDebugLoc;
import static org.bytedeco.llvm.global.LLVM.LLVMInt64TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMInt8TypeInContext;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMReplaceAllUsesWith;
import static org.bytedeco.llvm.global.LLVM.LLVMSetCurrentDebugLocation2;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMVoidTypeInContext;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.llvm.LLVM.LLVMBasicBlockRef;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMContextRef;
import org.bytedeco.llvm.LLVM.LLVMModuleRef;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.contract.WriteBarrier;
import ugoc.platform.target.Platform;

/**
 * Follows each store that may put a pointer into the heap or a global with a {@link WriteBarrier}.
 *
 * <p>It runs after LLVM's passes, which have thus vectorized, deleted dead stores and found out which memory is in the
 * frame, all as if there were no barrier. The barrier is assembly that has the stored values as operands. So they stay
 * in registers until it has run, and a collection that comes between the store and the barrier finds them there.
 * {@code docs/collector.md} has the whole argument.
 */
final class WriteBarriers implements AutoCloseable {
    /** Neighbouring stores share a barrier, but each of their values takes a register until then. */
    private static final int MOST_HELD = 4;

    private final LLVMModuleRef module;
    private final LLVMContextRef context;
    private final LLVMBuilderRef builder;
    private final Platform platform;
    private final PointerStores stores;

    /** Stores into one object, at offsets that one barrier covers. */
    private static final class Group {
        private final List<LLVMValueRef> held = new ArrayList<>();
        private PointerStores.Piece last;
        private long lowest;
        private long highest;

        Group(PointerStores.Piece first) {
            last = first;
            lowest = first.offset();
            highest = first.offset();
        }

        boolean admits(PointerStores.Piece piece) {
            long end = Math.max(highest, piece.offset()) + PointerStores.LARGEST_PIECE;
            return held.size() < MOST_HELD && end - Math.min(lowest, piece.offset()) <= WriteBarrier.REACH;
        }

        void add(PointerStores.Piece piece) {
            held.add(piece.value());
            last = piece;
            lowest = Math.min(lowest, piece.offset());
            highest = Math.max(highest, piece.offset());
        }
    }

    WriteBarriers(LLVMModuleRef module, Platform platform) {
        this.module = module;
        this.context = LLVMGetModuleContext(module);
        this.builder = LLVMCreateBuilderInContext(context);
        this.platform = platform;
        this.stores = new PointerStores(module, builder);
    }

    void addTo(LLVMValueRef function) {
        boolean isShort = LLVMGetEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex, kind("optsize")) != null;
        var groups = new ArrayList<Group>();
        for (LLVMBasicBlockRef block : Walk.blocks(function)) {
            gather(block, groups);
        }
        groups.forEach(group -> add(group, isShort));
        if (!groups.isEmpty()) {
            // The barrier may make a call that LLVM does not know of.
            LLVMAddAttributeAtIndex(
                    function, LLVMAttributeFunctionIndex, LLVMCreateEnumAttribute(context, kind("noredzone"), 0));
        }
    }

    @Override
    public void close() {
        LLVMDisposeBuilder(builder);
    }

    private void gather(LLVMBasicBlockRef block, List<Group> groups) {
        Map<LLVMValueRef, Group> open = new LinkedHashMap<>();
        for (LLVMValueRef instruction : Walk.instructions(block)) {
            if (PointerStores.mayPanic(instruction)) {
                open.clear();
            }
            if (PointerStores.isBulkMove(instruction)) {
                leadThroughRuntime(instruction);
            }
            for (PointerStores.Piece piece : stores.piecesOf(instruction)) {
                Group group = open.get(piece.base());
                if (group == null || !group.admits(piece)) {
                    group = new Group(piece);
                    open.put(piece.base(), group);
                    groups.add(group);
                }
                group.add(piece);
            }
        }
    }

    private void leadThroughRuntime(LLVMValueRef move) {
        String symbol = RuntimeSymbol.MOVE_POINTERS.symbol();
        LLVMValueRef callee = LLVMGetNamedFunction(module, symbol);
        if (callee == null) {
            callee = LLVMAddFunction(module, symbol, LLVMGetCalledFunctionType(move));
        }
        try (var arguments =
                        new PointerPointer<>(Walk.operands(move).subList(0, 3).toArray(LLVMValueRef[]::new));
                var types = new PointerPointer<LLVMTypeRef>(3)) {
            LLVMGetParamTypes(LLVMGetCalledFunctionType(move), types);
            LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), types, 3, 0);
            LLVMPositionBuilderBefore(builder, move);
            LLVMValueRef call = LLVMBuildCall2(builder, type, callee, arguments, 3, "");
            LLVMSetInstructionCallConv(call, LLVMSwiftCallConv);
            LLVMInstructionSetDebugLoc(call, LLVMInstructionGetDebugLoc(move));
        }
        LLVMReplaceAllUsesWith(move, LLVMGetOperand(move, 0));
        LLVMInstructionEraseFromParent(move);
    }

    private void add(Group group, boolean isShort) {
        LLVMPositionBuilderBefore(builder, LLVMGetNextInstruction(group.last.store()));
        LLVMSetCurrentDebugLocation2(builder, LLVMInstructionGetDebugLoc(group.last.store()));
        LLVMTypeRef unit = LLVMInt8TypeInContext(context);
        var operands = new ArrayList<LLVMValueRef>();
        try (var offset = new PointerPointer<>(
                new LLVMValueRef[] {LLVMConstInt(LLVMInt64TypeInContext(context), group.lowest, 1)})) {
            LLVMValueRef base = group.last.base();
            operands.add(group.lowest == 0 ? base : LLVMBuildGEP2(builder, unit, base, offset, 1, ""));
        }
        var barrier = WriteBarrier.of(platform, isShort);
        var constraints = new StringBuilder(barrier.address());
        for (LLVMValueRef value : group.held.stream().distinct().toList()) {
            operands.add(value);
            constraints.append(',').append(Bases.isVector(value) ? barrier.vector() : "r");
        }
        constraints.append(',').append(barrier.overwritten());
        LLVMValueRef call = InlineAssembly.call(
                builder, LLVMVoidTypeInContext(context), barrier.code(), constraints.toString(), operands);
        if (barrier.address().startsWith("*")) {
            LLVMAddCallSiteAttribute(call, 1, LLVMCreateTypeAttribute(context, kind("elementtype"), unit));
        }
    }

    private static int kind(String attribute) {
        return LLVMGetEnumAttributeKindForName(attribute, attribute.length());
    }
}
