package ugoc.driver.cgo;

import java.util.List;

/** What a name stands for in C, with its types in Go's spelling. */
sealed interface Entity {
    record Type(String type) implements Entity {}

    /** An enumerator, or a macro that is a number or a string. */
    record Constant(String value) implements Entity {}

    record Variable(String type) implements Entity {}

    /** A macro that is some other expression. It is evaluated at each use. */
    record Expression(String type) implements Entity {}

    record Function(List<Parameter> parameters, String result, boolean isVariadic) implements Entity {}

    /** @param cType a type that C converts to the parameter's */
    record Parameter(String type, String cType, Pointers pointers) {}

    /** What a value has for the collector and escape analysis to care about. */
    enum Pointers {
        NONE,
        IS_ONE,
        HAS_SOME
    }

    /** A name that cannot be used. */
    record Unknown(String reason) implements Entity {}
}
