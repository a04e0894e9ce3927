/**
 * The counters that {@code -cover} and {@code -fuzz} add to a package, and the checks of {@code -race}.
 *
 * <p>Coverage speaks of source, so {@link ugoc.middle.instrument.SourceBlocks} cuts the syntax tree into blocks, and
 * lowering counts each. Fuzzing needs only to tell one run from another, so {@link ugoc.middle.instrument.FuzzCounters}
 * works on SSA. Either way a package has one array of counters, which its initializer hands to the library's overlay.
 *
 * <p>The race detector must see every access that the source makes, but only of memory that escapes. So {@link
 * ugoc.middle.instrument.WatchedAccesses} marks them before the optimizer, and {@link ugoc.middle.instrument.RaceChecks}
 * adds the calls after it.
 */
@NullMarked
package ugoc.middle.instrument;

import org.jspecify.annotations.NullMarked;
