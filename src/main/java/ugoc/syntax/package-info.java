/** The bytes of a Go file go in; its syntax tree, or its syntax errors, come out. */
@NullMarked
package ugoc.syntax;

import org.jspecify.annotations.NullMarked;
