package ugoc.middle.lower;

import ugoc.front.types.Type;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Value;

/**
 * Where a value is, with the operands that say so already evaluated, but nothing checked or read yet. That is the state
 * between the two phases of an assignment: {@code p, p.x = nil, 1} stores through the old {@code p}.
 */
sealed interface Place {
    Type type();

    /** A value that is not in memory, such as the result of a call. */
    record Held(Value value) implements Place {
        @Override
        public Type type() {
            return value.type();
        }
    }

    /** {@code _}. */
    record Blank(Type type) implements Place {}

    /** Memory at an address that is not nil. */
    record Cell(Type type, Value address) implements Place {
        Cell(Value address) {
            this(CoreTypes.element(address.type()), address);
        }
    }

    /** A global. */
    record Static(Type type, String symbol) implements Place {}

    /** {@code *pointer}. */
    record Pointee(Type type, Value pointer, Location location) implements Place {}

    record FieldOf(Type type, Place struct, int index) implements Place {}

    /** An element of an array, at an index that is known to be in bounds. */
    record FixedElement(Type type, Place array, long index) implements Place {}

    /** An element of an array, or of a type parameter that may be one. */
    record ArrayElement(Type type, Place array, Value index, Location location) implements Place {}

    /** An element of a slice or behind a pointer to an array. */
    record SliceElement(Type type, Value sequence, Value index, Location location) implements Place {}

    record MapEntry(Type type, Value map, Value key, Location location) implements Place {}
}
