/**
 * The stages in their order. One package's source and its imports' export data go in; its own export data and its code
 * come out. Start reading at {@link ugoc.pipeline.Pipeline}. Nothing here knows of files, caches or threads: those are
 * the driver's.
 */
@NullMarked
package ugoc.pipeline;

import org.jspecify.annotations.NullMarked;
