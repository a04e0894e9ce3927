package ugoc.middle.export;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes numbers and byte strings compactly, for a {@link Decoder} to read back in the same order. */
public final class Encoder {
    private byte[] buffer = new byte[16];
    private int size;

    /** Seven bits to a byte, lowest first; the top bit says that more follow. Small non-negative numbers are short. */
    public Encoder number(long value) {
        reserve(10);
        long rest = value;
        while ((rest & ~0x7fL) != 0) {
            buffer[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[size++] = (byte) rest;
        return this;
    }

    /** A number that is short if it is near zero on either side. */
    public Encoder signed(long value) {
        return number((value << 1) ^ (value >> 63));
    }

    public Encoder flag(boolean value) {
        return number(value ? 1 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // Only the compiler that wrote the data ever reads it.
    public Encoder choice(Enum<?> value) {
        return number(value.ordinal());
    }

    public Encoder bytes(byte[] value) {
        number(value.length);
        reserve(value.length);
        System.arraycopy(value, 0, buffer, size, value.length);
        size += value.length;
        return this;
    }

    public <T> Encoder list(Collection<T> items, Consumer<T> write) {
        number(items.size());
        items.forEach(write);
        return this;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer, size);
    }

    private void reserve(int more) {
        if (size + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(2 * buffer.length, size + more));
        }
    }
}
