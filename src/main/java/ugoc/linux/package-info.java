/**
 * The kernel under ugoc itself, for the two commands that run a program without an executable. An {@link
 * ugoc.linux.Invocation} says what a program starts with, and {@link ugoc.linux.Libc} makes the calls that Java lacks.
 */
@NullMarked
package ugoc.linux;

import org.jspecify.annotations.NullMarked;
