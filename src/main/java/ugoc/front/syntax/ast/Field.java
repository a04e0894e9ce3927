package ugoc.front.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names that share a type, {@code a, b T}: struct fields, parameters, results, type parameters, a receiver or an
 * element of an interface.
 *
 * @param names empty for an unnamed parameter or an embedded type
 * @param tag the string after a struct field
 */
public record Field(int start, int end, List<Expr.Name> names, Expr type, Expr.@Nullable Literal tag) implements Node {}
