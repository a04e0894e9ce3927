/** The machines that ugoc compiles for. Names from the command line go in; a {@link ugoc.platform.target.Target} comes out. */
@NullMarked
package ugoc.platform.target;

import org.jspecify.annotations.NullMarked;
