package ugoc.front.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declaration. A group such as {@code var ( ... )} becomes one node for each of its lines, which starts after the
 * keyword. Only constants keep their group, because {@code iota} and omitted values depend on it.
 */
public sealed interface Decl extends Node {
    /** {@code import alias "path"}; the alias may be {@code _} or {@code .}. */
    record Import(int start, int end, Expr.@Nullable Name alias, Expr.Literal path) implements Decl {}

    /** One {@code const} keyword. The index of a spec is its {@code iota}. */
    record ConstGroup(int start, int end, List<ConstSpec> specs) implements Decl {}

    /** {@code a, b T = x, y}, only within a {@link ConstGroup}. Without values it repeats the last spec that has some. */
    record ConstSpec(
            int start,
            int end,
            List<Expr.Name> names,
            @Nullable Expr type,
            List<Expr> values) implements Node {}

    /** {@code var a, b T = x, y}, with a type, values or both. */
    record Var(
            int start,
            int end,
            List<Pragma> pragmas,
            List<Expr.Name> names,
            @Nullable Expr type,
            List<Expr> values) implements Decl {}

    /** {@code type Name[P any] T}, or with {@code =} an alias. */
    record Type(
            int start,
            int end,
            List<Pragma> pragmas,
            Expr.Name name,
            List<Field> typeParameters,
            boolean alias,
            Expr type)
            implements Decl {}

    /** A function or a method. A receiver has at most one name. */
    record Func(
            int start,
            int end,
            List<Pragma> pragmas,
            @Nullable Field receiver,
            Expr.Name name,
            List<Field> typeParameters,
            Expr.FuncType type,
            Stmt.@Nullable Block body)
            implements Decl {
        /** Whether a pragma such as {@code go:noinline} precedes the function. */
        public boolean hasPragma(String pragmaName) {
            return pragmas.stream().anyMatch(pragma -> pragma.name().equals(pragmaName));
        }
    }
}
