/** The machines that ugoc compiles for. Names from the command line go in; a {@link ugoc.target.Target} comes out. */
@NullMarked
package ugoc.target;

import org.jspecify.annotations.NullMarked;
