package ugoc.front.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression or a type. The two share one syntax, and only the checker can tell {@code a[b]} apart. */
public sealed interface Expr extends Node {
    /** This expression without any parentheses around it. */
    default Expr unparen() {
        Expr expr = this;
        while (expr instanceof Paren paren) {
            expr = paren.inner();
        }
        return expr;
    }

    /** An identifier, whether it declares something or refers to it. */
    record Name(int start, int end, String text) implements Expr {
        public boolean isBlank() {
            return text.equals("_");
        }
    }

    /** A well-formed literal as written, quotes and underscores included. {@link Literals} decodes text literals. */
    record Literal(int start, int end, Kind kind, String text) implements Expr {
        public enum Kind {
            INT,
            FLOAT,
            IMAGINARY,
            RUNE,
            STRING
        }
    }

    /** {@code T{a, k: v}}; an element of another literal may leave out the type. The position is the brace. */
    record CompositeLiteral(
            int start, int end, int position, @Nullable Expr type, List<Expr> elements) implements Expr {}

    /** {@code key: value}, only as an element of a composite literal. The position is the colon. */
    record KeyValue(int start, int end, int position, Expr key, Expr value) implements Expr {}

    /** {@code func(x int) { ... }}. */
    record FuncLiteral(int start, int end, FuncType type, Stmt.Block body) implements Expr {}

    /** {@code (inner)}. */
    record Paren(int start, int end, Expr inner) implements Expr {}

    /** {@code operand.name}, also a name from another package. The position is the dot. */
    record Selector(int start, int end, int position, Expr operand, Name name) implements Expr {}

    /** {@code operand[i]} or the instantiation {@code operand[A, B]}; never empty. The position is the bracket. */
    record Index(int start, int end, int position, Expr operand, List<Expr> indices) implements Expr {}

    /** {@code operand[low:high]}, or {@code operand[low:high:max]} with both high and max. The position is the bracket. */
    record Slice(
            int start,
            int end,
            int position,
            Expr operand,
            @Nullable Expr low,
            @Nullable Expr high,
            @Nullable Expr max) implements Expr {}

    /** {@code operand.(type)} with a real type; see also {@link Stmt.TypeSwitch}. The position is the dot. */
    record TypeAssertion(int start, int end, int position, Expr operand, Expr type) implements Expr {}

    /**
     * A call or a conversion. The position is the opening parenthesis.
     *
     * @param spread whether {@code ...} follows the last argument
     */
    record Call(int start, int end, int position, Expr callee, List<Expr> arguments, boolean spread) implements Expr {}

    /** {@code *operand}: an indirection or a pointer type. */
    record Star(int start, int end, Expr operand) implements Expr {}

    /** {@code -x}, {@code &x}, {@code <-x}, and the term {@code ~T} of a constraint. */
    record Unary(int start, int end, UnaryOperator operator, Expr operand) implements Expr {}

    /** {@code left + right}, and the union {@code A | B} of a constraint. The position is the operator. */
    record Binary(int start, int end, int position, BinaryOperator operator, Expr left, Expr right) implements Expr {}

    /** {@code [length]element}; the length of {@code [...]element} is null, wherever that is written. */
    record ArrayType(int start, int end, @Nullable Expr length, Expr element) implements Expr {}

    /** {@code []element}. */
    record SliceType(int start, int end, Expr element) implements Expr {}

    /** {@code map[key]value}. */
    record MapType(int start, int end, Expr key, Expr value) implements Expr {}

    /** {@code chan element}, {@code chan<- element} or {@code <-chan element}. */
    record ChanType(int start, int end, Direction direction, Expr element) implements Expr {
        public enum Direction {
            BOTH,
            SEND,
            RECEIVE
        }
    }

    /** {@code struct { ... }}; an embedded field has no names. */
    record StructType(int start, int end, List<Field> fields) implements Expr {}

    /** {@code interface { ... }}; a method has one name and a {@link FuncType}, an embedded type or union has none. */
    record InterfaceType(int start, int end, List<Field> elements) implements Expr {}

    /**
     * A signature. In each list either every field has names or none has.
     *
     * @param variadic whether the last parameter is written {@code ...T}; its field then has the type {@code T}
     */
    record FuncType(int start, int end, List<Field> parameters, boolean variadic, List<Field> results)
            implements Expr {}
}
