package ugoc.front.syntax.ast;

/** The prefix operators, apart from {@code *}, which is {@link Expr.Star}. */
public enum UnaryOperator {
    PLUS("+"),
    NEGATE("-"),
    NOT("!"),
    COMPLEMENT("^"),
    ADDRESS("&"),
    RECEIVE("<-"),
    TILDE("~");

    private final String symbol;

    UnaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String symbol() {
        return symbol;
    }
}
