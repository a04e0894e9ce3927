/**
 * What separately compiled packages, the runtime and {@code reflect} must agree on: the names of symbols, how values
 * are split into machine words and passed to functions, and the runtime's entry points. {@code docs/abi.md} is the
 * prose version.
 */
@NullMarked
package ugoc.middle.abi;

import org.jspecify.annotations.NullMarked;
