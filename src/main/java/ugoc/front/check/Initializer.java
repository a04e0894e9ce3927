package ugoc.front.check;

import java.util.List;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.types.Variable;

/** {@code var a, b = value} at package level. There are several variables only if one expression yields them all. */
public record Initializer(List<Variable> variables, Expr value) {}
