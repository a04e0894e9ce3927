package ugoc.middle.instrument;

import org.jspecify.annotations.Nullable;

/** The counters that one package gets. Its text is part of the cache key. */
public record Instruments(@Nullable Coverage coverage, boolean guidesFuzzing) {
    public static final Instruments NONE = new Instruments(null, false);
}
