/**
 * Finds a program's source. The words of a command line go in; a graph of {@link ugoc.load.LoadedPackage}s comes out,
 * each with its files and their digests.
 *
 * <p>{@link ugoc.load.GoList} asks the go command what patterns and import paths mean, and caches its answers. {@link
 * ugoc.load.Loader} follows imports, {@link ugoc.load.FileSelector} picks a folder's files, and {@link
 * ugoc.load.Overlay} fits the standard library to ugoc's runtime.
 */
@NullMarked
package ugoc.load;

import org.jspecify.annotations.NullMarked;
