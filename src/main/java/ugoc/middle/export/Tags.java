package ugoc.middle.export;

/** The first number of an entry, which says what the rest of it means. */
final class Tags {
    /** The entry with the package's path, name and lists of declarations. */
    static final int ROOT = 0;

    private Tags() {}

    enum OfType {
        BASIC,
        ANY,
        ERROR,
        COMPARABLE,
        POINTER,
        SLICE,
        ARRAY,
        MAP,
        CHANNEL,
        TUPLE,
        UNION,
        STRUCT,
        SIGNATURE,
        INTERFACE,
        INSTANCE,
        OWN_NAMED,
        FOREIGN_NAMED,
        OWN_PARAMETER,
        FOREIGN_PARAMETER
    }

    enum OfConstant {
        BOOL,
        STRING,
        INTEGER,
        FLOAT,
        COMPLEX
    }

    enum OfDeclaration {
        CONSTANT,
        VARIABLE,
        FUNCTION,
        TYPE,
        ALIAS
    }
}
