package ugoc.back.llvm;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import ugoc.middle.ssa.Location;

/**
 * Numbers the lines of a module in the order of their first mention. With these in place of the real numbers, a module's
 * text stays the same when its source moves up or down. The PC table gets the real ones back afterwards.
 */
public final class LineOrdinals implements ToIntFunction<Location> {
    private record Line(String file, int number) {}

    private final Map<Line, Integer> ordinals = new HashMap<>();

    public LineOrdinals() {
        // The PC table gives this line to code that has none.
        var _ = applyAsInt(Location.GENERATED);
    }

    /** To LLVM, 0 means no line. */
    @Override
    public int applyAsInt(Location location) {
        return location.line() == 0
                ? 0
                : ordinals.computeIfAbsent(new Line(location.file(), location.line()), _ -> ordinals.size() + 1);
    }

    /** The real number of each ordinal. */
    public int[] lines() {
        var lines = new int[ordinals.size() + 1];
        ordinals.forEach((line, ordinal) -> lines[ordinal] = line.number());
        return lines;
    }
}
