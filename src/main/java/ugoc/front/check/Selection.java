package ugoc.front.check;

import ugoc.front.types.Member;
import ugoc.front.types.Type;

/**
 * What {@code x.name} selects, when {@code x} is not a package.
 *
 * @param receiver the type of {@code x}, or the type {@code x} itself in a method expression
 */
public record Selection(Kind kind, Type receiver, Member member) {
    /** The three meanings of a selector. */
    public enum Kind {
        FIELD,
        /** {@code value.Method}, whether it is called or not. */
        METHOD_VALUE,
        /** {@code Type.Method}. */
        METHOD_EXPRESSION
    }
}
