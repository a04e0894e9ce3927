/**
 * Finds a program's source. The words of a command line go in; a graph of {@link ugoc.load.LoadedPackage}s comes out,
 * each with its files and their digests.
 *
 * <p>{@link ugoc.load.Loader} expands patterns and follows imports. {@link ugoc.load.Modules} maps an import path to a
 * folder, {@link ugoc.load.FileSelector} picks the folder's files by their headers, and {@link ugoc.load.Overlay}
 * fits the standard library to ugoc's runtime.
 */
@NullMarked
package ugoc.load;

import org.jspecify.annotations.NullMarked;
