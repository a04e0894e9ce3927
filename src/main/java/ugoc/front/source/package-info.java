/**
 * Source files, positions in them, and the messages that point at those positions.
 *
 * <p>The bytes of a file go into a {@link ugoc.front.source.FileSet}, which gives every byte a number of its own. Later
 * stages carry only that one {@code int}, and turn it into a {@link ugoc.front.source.Position} when a person has to read it.
 * They report what is wrong to a {@link ugoc.front.source.Diagnostics} collector and carry on.
 */
@NullMarked
package ugoc.front.source;

import org.jspecify.annotations.NullMarked;
