/**
 * Finds a program's source. The words of a command line go in; a graph of {@link ugoc.driver.load.LoadedPackage}s comes out,
 * each with its files and their digests.
 *
 * <p>{@link ugoc.driver.load.GoList} asks the go command what patterns and import paths mean, and caches its answers. {@link
 * ugoc.driver.load.Loader} follows imports, {@link ugoc.driver.load.FileSelector} picks a folder's files, and {@link
 * ugoc.driver.load.Overlay} fits the standard library to ugoc's runtime.
 */
@NullMarked
package ugoc.driver.load;

import org.jspecify.annotations.NullMarked;
