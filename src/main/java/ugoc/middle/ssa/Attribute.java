package ugoc.middle.ssa;

import ugoc.front.types.Constant;
import ugoc.front.types.Type;

/** The part of an instruction that is fixed at compile time. {@link Op} says which kind each operation has. */
public sealed interface Attribute
        permits Attribute.None,
                Attribute.Index,
                Attribute.Text,
                Attribute.Literal,
                Attribute.OfType,
                Attribute.Slot,
                Attribute.Convention,
                Declaration,
                MethodName,
                FunctionRef,
                Intrinsic {
    Attribute NONE = new None();

    record None() implements Attribute {}

    record Index(long value) implements Attribute {}

    /** A name or a symbol. */
    record Text(String value) implements Attribute {}

    record Literal(Constant value) implements Attribute {}

    record OfType(Type type) implements Attribute {}

    record Slot(long size, int alignment) implements Attribute {}

    /** How a {@link Op#MACHINE_CALL} passes its last operands, and what is known of the callee. */
    record Convention(boolean hasBlock, boolean hasContext, CallEffect effect) implements Attribute {}
}
