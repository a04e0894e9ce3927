/**
 * The kernel under ugoc itself, for the two commands that run a program without an executable. An {@link
 * ugoc.platform.linux.Invocation} says what a program starts with, and {@link ugoc.platform.linux.Libc} makes the calls that Java lacks.
 */
@NullMarked
package ugoc.platform.linux;

import org.jspecify.annotations.NullMarked;
