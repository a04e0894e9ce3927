/**
 * From expanded SSA to machine code, through LLVM.
 *
 * <p>{@link ugoc.back.llvm.ModuleWriter} writes a package as LLVM's textual IR, which is what {@code ugoc emit-ll} shows.
 * {@link ugoc.back.llvm.LlvmModule} hands the text to LLVM to verify and optimize, adds what must come after
 * inlining (stack checks, and for the collector {@link ugoc.back.llvm.Holds} and its kin), and makes
 * {@link ugoc.back.llvm.MachineCode} of it. {@link ugoc.back.llvm.Orc} links such objects in memory.
 */
@NullMarked
package ugoc.back.llvm;

import org.jspecify.annotations.NullMarked;
