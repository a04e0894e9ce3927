package ugoc.front.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt extends Node {
    /** Nothing, as the statement of a label. Statement lists leave empty statements out. */
    record Empty(int start, int end) implements Stmt {}

    /** One {@code const}, {@code var} or {@code type} keyword in a function, with all that it declares. */
    record Declaration(int start, int end, List<Decl> decls) implements Stmt {}

    /** {@code label: statement}. */
    record Labeled(int start, int end, Expr.Name label, Stmt statement) implements Stmt {}

    /** An expression on its own. */
    record Expression(int start, int end, Expr expr) implements Stmt {}

    /** {@code channel <- value}. The position is the arrow. */
    record Send(int start, int end, int position, Expr channel, Expr value) implements Stmt {}

    /** {@code target++} or {@code target--}. The position is the operator. */
    record IncDec(int start, int end, int position, Expr target, boolean increment) implements Stmt {}

    /** {@code a, b = x, y}. The position is the operator. */
    record Assign(int start, int end, int position, List<Expr> targets, List<Expr> values) implements Stmt {}

    /** {@code a, b := x, y}; the checker refuses a target that is not a name. The position is the operator. */
    record Define(int start, int end, int position, List<Expr> targets, List<Expr> values) implements Stmt {}

    /** {@code target += value}. The position is the operator. */
    record OperatorAssign(int start, int end, int position, BinaryOperator operator, Expr target, Expr value)
            implements Stmt {}

    /** {@code go call}; the checker refuses an expression that is not a call. */
    record Go(int start, int end, Expr call) implements Stmt {}

    /** {@code defer call}; the checker refuses an expression that is not a call. */
    record Defer(int start, int end, Expr call) implements Stmt {}

    /** {@code return a, b}. */
    record Return(int start, int end, List<Expr> results) implements Stmt {}

    /** A jump. The checker matches it with its label or enclosing statement. */
    record Branch(int start, int end, Kind kind, Expr.@Nullable Name label) implements Stmt {
        public enum Kind {
            BREAK,
            CONTINUE,
            GOTO,
            FALLTHROUGH
        }
    }

    /** {@code { statements }}; the closing brace is at {@code end - 1}. */
    record Block(int start, int end, List<Stmt> statements) implements Stmt {}

    /** {@code if init; condition { then } else otherwise}, where {@code otherwise} is a block or another if. */
    record If(
            int start,
            int end,
            @Nullable Stmt init,
            Expr condition,
            Block then,
            @Nullable Stmt otherwise) implements Stmt {}

    /** {@code switch init; tag { clauses }}. */
    record Switch(
            int start,
            int end,
            @Nullable Stmt init,
            @Nullable Expr tag,
            List<CaseClause> clauses) implements Stmt {}

    /** {@code switch init; binding := subject.(type) { clauses }}. */
    record TypeSwitch(
            int start,
            int end,
            @Nullable Stmt init,
            Expr.@Nullable Name binding,
            Expr subject,
            List<CaseClause> clauses)
            implements Stmt {}

    /** {@code select { clauses }}. */
    record Select(int start, int end, List<CommClause> clauses) implements Stmt {}

    /** {@code for init; condition; post { body }}, and its shorter forms. */
    record For(
            int start,
            int end,
            @Nullable Stmt init,
            @Nullable Expr condition,
            @Nullable Stmt post,
            Block body) implements Stmt {}

    /**
     * {@code for targets := range subject { body }}. The position is the word {@code range}.
     *
     * @param targets as many as were written; the checker refuses more than the subject yields
     * @param define whether the operator is {@code :=}
     */
    record Range(int start, int end, int position, List<Expr> targets, boolean define, Expr subject, Block body)
            implements Stmt {}

    /** {@code case values: body} in either kind of switch; {@code default} has no values. */
    record CaseClause(int start, int end, List<Expr> values, List<Stmt> body) implements Node {
        public boolean isDefault() {
            return values.isEmpty();
        }
    }

    /** {@code case communication: body}, null for {@code default}; the checker demands a send or a receive. */
    record CommClause(int start, int end, @Nullable Stmt communication, List<Stmt> body) implements Node {}
}
