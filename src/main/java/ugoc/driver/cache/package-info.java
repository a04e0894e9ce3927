/**
 * A store on disk for anything that can be made again. A {@link ugoc.driver.cache.Digest} of all the inputs goes in; the bytes
 * that were made from those inputs come out, or nothing.
 */
@NullMarked
package ugoc.driver.cache;

import org.jspecify.annotations.NullMarked;
