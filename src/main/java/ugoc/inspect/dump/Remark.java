package ugoc.inspect.dump;

import java.util.Comparator;
import java.util.List;
import ugoc.middle.ssa.Location;

/**
 * A decision of the compiler, in gc's words, at the place in the source that it is about.
 *
 * @param subject the symbol of the callee for a remark on a call, and otherwise the name of what it is about
 * @param reason why the function or call is not inlined, or why the memory is not in the frame
 * @param path how a pointer gets out of its frame
 */
public record Remark(Location at, Kind kind, String text, String subject, String reason, List<Step> path) {
    static final Comparator<Location> SOURCE_ORDER = Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);

    public enum Kind {
        CAN_INLINE,
        CANNOT_INLINE,
        INLINED,
        NOT_INLINED,
        PARAMETER,
        IN_FRAME,
        ON_HEAP,
        /** It would be on the heap, but is a constant, has no size, or for another reason needs no allocation. */
        ESCAPES_FREELY
    }

    /** @param code the source text, and {@code action} what it does with the pointer */
    public record Step(Location at, String code, String action) {}

    Remark(Location at, Kind kind, String text, String subject) {
        this(at, kind, text, subject, "", List.of());
    }
}
