package ugoc.front.source;

/** A valid program is too large in a way that shows only while it is being compiled. {@code docs/limits.md} has the ways. */
public final class LimitExceeded extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Position position;

    public LimitExceeded(String message) {
        this(message, Position.UNKNOWN);
    }

    private LimitExceeded(String message, Position position) {
        super(message);
        this.position = position;
    }

    /** This fault at a place, unless it has one already. */
    public LimitExceeded at(Position place) {
        return position.isKnown() ? this : new LimitExceeded(String.valueOf(getMessage()), place);
    }

    public Position position() {
        return position;
    }
}
