package ugoc.middle.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Reads what an {@link Encoder} wrote. */
public final class Decoder {
    private final byte[] data;
    private int position;

    public Decoder(byte[] data, int position) {
        this.data = data;
        this.position = position;
    }

    public long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = data[position++];
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** A number that is known to fit an int. */
    public int index() {
        return (int) number();
    }

    public long signed() {
        long folded = number();
        return (folded >>> 1) ^ -(folded & 1);
    }

    public boolean flag() {
        return number() != 0;
    }

    public <E extends Enum<E>> E choice(E[] values) {
        return values[index()];
    }

    public byte[] bytes() {
        int length = index();
        position += length;
        return Arrays.copyOfRange(data, position - length, position);
    }

    public <T> List<T> list(Supplier<T> read) {
        int count = index();
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(read.get());
        }
        return items;
    }
}
