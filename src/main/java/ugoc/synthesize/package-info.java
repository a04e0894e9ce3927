/**
 * The functions that nobody wrote: instances of generic functions, wrappers for promoted methods and method values,
 * equality functions, and the bodies of intrinsics.
 *
 * <p>{@link ugoc.synthesize.Functions} turns a {@link ugoc.ssa.FunctionRef} into a function, making it on first use.
 * All of it is SSA before expansion, so it is optimized like any other code.
 */
@NullMarked
package ugoc.synthesize;

import org.jspecify.annotations.NullMarked;
