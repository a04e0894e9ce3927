package ugoc.middle.instrument;

import org.jspecify.annotations.Nullable;

/** The counters and checks that one package gets. Its text is part of the cache key. */
public record Instruments(@Nullable Coverage coverage, boolean guidesFuzzing, boolean detectsRaces) {
    public static final Instruments NONE = new Instruments(null, false);

    public Instruments(@Nullable Coverage coverage, boolean guidesFuzzing) {
        this(coverage, guidesFuzzing, false);
    }

    public Instruments withCountersOf(Instruments other) {
        return new Instruments(other.coverage, other.guidesFuzzing, detectsRaces);
    }
}
