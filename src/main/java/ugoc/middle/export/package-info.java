/**
 * Export data: what one compiled package tells the packages that import it, as bytes.
 *
 * <p>The data is a pool of numbered entries (strings, constants, types and declarations) that refer to each other by
 * number. {@link ugoc.middle.export.TypeWriter} fills the pool, and {@link ugoc.middle.export.TypeReader} decodes an entry only when
 * it is asked for, so importing a large package to call one function costs little. What another package declares is
 * never copied, only named. Positions are stored only with the bodies that importers may inline or instantiate, so an
 * edit elsewhere leaves their input alone, unless it moves such a body or changes what escapes.
 */
@NullMarked
package ugoc.middle.export;

import org.jspecify.annotations.NullMarked;
