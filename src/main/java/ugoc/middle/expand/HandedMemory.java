package ugoc.middle.expand;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import ugoc.front.types.Layout;
import ugoc.front.types.Type;
import ugoc.middle.abi.Shape;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Value;

/**
 * The memory that a call hands to C or assembly. Such code stores pointers without a barrier, so each object that an
 * argument points to, and that may hold pointers, counts as written: before the call, for what the code takes out of it,
 * and after the call, for what it has put there.
 */
final class HandedMemory {
    /** So many of the pointers in one argument are followed. */
    private static final int MOST_POINTERS = 64;

    private final ScalarBuilder code;
    private final List<Value> pointers = new ArrayList<>();
    private final List<Value> writable = new ArrayList<>();

    HandedMemory(ScalarBuilder code, List<Type> types, List<List<Value>> arguments) {
        this.code = code;
        for (int i = 0; i < types.size(); i++) {
            Shape shape = code.output().shape(types.get(i));
            List<Value> parts = arguments.get(i);
            if (shape.inMemory()) {
                addFromMemory(types.get(i), parts.getFirst());
            }
            for (int index = 0; index < shape.parts().size(); index++) {
                Shape.Part part = shape.parts().get(index);
                if (part.role() == Shape.Role.POINTER) {
                    add(parts.get(index), part.leadsToPointers());
                }
            }
        }
    }

    void noteWritten() {
        writable.forEach(pointer -> code.call(RuntimeFunction.NOTE_WRITTEN, pointer));
        if (!writable.isEmpty()) {
            // What was stored is most likely one of these, and must last until the collector has been told.
            pointers.forEach(pointer -> code.perform(Op.KEEP_ALIVE, pointer));
        }
    }

    private void addFromMemory(Type type, Value address) {
        BitSet.valueOf(PointerMask.of(type, PointerMask.pointerBytes(type) / Layout.WORD)).stream()
                .limit(MOST_POINTERS)
                .forEach(word ->
                        add(code.load(ScalarBuilder.POINTER, code.offset(address, (long) word * Layout.WORD)), true));
    }

    private void add(Value pointer, boolean leadsToPointers) {
        if (!isInFrame(pointer)) {
            pointers.add(pointer);
            if (leadsToPointers) {
                writable.add(pointer);
            }
        }
    }

    private static boolean isInFrame(Value address) {
        return switch (address.op()) {
            case OFFSET, ELEMENT -> isInFrame(address.operand(0));
            case STACK_SLOT, ZERO -> true;
            default -> false;
        };
    }
}
