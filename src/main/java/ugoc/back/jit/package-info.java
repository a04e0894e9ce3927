/**
 * Runs machine code without an executable. A program's objects go in, and an exit status comes out.
 *
 * <p>{@link ugoc.back.llvm.Orc} links the objects into an {@link ugoc.back.jit.JitMemory} in ugoc's own memory, and {@link
 * ugoc.back.jit.Tables} does the one job of a linker that ORC leaves out. The code then runs in a {@link ugoc.back.jit.Fork} of
 * ugoc's process. Go's runtime and Java's each want the signals and the thread pointer for themselves, and this way
 * nothing that the code does can harm Java.
 */
@NullMarked
package ugoc.back.jit;

import org.jspecify.annotations.NullMarked;
