/**
 * Resolves names and checks types: syntax trees go in, and a {@link ugoc.front.check.CheckedPackage} comes out.
 *
 * <p>Take {@code var n = len(s) + 1; const s = "ab"}. {@code PackageCollector} gives {@code n} and {@code s} a symbol
 * each, without looking at what they are. Asking for the type of {@code n} then has {@code Expressions} evaluate its
 * initializer to an {@code Operand}, and that in turn asks for {@code s}: declarations are checked on demand, so their
 * order does not matter. The untyped {@code 1} meets an {@code int}, and {@code UntypedValues} makes it one. Function
 * bodies, and rules that need finished types, wait in a queue until all declarations are known.
 *
 * <p>The tree is never changed. What is learnt goes into tables keyed by the identity of its nodes. An expression with
 * an error is invalid, and nothing is reported about what is built from it.
 */
@NullMarked
package ugoc.front.check;

import org.jspecify.annotations.NullMarked;
