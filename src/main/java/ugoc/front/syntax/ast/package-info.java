/**
 * The abstract syntax tree: what a Go file says, before any name is looked up.
 *
 * <p>{@code x := f(1)} is a {@code Stmt.Define} whose value is an {@code Expr.Call} of an {@code Expr.Name}. Whether
 * {@code f} is a function or a type, only the checker knows; for the same reason types are expressions here.
 *
 * <p>Nodes are records, so they compare by content. Key side tables by identity; no node occurs twice in a tree.
 */
@NullMarked
package ugoc.front.syntax.ast;

import org.jspecify.annotations.NullMarked;
