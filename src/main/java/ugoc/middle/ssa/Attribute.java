package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;

/** The part of an instruction that is fixed at compile time. {@link Op} says which kind each operation has. */
public sealed interface Attribute
        permits Attribute.None,
                Attribute.Index,
                Attribute.Symbol,
                Attribute.VariableName,
                Attribute.Literal,
                Attribute.OfType,
                Attribute.Bounds,
                Attribute.Cases,
                Attribute.Spacing,
                Attribute.Weights,
                Attribute.Selector,
                Attribute.Slot,
                Attribute.Stride,
                Attribute.Alignment,
                Attribute.Convention,
                Declaration,
                MethodName,
                FunctionRef,
                Intrinsic {
    Attribute NONE = new None();

    record None() implements Attribute {}

    /** Which parameter, capture, field or member of a tuple. */
    record Index(int value) implements Attribute {}

    record Symbol(String name) implements Attribute {}

    record VariableName(String name) implements Attribute {}

    record Literal(Constant value) implements Attribute {}

    record OfType(Type type) implements Attribute {}

    /** Which bounds of {@code x[low:high:max]} are written. */
    record Bounds(boolean hasLow, boolean hasHigh, boolean hasMax) implements Attribute {}

    /** @param sends for each case of a {@code select}, whether it sends; if not, it receives */
    record Cases(List<Boolean> sends, boolean hasDefault) implements Attribute {}

    /** @param isLine whether there are spaces between the values and a newline after them, as for {@code println} */
    record Spacing(boolean isLine) implements Attribute {}

    /** How often a branch is expected to be taken, and how often not. */
    record Weights(int taken, int other) implements Attribute {
        public static final Weights RARELY = new Weights(1, 100);
        public static final Weights MOSTLY = new Weights(100, 1);

        /** What has never happened is still possible. */
        public static Weights of(long taken, long other) {
            long scale = Math.max(taken, other) / (1 << 20) + 1;
            return new Weights((int) (taken / scale) + 1, (int) (other / scale) + 1);
        }
    }

    /** The name and signature of the method that a load takes from an itab. They keep such methods in the program. */
    record Selector(String key) implements Attribute {}

    record Slot(long size, int alignment, Pointers pointers) implements Attribute {
        /** For where no collector looks. */
        public Slot(long size, int alignment) {
            this(size, alignment, Pointers.NONE);
        }
    }

    /** From one element to the next. */
    record Stride(long bytes) implements Attribute {}

    record Alignment(int bytes) implements Attribute {}

    /** How a {@link Op#MACHINE_CALL} passes its last operands, and what is known of the callee. */
    record Convention(boolean hasBlock, boolean hasContext, CallEffect effect) implements Attribute {}
}
