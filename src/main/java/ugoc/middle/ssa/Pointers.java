package ugoc.middle.ssa;

/**
 * Which words of a slot in the frame may hold pointers: word {@code i} if bit {@code i % period} of the mask is set.
 *
 * @param period from 1 to 64
 */
public record Pointers(long mask, int period) {
    public static final Pointers NONE = new Pointers(0, 1);
    public static final Pointers ALL = new Pointers(1, 1);

    /** One bit for each of the first words, of which there are at most 64. */
    public long among(int words) {
        long bits = 0;
        for (int word = 0; word < words; word++) {
            bits |= (mask >>> (word % period) & 1) << word;
        }
        return bits;
    }
}
