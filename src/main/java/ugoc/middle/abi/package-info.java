/**
 * What separately compiled packages, the runtime and {@code reflect} must agree on: the names of symbols, and how
 * values are split into machine words and passed to functions. {@code docs/abi.md} is the prose version.
 */
@NullMarked
package ugoc.middle.abi;

import org.jspecify.annotations.NullMarked;
