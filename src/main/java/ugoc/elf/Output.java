package ugoc.elf;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Collects what {@link Input} reads. */
final class Output {
    private byte[] bytes = new byte[64];
    private int size;

    int size() {
        return size;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    Output int8(long value) {
        return integer(value, 1);
    }

    Output int16(long value) {
        return integer(value, 2);
    }

    Output int32(long value) {
        return integer(value, 4);
    }

    Output int64(long value) {
        return integer(value, 8);
    }

    Output varint(long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            int8(rest | 0x80);
        }
        return int8(rest);
    }

    Output string(String text) {
        return bytes(text.getBytes(StandardCharsets.ISO_8859_1)).int8(0);
    }

    Output bytes(byte[] more) {
        int start = extend(more.length);
        System.arraycopy(more, 0, bytes, start, more.length);
        return this;
    }

    /** Pads with zeros to a multiple of the alignment. */
    Output align(int alignment) {
        extend(Math.floorMod(-size, alignment));
        return this;
    }

    /** Overwrites an integer of the given number of bytes. */
    static void put(byte[] bytes, int position, long value, int width) {
        for (int i = 0; i < width; i++) {
            bytes[position + i] = (byte) (value >>> (8 * i));
        }
    }

    private Output integer(long value, int width) {
        int start = extend(width);
        put(bytes, start, value, width);
        return this;
    }

    private int extend(int count) {
        int start = size;
        size += count;
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size);
        }
        return start;
    }
}
