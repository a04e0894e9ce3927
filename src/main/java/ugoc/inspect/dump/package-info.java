/**
 * Shows a compilation as text. A {@link ugoc.inspect.dump.Recording} watches one package go through the stages; the other
 * classes turn what it saw into the output of {@code ugoc dump}, {@code -gcflags=-m} and {@code -gcflags=-S}.
 *
 * <p>Nothing here changes the code that is generated, and no text depends on the folder that the package is in.
 */
@NullMarked
package ugoc.inspect.dump;

import org.jspecify.annotations.NullMarked;
