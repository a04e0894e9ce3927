/**
 * The functions that nobody wrote: instances of generic functions, wrappers for promoted methods and method values,
 * equality functions, and the bodies of intrinsics.
 *
 * <p>{@link ugoc.middle.synthesize.Functions} turns a {@link ugoc.middle.ssa.FunctionRef} into a function, making it on first use.
 * All of it is SSA before expansion, so it is optimized like any other code.
 */
@NullMarked
package ugoc.middle.synthesize;

import org.jspecify.annotations.NullMarked;
