package ugoc.back.elf;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Collects what {@link ByteReader} reads. */
final class ByteWriter {
    private byte[] bytes = new byte[64];
    private int size;

    int size() {
        return size;
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    ByteWriter int8(long value) {
        return integer(value, 1);
    }

    ByteWriter int16(long value) {
        return integer(value, 2);
    }

    ByteWriter int32(long value) {
        return integer(value, 4);
    }

    ByteWriter int64(long value) {
        return integer(value, 8);
    }

    ByteWriter varint(long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            int8(rest | 0x80);
        }
        return int8(rest);
    }

    ByteWriter string(String text) {
        return bytes(text.getBytes(StandardCharsets.ISO_8859_1)).int8(0);
    }

    ByteWriter bytes(byte[] more) {
        int start = extend(more.length);
        System.arraycopy(more, 0, bytes, start, more.length);
        return this;
    }

    /** Pads with zeros to a multiple of the alignment. */
    ByteWriter align(int alignment) {
        extend(Math.floorMod(-size, alignment));
        return this;
    }

    /** Overwrites an integer of the given number of bytes. */
    static void put(byte[] bytes, int position, long value, int width) {
        for (int i = 0; i < width; i++) {
            bytes[position + i] = (byte) (value >>> (8 * i));
        }
    }

    private ByteWriter integer(long value, int width) {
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
