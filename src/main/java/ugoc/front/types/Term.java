package ugoc.front.types;

/** One type or, with a tilde, all types that have that underlying type. */
public record Term(boolean tilde, Type type) {
    public boolean includes(Type candidate) {
        return type.equals(tilde ? candidate.underlying() : candidate);
    }

    public boolean includes(Term other) {
        return (tilde || !other.tilde) && includes(other.type);
    }

    @Override
    public String toString() {
        return (tilde ? "~" : "") + type;
    }
}
