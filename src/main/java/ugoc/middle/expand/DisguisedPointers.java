package ugoc.middle.expand;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.PointerType;
import ugoc.front.types.Type;
import ugoc.front.types.Types;
import ugoc.middle.ssa.Conversion;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Intrinsic;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Property;
import ugoc.middle.ssa.Value;

/**
 * Finds the writes that may store a pointer as a number or as bytes. Go forbids those, but under gc they mostly work,
 * since its write barrier is mostly off. Ours is always needed, so they get one as far as a function shows them.
 */
final class DisguisedPointers {
    private DisguisedPointers() {}

    /** Marks those of the instructions, which a store or a copy has expanded to, that should have a barrier. */
    static void mark(Value write, List<Value> expansion) {
        boolean isComputed = write.op() == Op.STORE && write.operand(1).op().is(Property.ARITHMETIC);
        boolean isDisguised = !isComputed && isViewOfPointers(write.operand(0));
        for (Value part : expansion) {
            if (part.op() == Op.MOVE && isDisguised) {
                part.mark(Mark.POINTERS);
            } else if (part.op() == Op.STORE) {
                Type type = part.operand(1).type();
                if (type.equals(BasicType.UINTPTR) || (isDisguised && Types.isInteger(type))) {
                    part.mark(Mark.POINTERS);
                }
            }
        }
    }

    /**
     * Pins each variable whose address is hidden from escape analysis, as an integer or by the runtime's {@code noescape}.
     * The program may then have the only pointer to it in the heap, from where the collector does not follow it.
     */
    static void pinHiddenSlots(Function expanded) {
        for (Value value : expanded.values()) {
            if (value.op() == Op.CONVERT && Types.isInteger(value.type())) {
                pinOrigin(value.operand(0));
            } else if (value.op() == Op.MACHINE_CALL
                    && value.operand(0).op() == Op.CODE
                    && value.operand(0).symbol().equals("runtime.noescape")) {
                pinOrigin(value.operands().getLast());
            }
        }
    }

    private static void pinOrigin(Value address) {
        switch (address.op()) {
            case OFFSET, ELEMENT -> pinOrigin(address.operand(0));
            case STACK_SLOT -> address.mark(Mark.PINNED);
            default -> {}
        }
    }

    /** Whether an intrinsic is an atomic operation on integers that is given the address of something. */
    static boolean isStoredAtomically(Value intrinsic) {
        Intrinsic operation = intrinsic.attribute(Intrinsic.class);
        if (operation != Intrinsic.ATOMIC_STORE
                && operation != Intrinsic.ATOMIC_SWAP
                && operation != Intrinsic.ATOMIC_COMPARE_AND_SWAP) {
            return false;
        }
        Value stored = intrinsic.operands().getLast();
        while (stored.op() == Op.CONVERT && Types.isInteger(stored.type())) {
            if (Conversion.of(stored) == Conversion.POINTER_TO_INTEGER) {
                return true;
            }
            stored = stored.operand(0);
        }
        return false;
    }

    /** Whether an address or a slice was made through package unsafe, and not from memory that is known to be numbers. */
    private static boolean isViewOfPointers(Value view) {
        Value origin = view;
        while (List.of(Op.FIELD_ADDRESS, Op.INDEX_ADDRESS, Op.SLICE, Op.FROM_DATA)
                .contains(origin.op())) {
            origin = origin.operand(0);
        }
        if (origin.op() != Op.CONVERT || !(origin.type().underlying() instanceof PointerType)) {
            return false;
        }
        while (origin.op() == Op.CONVERT || origin.op() == Op.OFFSET || origin.op() == Op.DERIVE) {
            origin = origin.operand(origin.op() == Op.DERIVE ? 1 : 0);
        }
        return switch (origin.type().underlying()) {
            case PointerType(Type element) -> Layout.hasPointers(element);
            case BasicType _ -> true;
            default -> false;
        };
    }
}
