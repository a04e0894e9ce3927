package ugoc.back.elf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads little-endian numbers and strings in sequence. A string has one character for each byte. */
final class ByteReader {
    private final ByteBuffer bytes;

    ByteReader(byte[] bytes, int position) {
        this.bytes = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(position);
    }

    int position() {
        return bytes.position();
    }

    boolean hasMore() {
        return bytes.hasRemaining();
    }

    void skip(long count) {
        bytes.position(Math.toIntExact(bytes.position() + count));
    }

    int int8() {
        return bytes.get();
    }

    int uint8() {
        return Byte.toUnsignedInt(bytes.get());
    }

    int uint16() {
        return Short.toUnsignedInt(bytes.getShort());
    }

    int int32() {
        return bytes.getInt();
    }

    long int64() {
        return bytes.getLong();
    }

    /** Reads seven bits a byte, the lowest first, up to a byte whose top bit is clear. */
    long varint() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            int next = bytes.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    /** Reads a varint whose highest bit is its sign. */
    long signedVarint() {
        int start = position();
        long value = varint();
        int unused = Math.max(0, Long.SIZE - 7 * (position() - start));
        return value << unused >> unused;
    }

    /** Reads up to and including a zero byte. */
    String string() {
        int start = position();
        int length = 0;
        while (bytes.get() != 0) {
            length++;
        }
        return new String(bytes.array(), start, length, StandardCharsets.ISO_8859_1);
    }
}
