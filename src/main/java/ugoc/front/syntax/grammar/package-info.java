/**
 * The lexer and parser that ANTLR generates from {@code grammar/}, and the few classes that steer the parser.
 *
 * <p>Tokens go in and a parse tree comes out, with one node for each grammar rule that was used.
 */
@NullMarked
package ugoc.front.syntax.grammar;

import org.jspecify.annotations.NullMarked;
