/**
 * Turns a checked package into SSA that keeps Go's operations whole. {@link ugoc.middle.lower.Lowering} is the entry point.
 *
 * <p>The result is naive on purpose. Every variable is a cell in memory, so {@code x := n + 1} becomes
 *
 * <pre>{@code
 * %x = allocate x
 * %1 = load %n
 * %2 = constant 1
 * %3 = add %1, %2
 * store %x, %3
 * }</pre>
 *
 * and later passes decide which cells become registers and which move to the heap. What is settled here is all that the
 * source leaves implicit: the order of evaluation, conversions, embedded fields, what closures capture, and which
 * initial values are plain data. A generic function is lowered once, with its type parameters in its types.
 *
 * <p>A {@code Frame} is one function under construction. It holds one collaborator for each feature of the language.
 */
@NullMarked
package ugoc.middle.lower;

import org.jspecify.annotations.NullMarked;
