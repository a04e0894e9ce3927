package ugoc.front.check;

/** What kind of thing an expression is. */
public enum Mode {
    /** An expression with an error. A package that has passed the checker has none. */
    INVALID,
    /** A call of a function without results. */
    NO_VALUE,
    /** The name of a built-in function. */
    BUILTIN,
    TYPE,
    CONSTANT,
    /** An addressable value. */
    VARIABLE,
    /** {@code m[k]} on a map, which can be assigned to but has no address. */
    MAP_INDEX,
    /** A receive or a type assertion, which like a map index can also yield whether it succeeded. */
    COMMA_OK,
    /** The predeclared {@code nil}. */
    NIL,
    /** Any other value. */
    VALUE
}
