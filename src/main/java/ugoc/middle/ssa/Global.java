package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.Type;

/**
 * A package-level variable, or the memory that the constant initializer of one points to.
 *
 * @param contents what is not zero at start-up, in any order and without overlaps
 * @param section the one that {@code //ugoc:section} names, or empty
 * @param isExposed whether assembly, which has no write barrier, may store into it
 */
public record Global(String symbol, Type type, Kind kind, List<Datum> contents, String section, boolean isExposed) {
    public Global(String symbol, Type type, Kind kind, List<Datum> contents) {
        this(symbol, type, kind, contents, "", false);
    }

    public Global inSection(String name) {
        return new Global(symbol, type, kind, contents, name, isExposed);
    }

    Global startingAs(List<Datum> value) {
        return new Global(symbol, type, Kind.VARIABLE, value, section, isExposed);
    }

    Global exposed() {
        return new Global(symbol, type, kind, contents, section, true);
    }

    public enum Kind {
        VARIABLE,
        /** Writable memory without a name in the source, such as the array behind a slice literal. */
        PRIVATE,
        /** Memory without a name that is never written, such as the value in an interface. */
        PRIVATE_CONSTANT,
        /** A variable with {@code //go:linkname} and no initializer, which another package may define as well. */
        LINKED
    }
}
