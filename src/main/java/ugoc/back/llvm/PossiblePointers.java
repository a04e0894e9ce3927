package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMArrayTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicCmpXchg;
import static org.bytedeco.llvm.global.LLVM.LLVMAtomicRMW;
import static org.bytedeco.llvm.global.LLVM.LLVMCall;
import static org.bytedeco.llvm.global.LLVM.LLVMCountStructElementTypes;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCalledValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMGetElementType;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInstructionOpcode;
import static org.bytedeco.llvm.global.LLVM.LLVMGetIntTypeWidth;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMetadata;
import static org.bytedeco.llvm.global.LLVM.LLVMGetTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIntToPtr;
import static org.bytedeco.llvm.global.LLVM.LLVMIntegerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInlineAsm;
import static org.bytedeco.llvm.global.LLVM.LLVMIsAInstruction;
import static org.bytedeco.llvm.global.LLVM.LLVMPointerTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMPtrToInt;
import static org.bytedeco.llvm.global.LLVM.LLVMRet;
import static org.bytedeco.llvm.global.LLVM.LLVMStore;
import static org.bytedeco.llvm.global.LLVM.LLVMStructGetTypeAtIndex;
import static org.bytedeco.llvm.global.LLVM.LLVMStructTypeKind;
import static org.bytedeco.llvm.global.LLVM.LLVMSwiftCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMTypeOf;
import static org.bytedeco.llvm.global.LLVM.LLVMVectorTypeKind;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.bytedeco.llvm.LLVM.LLVMTypeRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;

/**
 * Tells which values of an optimized function may be the only thing to lead to an object.
 *
 * <p>LLVM may give a pointer the type of an integer for a while, and {@code unsafe} may too. So an integer counts if it
 * can become a pointer again: by a conversion, by a store that is not known to be of a number, or, if it is made from a
 * pointer, by being stored or returned. All others are only numbers, whatever they look like.
 */
final class PossiblePointers {
    private enum Content {
        /** Too narrow for an address, or no data at all. */
        NEITHER,
        WORDS,
        POINTERS
    }

    private final Map<LLVMTypeRef, Content> contents = new HashMap<>();
    private final Set<LLVMValueRef> disguised = new HashSet<>();
    private final Set<LLVMValueRef> ends = new HashSet<>();
    private final boolean isRuntime;

    /** @param isRuntime whether every word counts, since the runtime handles addresses as it likes */
    PossiblePointers(List<LLVMValueRef> instructions, int typeTag, boolean isRuntime) {
        this.isRuntime = isRuntime;
        var handedOn = new ArrayList<LLVMValueRef>();
        var converted = new HashSet<LLVMValueRef>();
        for (LLVMValueRef instruction : isRuntime ? List.<LLVMValueRef>of() : instructions) {
            int opcode = LLVMGetInstructionOpcode(instruction);
            if (opcode == LLVMPtrToInt) {
                spread(List.of(instruction), PossiblePointers::outputsOf, converted);
            } else if (mayMakePointer(instruction, opcode, typeTag)) {
                ends.add(instruction);
                spread(Walk.operands(instruction), PossiblePointers::inputsOf, disguised);
            } else if (opcode == LLVMRet || opcode == LLVMStore) {
                handedOn.add(instruction);
            }
        }
        if (!converted.isEmpty()) {
            var kept = new HashSet<LLVMValueRef>();
            handedOn.forEach(user -> spread(Walk.operands(user), PossiblePointers::inputsOf, kept));
            kept.retainAll(converted);
            disguised.addAll(kept);
            ends.addAll(handedOn);
        }
    }

    boolean includes(LLVMValueRef value) {
        return switch (contentOf(LLVMTypeOf(value))) {
            case NEITHER -> false;
            case WORDS -> isRuntime || disguised.contains(value);
            case POINTERS -> true;
        };
    }

    /** False for an integer that this user takes only as a number. */
    boolean isNeededBy(LLVMValueRef user, LLVMValueRef value) {
        return isRuntime || ends.contains(user) || disguised.contains(user) || !isInteger(value);
    }

    private boolean isInteger(LLVMValueRef value) {
        return contentOf(LLVMTypeOf(value)) == Content.WORDS;
    }

    boolean hasRoomForPointer(LLVMTypeRef type) {
        return contentOf(type) != Content.NEITHER;
    }

    private boolean mayMakePointer(LLVMValueRef instruction, int opcode, int typeTag) {
        return switch (opcode) {
            case LLVMIntToPtr -> true;
            case LLVMGetElementPtr -> Bases.startsFromNumber(instruction);
            case LLVMCall ->
                contentOf(LLVMTypeOf(instruction)) == Content.POINTERS
                        && LLVMIsAInlineAsm(LLVMGetCalledValue(instruction)) != null;
            case LLVMStore -> LLVMGetMetadata(instruction, typeTag) == null;
            case LLVMAtomicRMW, LLVMAtomicCmpXchg -> true;
            default -> false;
        };
    }

    private void spread(
            List<LLVMValueRef> starts, Function<LLVMValueRef, List<LLVMValueRef>> next, Set<LLVMValueRef> reached) {
        var pending = new ArrayDeque<>(starts);
        while (!pending.isEmpty()) {
            LLVMValueRef value = pending.remove();
            LLVMTypeRef type = LLVMTypeOf(value);
            boolean carriesWords = contentOf(type) == Content.WORDS || LLVMGetTypeKind(type) == LLVMStructTypeKind;
            if (carriesWords && reached.add(value)) {
                pending.addAll(next.apply(value));
            }
        }
    }

    private static List<LLVMValueRef> inputsOf(LLVMValueRef value) {
        return LLVMIsAInstruction(value) == null || isGoCall(value) ? List.of() : Walk.operands(value);
    }

    private static List<LLVMValueRef> outputsOf(LLVMValueRef value) {
        return Walk.users(value).stream().filter(user -> !isGoCall(user)).toList();
    }

    static boolean isGoCall(LLVMValueRef value) {
        return LLVMGetInstructionOpcode(value) == LLVMCall && LLVMGetInstructionCallConv(value) == LLVMSwiftCallConv;
    }

    private Content contentOf(LLVMTypeRef type) {
        Content known = contents.get(type);
        if (known == null) {
            known = switch (LLVMGetTypeKind(type)) {
                case LLVMPointerTypeKind -> Content.POINTERS;
                case LLVMIntegerTypeKind -> LLVMGetIntTypeWidth(type) < Long.SIZE ? Content.NEITHER : Content.WORDS;
                case LLVMVectorTypeKind, LLVMArrayTypeKind -> contentOf(LLVMGetElementType(type));
                case LLVMStructTypeKind ->
                    IntStream.range(0, LLVMCountStructElementTypes(type))
                            .mapToObj(index -> contentOf(LLVMStructGetTypeAtIndex(type, index)))
                            .max(Comparator.naturalOrder())
                            .orElse(Content.NEITHER);
                default -> Content.NEITHER;
            };
            contents.put(type, known);
        }
        return known;
    }
}
