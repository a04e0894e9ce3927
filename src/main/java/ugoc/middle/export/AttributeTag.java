package ugoc.middle.export;

/** The kinds of {@link ugoc.middle.ssa.Attribute} that code has before expansion. */
enum AttributeTag {
    NONE,
    INDEX,
    SYMBOL,
    VARIABLE_NAME,
    BOUNDS,
    CASES,
    SPACING,
    WEIGHTS,
    LITERAL,
    OF_TYPE,
    METHOD_NAME,
    INTRINSIC,
    DECLARED,
    METHOD,
    BOUND_METHOD,
    EQUALITY,
    DECLARATION
}
