package ugoc.front.source;

/** The bytes from position {@code start} up to, but not including, position {@code end}. */
public record Span(int start, int end) {
    public static final Span NONE = at(FileSet.NO_POSITION);

    /** The empty span at one position. */
    public static Span at(int position) {
        return new Span(position, position);
    }
}
