package ugoc.back.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMConstIntGetZExtValue;
import static org.bytedeco.llvm.global.LLVM.LLVMGetMetadata;
import static org.bytedeco.llvm.global.LLVM.LLVMGetOperand;

import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Pointers;
import ugoc.middle.ssa.Value;

/**
 * A variable in the frame that may hold pointers.
 *
 * <p>What expansion knew of it travels through LLVM's passes as metadata. A variable that has lost that, or that LLVM or
 * C has made, is taken to be pinned and all pointers.
 */
record FrameObject(LLVMValueRef address, long words, Pointers pointers, Life life) {
    static final String METADATA = "ugoc.slot";

    enum Life {
        /** A read of any part needs all of it, since one field may own what another points to. */
        AS_A_WHOLE,
        /** The block of a call, whose arguments die before its results. */
        WORD_BY_WORD,
        /** From its first use to the end of the function. */
        PINNED
    }

    /** The runtime hides pointers to its variables in the heap, and keeps registers in them. */
    static String describe(Value slot, boolean isRuntime) {
        Pointers pointers = slot.attribute(Attribute.Slot.class).pointers();
        Life life = Life.AS_A_WHOLE;
        if (slot.is(Mark.HANDED_OVER)) {
            life = Life.WORD_BY_WORD;
        } else if (slot.is(Mark.PINNED)) {
            life = Life.PINNED;
        } else if (isRuntime) {
            life = Life.PINNED;
            pointers = Pointers.ALL;
        }
        return "!{i64 " + pointers.mask() + ", i32 " + pointers.period() + ", i32 " + life.ordinal() + "}";
    }

    /** Returns null for a variable without pointers. */
    static @Nullable FrameObject of(LLVMValueRef alloca, long size, int metadataKind) {
        LLVMValueRef node = LLVMGetMetadata(alloca, metadataKind);
        long words = size / Long.BYTES;
        FrameObject object = node == null
                ? new FrameObject(alloca, words, Pointers.ALL, Life.PINNED)
                : new FrameObject(
                        alloca,
                        words,
                        new Pointers(number(node, 0), (int) number(node, 1)),
                        Life.values()[(int) number(node, 2)]);
        return words == 0 || object.pointers.mask() == 0 ? null : object;
    }

    private static long number(LLVMValueRef node, int index) {
        return LLVMConstIntGetZExtValue(LLVMGetOperand(node, index));
    }

    /** Whether its words live and die one by one. A larger object is one part. */
    boolean isSmall() {
        return words <= Long.SIZE;
    }

    int parts() {
        return isSmall() ? (int) words : 1;
    }

    /** One bit for each part that may hold pointers. */
    long partsWithPointers() {
        return isSmall() ? pointers.among((int) words) : 1;
    }
}
