package ugoc.middle.ssa;

import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.TupleType;
import ugoc.front.types.Type;

/** An instruction has one type. For no result or several, that is a tuple. */
public final class Tuples {
    public static final TupleType NONE = TupleType.EMPTY;

    private Tuples() {}

    /** The type of an instruction with these results. */
    public static Type of(List<Type> results) {
        return results.size() == 1 ? results.getFirst() : new TupleType(results);
    }

    /** The pair of a "comma, ok" operation. */
    public static TupleType withOk(Type type) {
        return TupleType.of(type, BasicType.BOOL);
    }

    /** The results of an instruction of this type. */
    public static List<Type> members(Type type) {
        return type instanceof TupleType tuple ? tuple.elements() : List.of(type);
    }
}
