/**
 * Go's types, named objects and exact constants, with no knowledge of the syntax they came from.
 *
 * <p>The checker and the export data reader build these; every later stage reads them. Three rules hold throughout:
 *
 * <ul>
 *   <li>{@code equals} on types is Go's type identity. Aliases are resolved away, so they never show up here.
 *   <li>Whatever a declaration gives a name (a named type's underlying type, a variable's type) is computed on first
 *       use. That lets declarations refer to each other in any order, and lets an import decode only what is used.
 *   <li>Nothing is locked. Each package compilation has its own copy of its imports; only the immutable {@link
 *       ugoc.front.types.Universe} is shared between threads.
 * </ul>
 */
@NullMarked
package ugoc.front.types;

import org.jspecify.annotations.NullMarked;
