/**
 * The page of {@code ugoc explain}. A {@link ugoc.inspect.dump.Recording} of one package's compilation goes in, and one HTML
 * file comes out that holds its own style, script and data.
 *
 * <p>All that comes from the program reaches the page as JSON, and the script puts it on the screen as text nodes only.
 */
@NullMarked
package ugoc.inspect.explain;

import org.jspecify.annotations.NullMarked;
