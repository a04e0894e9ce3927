package ugoc.middle.export;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbered byte strings, stored as their count, a table of their offsets, and then their contents. */
final class Pool {
    private final List<byte[]> entries = new ArrayList<>();
    private final Map<ByteBuffer, Integer> indexByContent = new HashMap<>();

    /** Entries with the same content are stored once. */
    int add(Encoder entry) {
        byte[] content = entry.toByteArray();
        return indexByContent.computeIfAbsent(ByteBuffer.wrap(content), _ -> {
            entries.add(content);
            return entries.size() - 1;
        });
    }

    /** A number for an entry that is {@link #set} later, which lets it refer to itself. */
    int reserve() {
        entries.add(new byte[0]);
        return entries.size() - 1;
    }

    void set(int index, Encoder entry) {
        entries.set(index, entry.toByteArray());
    }

    byte[] toByteArray() {
        int offset = Integer.BYTES * (1 + entries.size());
        ByteBuffer out = ByteBuffer.allocate(
                offset + entries.stream().mapToInt(entry -> entry.length).sum());
        out.putInt(entries.size());
        for (byte[] entry : entries) {
            out.putInt(offset);
            offset += entry.length;
        }
        entries.forEach(out::put);
        return out.array();
    }

    static int size(byte[] data) {
        return ByteBuffer.wrap(data).getInt(0);
    }

    static Decoder open(byte[] data, int index) {
        return new Decoder(data, ByteBuffer.wrap(data).getInt(Integer.BYTES * (1 + index)));
    }
}
