package ugoc.back.llvm;

/**
 * A value with its type, both as LLVM spells them.
 *
 * @param facts the attributes that it has as an argument of a call, or empty
 */
record Operand(String type, String facts, String value) {
    Operand(String type, String value) {
        this(type, "", value);
    }

    Operand with(String attributes) {
        return new Operand(type, attributes, value);
    }

    @Override
    public String toString() {
        return facts.isEmpty() ? type + " " + value : type + " " + facts + " " + value;
    }
}
