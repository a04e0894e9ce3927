/**
 * From expanded SSA to machine code, through LLVM.
 *
 * <p>{@link ugoc.back.llvm.ModuleWriter} writes a package as LLVM's textual IR, which is what {@code ugoc emit-ll} shows.
 * {@link ugoc.back.llvm.LlvmModule} hands the text to LLVM to verify and optimize, adds the two things that must come after
 * inlining (stack checks, and {@link ugoc.back.llvm.Holds} for the collector), and makes {@link ugoc.back.llvm.MachineCode} of it.
 * {@link ugoc.back.llvm.Orc} links such objects in memory.
 */
@NullMarked
package ugoc.back.llvm;

import org.jspecify.annotations.NullMarked;
