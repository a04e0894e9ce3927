package ugoc.middle.expand;

import java.util.Arrays;
import java.util.BitSet;
import ugoc.front.types.ArrayType;
import ugoc.front.types.Layout;
import ugoc.front.types.StructType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Pointers;

/** Where the pointers in a type are, for the collector. */
final class PointerMask {
    private PointerMask() {}

    /** The size of the part of a value that ends with its last pointer. */
    static long pointerBytes(Type type) {
        if (!Layout.hasPointers(type)) {
            return 0;
        }
        if (type.underlying() instanceof ArrayType(long length, Type element)) {
            return (length - 1) * Layout.sizeOf(element) + pointerBytes(element);
        }
        if (type.underlying() instanceof StructType struct) {
            int last = struct.fields().size() - 1;
            while (!Layout.hasPointers(struct.field(last).type())) {
                last--;
            }
            return Layout.offsetOf(struct, last)
                    + pointerBytes(struct.field(last).type());
        }
        return Layout.WORD * (pointerWord(type) + 1L);
    }

    /** One bit for each of the first words of a value, padded to whole words. */
    static byte[] of(Type type, long words) {
        var mask = new BitSet();
        mark(type, 0, mask);
        return Arrays.copyOf(mask.toByteArray(), Math.toIntExact(Layout.alignUp(words, 64) / 8));
    }

    /** One bit for each word of a value of at most 64 words. */
    static long ofSmall(Type type) {
        var mask = new BitSet();
        mark(type, 0, mask);
        return mask.isEmpty() ? 0 : mask.toLongArray()[0];
    }

    /** Names too many words of a large value that has no short period. */
    static Pointers inFrame(Type type) {
        long words = Layout.sizeOf(type) / Layout.WORD;
        if (!Layout.hasPointers(type)) {
            return Pointers.NONE;
        } else if (type.underlying() instanceof ArrayType array) {
            return inFrame(array.element());
        }
        return words <= Long.SIZE ? new Pointers(ofSmall(type), (int) words) : Pointers.ALL;
    }

    private static void mark(Type type, long offset, BitSet mask) {
        if (!Layout.hasPointers(type)) {
            return;
        }
        if (type.underlying() instanceof ArrayType(long length, Type element)) {
            long stride = Layout.sizeOf(element);
            for (long i = 0; i < length; i++) {
                mark(element, offset + i * stride, mask);
            }
        } else if (type.underlying() instanceof StructType struct) {
            for (int i = 0; i < struct.fields().size(); i++) {
                mark(struct.field(i).type(), offset + Layout.offsetOf(struct, i), mask);
            }
        } else {
            mask.set(Math.toIntExact(offset / Layout.WORD + pointerWord(type)));
        }
    }

    /** The first word of an interface points to a descriptor or an itab, which are never collected. */
    private static int pointerWord(Type type) {
        return Types.isInterface(type) ? 1 : 0;
    }
}
