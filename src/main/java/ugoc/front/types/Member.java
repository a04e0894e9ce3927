package ugoc.front.types;

import java.util.List;

/** A field or method of a type, possibly promoted from an embedded field. */
public sealed interface Member {
    /**
     * The field indices to follow from the type, through a pointer wherever there is one. A field's path ends with the
     * field itself; a method's ends at the embedded field that has the method, and is empty if the type itself does.
     */
    List<Integer> path();

    /** Whether the type itself, or an embedded field on the way to the member, is a pointer. */
    boolean indirect();

    /** The field's type or the method's signature. */
    Type type();

    /** A field. */
    record FieldMember(Field field, List<Integer> path, boolean indirect) implements Member {
        @Override
        public Type type() {
            return field.type();
        }
    }

    /** A method. If it has no receiver, the path ends at an interface or a type parameter. */
    record MethodMember(FunctionSymbol method, List<Integer> path, boolean indirect) implements Member {
        @Override
        public Signature type() {
            return method.signature();
        }

        /** Whether calling it takes the address of the value it was selected from. */
        public boolean needsAddress() {
            return method.hasPointerReceiver() && !indirect;
        }
    }
}
