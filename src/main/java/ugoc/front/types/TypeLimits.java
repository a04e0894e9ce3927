package ugoc.front.types;

import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.LimitExceeded;

/**
 * Measures types as if they were written out in full, as their symbols and descriptors are. Aliases, type arguments and
 * shared field types can double that with each line of source, so each type is measured once.
 */
public final class TypeLimits {
    public static final int MOST_PARTS = 100_000;
    public static final int MOST_LEVELS = 1_000;
    /** Of one generic type, in one package. */
    static final int MOST_INSTANCES = 20_000;

    private record Extent(int parts, int levels) {}

    private static final Extent SINGLE = new Extent(1, 1);

    private final Map<Type, Extent> extents = new IdentityHashMap<>();

    /** Why the type cannot be compiled, or null if it can. */
    public @Nullable String fault(Type type) {
        Extent extent = extentOf(type);
        if (extent.levels > MOST_LEVELS) {
            return "type is nested too deeply: the limit is " + MOST_LEVELS + " levels";
        }
        return extent.parts > MOST_PARTS
                ? "type is too large: the limit is " + MOST_PARTS + " parts, written out"
                : null;
    }

    /** For the types that instantiation makes, which have no place in the source. */
    public void require(Type type) {
        String fault = fault(type);
        if (fault != null) {
            throw new LimitExceeded("instantiated " + fault);
        }
    }

    private Extent extentOf(Type type) {
        Extent known = type instanceof BasicType ? SINGLE : extents.putIfAbsent(type, SINGLE);
        if (known != null) {
            return known;
        }
        int parts = 1;
        int levels = 0;
        for (Type component : Types.components(type)) {
            Extent inner = extentOf(component);
            parts = Math.min(parts + inner.parts, MOST_PARTS + 1);
            levels = Math.max(levels, inner.levels);
        }
        var extent = new Extent(parts, levels + 1);
        extents.put(type, extent);
        return extent;
    }
}
