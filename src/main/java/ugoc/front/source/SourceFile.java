package ugoc.front.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** The UTF-8 bytes of one file, and their place in a {@link FileSet}: byte {@code i} has position {@code base + i}. */
public final class SourceFile {
    private final String name;
    private final int base;
    private final byte[] bytes;
    private final int[] lineOffsets;
    private final NavigableMap<Integer, Position> lineDirectives = new ConcurrentSkipListMap<>();

    SourceFile(String name, int base, byte[] bytes) {
        this.name = name;
        this.base = base;
        this.bytes = bytes;
        this.lineOffsets = findLines(bytes);
    }

    private static int[] findLines(byte[] bytes) {
        int[] offsets = new int[bytes.length / 32 + 2];
        int count = 1;
        for (int offset = 0; offset < bytes.length; offset++) {
            if (bytes[offset] == '\n') {
                if (count == offsets.length) {
                    offsets = Arrays.copyOf(offsets, count * 2);
                }
                offsets[count++] = offset + 1;
            }
        }
        return Arrays.copyOf(offsets, count);
    }

    public String name() {
        return name;
    }

    /** The position of the first byte. */
    public int base() {
        return base;
    }

    /** The position just past the last byte. */
    public int end() {
        return base + bytes.length;
    }

    /** The content itself, not a copy. */
    public byte[] bytes() {
        return bytes;
    }

    /** The text between two positions. */
    public String text(int start, int end) {
        return new String(bytes, start - base, end - start, UTF_8);
    }

    /** The line on which a position really lies, whatever line directives say. */
    public int line(int position) {
        int index = Arrays.binarySearch(lineOffsets, position - base);
        return index >= 0 ? index + 1 : -index - 1;
    }

    /** The position of the first byte of a line. */
    public int lineStart(int line) {
        return base + lineOffsets[line - 1];
    }

    /** The position of the newline that ends a line, or the end of the file. */
    public int lineEnd(int line) {
        return line < lineOffsets.length ? base + lineOffsets[line] - 1 : end();
    }

    /** Where a position really lies, whatever line directives say. */
    public Position physicalPosition(int position) {
        int line = line(position);
        return new Position(name, line, position - lineStart(line) + 1);
    }

    /** Where a position is, with line directives applied. */
    public Position position(int position) {
        Position physical = physicalPosition(position);
        Map.Entry<Integer, Position> directive = lineDirectives.floorEntry(position);
        if (directive == null) {
            return physical;
        }
        Position claimed = directive.getValue();
        int linesSince = physical.line() - line(directive.getKey());
        int column;
        if (claimed.column() == 0) {
            column = 0;
        } else if (linesSince == 0) {
            column = claimed.column() + position - directive.getKey();
        } else {
            column = physical.column();
        }
        return new Position(claimed.file(), claimed.line() + linesSince, column);
    }

    /** Records that the byte at {@code position} claims to be at {@code claimed}; later bytes count on from there. */
    public void addLineDirective(int position, Position claimed) {
        lineDirectives.put(position, claimed);
    }

    @Override
    public String toString() {
        return name;
    }
}
