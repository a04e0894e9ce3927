/**
 * From Go's operations to the machine's. Optimized SSA goes in, and a {@link ugoc.middle.ssa.MachineUnit} comes out, in which
 * every value is a scalar, every check a branch, and every type that the program asks about at run time a descriptor.
 *
 * <p>For example {@code %x int = index %s, %i}, with s a slice, becomes
 *
 * <pre>{@code
 *     %ok bool = less %i, %length          (unsigned, so a negative index fails too)
 *     branch %ok -> b1, b2
 * b2: machine_call runtime.panicBounds, %i, %length, 0
 *     unreachable
 * b1: %address = element {8} %data, %i
 *     %x int = load %address
 * }</pre>
 *
 * <p>{@link ugoc.middle.expand.Expander} does a package and {@code FunctionExpansion} a function, with one helper class for
 * each family of operations.
 */
@NullMarked
package ugoc.middle.expand;

import org.jspecify.annotations.NullMarked;
