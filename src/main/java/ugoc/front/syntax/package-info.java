/**
 * The bytes of a Go file go in; its syntax tree, or its syntax errors, come out. {@link ugoc.front.syntax.Parser} is the way
 * in. Take the line {@code x := a + b*2}:
 *
 * <ol>
 *   <li>{@code Encoding} makes sure that the file is UTF-8.
 *   <li>{@code Tokenizer} runs the generated lexer and adds the semicolon: {@code NAME := NAME + NAME * INT ;}.
 *   <li>The generated parser finds a {@code simpleStatement} with a flat row of three operands. Had it failed, {@code
 *       ErrorWording} would say why and {@code ErrorRecovery} would skip to the next statement.
 *   <li>The builders turn that parse tree into {@code Define(x, Binary(+, a, Binary(*, b, 2)))}, and refuse what the
 *       grammar let through only to give a better message.
 * </ol>
 */
@NullMarked
package ugoc.front.syntax;

import org.jspecify.annotations.NullMarked;
