/**
 * Finds the methods that a program can never call, so that the linker can leave them out.
 *
 * <p>The linker keeps whatever is referred to, and a type's descriptor refers to all its methods. But a method that is
 * not called directly can run only if its type is in use <em>and</em> some reachable code calls a method of that name and
 * signature through an interface, or asks {@code reflect} for methods. The linker cannot work out an "and", so each
 * package leaves a summary of its {@link ugoc.back.prune.References}, and {@link ugoc.back.prune.DeadMethods} reads them all.
 */
@NullMarked
package ugoc.back.prune;

import org.jspecify.annotations.NullMarked;
