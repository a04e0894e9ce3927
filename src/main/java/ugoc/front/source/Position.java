package ugoc.front.source;

/**
 * A place in a file as people write it. Lines and columns start at 1, and columns count bytes.
 *
 * @param column 0 when a line directive has left it unknown
 */
public record Position(String file, int line, int column) {
    /** What {@link FileSet#NO_POSITION} stands for. */
    public static final Position UNKNOWN = new Position("", 0, 0);

    public boolean isKnown() {
        return line > 0;
    }

    @Override
    public String toString() {
        if (!isKnown()) {
            return "-";
        }
        return column > 0 ? file + ":" + line + ":" + column : file + ":" + line;
    }
}
