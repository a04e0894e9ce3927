/**
 * The counters that {@code -cover} and {@code -fuzz} add to a package.
 *
 * <p>Coverage speaks of source, so {@link ugoc.middle.instrument.SourceBlocks} cuts the syntax tree into blocks, and
 * lowering counts each. Fuzzing needs only to tell one run from another, so {@link ugoc.middle.instrument.FuzzCounters}
 * works on SSA. Either way a package has one array of counters, which its initializer hands to the library's overlay.
 */
@NullMarked
package ugoc.middle.instrument;

import org.jspecify.annotations.NullMarked;
