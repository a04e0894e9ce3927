/**
 * The optimizer: SSA in, better SSA out, one class a pass. {@link ugoc.middle.opt.Optimizer} gives their order.
 *
 * <p>LLVM does the classical work later. These passes do what needs Go's types or another package's code: inlining
 * across packages and through closures, turning dynamic calls into direct ones, and deciding what can live on the stack.
 */
@NullMarked
package ugoc.middle.opt;

import org.jspecify.annotations.NullMarked;
