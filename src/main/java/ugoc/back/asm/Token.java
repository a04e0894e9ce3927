package ugoc.back.asm;

/** @param followsSpace tells {@code #define F (x)} from {@code #define F(x)} */
record Token(Kind kind, String text, int position, boolean followsSpace) {
    enum Kind {
        NAME,
        INTEGER,
        FLOAT,
        CHARACTER,
        STRING,
        PUNCTUATION,
        /** A backslash at the end of a line. In a macro it separates statements, and does not end the definition. */
        CONTINUATION,
        NEWLINE,
        END
    }

    boolean is(String punctuation) {
        return kind == Kind.PUNCTUATION && text.equals(punctuation);
    }

    boolean endsLine() {
        return kind == Kind.NEWLINE || kind == Kind.END;
    }

    boolean endsStatement() {
        return endsLine() || kind == Kind.CONTINUATION || is(";");
    }

    Token at(int newPosition) {
        return new Token(kind, text, newPosition, followsSpace);
    }

    @Override
    public String toString() {
        return endsLine() || kind == Kind.CONTINUATION ? "end of line" : text;
    }
}
