/**
 * Runs expanded SSA without LLVM. The packages of a program go in, each as {@link ugoc.back.interp.UnitWriter} stored it,
 * and what comes out is what the executable would do, with its exit status.
 *
 * <p>Nothing here knows Go. Maps, panics and reflection are the minimal runtime's own code, interpreted like the rest
 * over the same bytes and type descriptors. This package stands in for what lies below that code:
 *
 * <ul>
 *   <li>the linker: {@link ugoc.back.interp.ProgramImage} gives each symbol an address when it is first needed;
 *   <li>the processor: {@link ugoc.back.interp.Interpreter} runs the steps that {@link ugoc.back.interp.Planner} makes of a
 *       function, over {@link ugoc.back.interp.AddressSpace};
 *   <li>the runtime's assembly files: {@link ugoc.back.interp.RuntimeRoutines};
 *   <li>Linux: {@link ugoc.back.interp.Kernel}.
 * </ul>
 */
@NullMarked
package ugoc.back.interp;

import org.jspecify.annotations.NullMarked;
