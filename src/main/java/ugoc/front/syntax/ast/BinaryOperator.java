package ugoc.front.syntax.ast;

/** The infix operators. */
public enum BinaryOperator {
    LOGICAL_OR("||", 1),
    LOGICAL_AND("&&", 2),
    EQUAL("==", 3),
    NOT_EQUAL("!=", 3),
    LESS("<", 3),
    LESS_EQUAL("<=", 3),
    GREATER(">", 3),
    GREATER_EQUAL(">=", 3),
    ADD("+", 4),
    SUBTRACT("-", 4),
    OR("|", 4),
    XOR("^", 4),
    MULTIPLY("*", 5),
    DIVIDE("/", 5),
    REMAINDER("%", 5),
    SHIFT_LEFT("<<", 5),
    SHIFT_RIGHT(">>", 5),
    AND("&", 5),
    AND_NOT("&^", 5);

    private final String symbol;
    private final int precedence;

    BinaryOperator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    /** From 1 to 5; higher binds tighter. */
    public int precedence() {
        return precedence;
    }

    public boolean isComparison() {
        return precedence == EQUAL.precedence;
    }

    public boolean isShift() {
        return this == SHIFT_LEFT || this == SHIFT_RIGHT;
    }

    public boolean isLogical() {
        return this == LOGICAL_AND || this == LOGICAL_OR;
    }
}
