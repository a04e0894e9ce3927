/**
 * Export data: what one compiled package tells the packages that import it, as bytes.
 *
 * <p>The data is a pool of numbered entries (strings, constants, types and declarations) that refer to each other by
 * number. {@link ugoc.middle.export.TypeWriter} fills the pool, and {@link ugoc.middle.export.TypeReader} decodes an entry only when
 * it is asked for, so importing a large package to call one function costs little. What another package declares is
 * never copied, only named. No source position is stored, so editing a function's body leaves its importers' input alone.
 */
@NullMarked
package ugoc.middle.export;

import org.jspecify.annotations.NullMarked;
