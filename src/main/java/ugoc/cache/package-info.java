/**
 * A store on disk for anything that can be made again. A {@link ugoc.cache.Digest} of all the inputs goes in; the bytes
 * that were made from those inputs come out, or nothing.
 */
@NullMarked
package ugoc.cache;

import org.jspecify.annotations.NullMarked;
