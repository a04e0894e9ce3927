/**
 * Runs machine code without an executable. A program's objects go in, and an exit status comes out.
 *
 * <p>{@link ugoc.llvm.Orc} links the objects into an {@link ugoc.jit.Image} in ugoc's own memory, and {@link
 * ugoc.jit.Tables} does the one job of a linker that ORC leaves out. The code then runs in a {@link ugoc.jit.Fork} of
 * ugoc's process. Go's runtime and Java's each want the signals and the thread pointer for themselves, and this way
 * nothing that the code does can harm Java.
 */
@NullMarked
package ugoc.jit;

import org.jspecify.annotations.NullMarked;
