package ugoc.export;

/** The kinds of {@link ugoc.ssa.Attribute} that code has before expansion. */
enum AttributeTag {
    NONE,
    INDEX,
    TEXT,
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
