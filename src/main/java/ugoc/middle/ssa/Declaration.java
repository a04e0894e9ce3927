package ugoc.middle.ssa;

import ugoc.front.types.Type;

/**
 * What a debugger is told of a local variable. Its scope is given as two {@linkplain #rank ranks}.
 *
 * @param argument its place among the parameters, from 1; 0 if it is none
 */
public record Declaration(String name, Type type, int argument, long from, long to) implements Attribute {
    /** A number that orders the places of one file. */
    public static long rank(Location location) {
        return (long) location.line() << Integer.SIZE | location.column();
    }

    public Declaration withType(Type other) {
        return new Declaration(name, other, argument, from, to);
    }
}
