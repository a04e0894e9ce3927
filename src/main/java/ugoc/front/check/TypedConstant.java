package ugoc.front.check;

import java.util.Objects;
import ugoc.front.types.Constant;
import ugoc.front.types.Type;

/** A constant as a map key or a switch case, where two are duplicates if they have the same type and value. */
record TypedConstant(Type type, Constant value) {
    static TypedConstant of(Operand constant) {
        // With a type parameter as their type, 1 and 1.0 are still as they were written.
        return new TypedConstant(
                constant.type(), Objects.requireNonNullElse(constant.constant().asComplex(), constant.constant()));
    }
}
