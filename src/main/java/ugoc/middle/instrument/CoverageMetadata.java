package ugoc.middle.instrument;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ugoc.middle.export.Encoder;

/** A package's blocks in the formats that the library's {@code internal/coverage} defines, and {@code go tool covdata} reads. */
public final class CoverageMetadata {
    private static final int PACKAGE_HEADER_BYTES = 44;
    private static final int FILE_HEADER_BYTES = 56;
    private static final int HASH_BYTES = 16;
    private static final byte[] FILE_MAGIC = {0, 'c', 'v', 'm'};
    private static final byte COUNTS_BLOCKS = 1;

    private CoverageMetadata() {}

    /** A header, the offset of each function, a table of strings, and the functions. */
    public static byte[] ofPackage(Coverage coverage, String packageName, List<SourceBlocks.Counted> functions) {
        var strings = new LinkedHashMap<String, Integer>();
        int[] names = Stream.of(packageName, coverage.importPath(), coverage.modulePath())
                .mapToInt(text -> indexOf(text, strings))
                .toArray();
        List<byte[]> bodies =
                functions.stream().map(function -> encode(function, strings)).toList();
        var table = new Encoder();
        table.list(strings.keySet(), text -> table.bytes(text.getBytes(UTF_8)));
        var parts = new ArrayList<>(List.of(table.toByteArray()));
        parts.addAll(bodies);

        int offset = PACKAGE_HEADER_BYTES + Integer.BYTES * bodies.size();
        int size = offset + parts.stream().mapToInt(part -> part.length).sum();
        ByteBuffer out = ByteBuffer.allocate(size);
        out.order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(out.capacity())
                .putInt(names[0])
                .putInt(names[1])
                .putInt(names[2])
                .put(hash(parts));
        out.putInt(0).putInt(strings.size()).putInt(bodies.size());
        for (byte[] part : parts.subList(0, bodies.size())) {
            offset += part.length;
            out.putInt(offset);
        }
        parts.forEach(out::put);
        return out.array();
    }

    /** A file that describes one package: a header, the package's offset and length, an empty string, and the package. */
    public static byte[] asFile(byte[] described, Coverage.Mode mode) {
        byte[] strings = {1, 0};
        int stringsOffset = FILE_HEADER_BYTES + 2 * Long.BYTES;
        ByteBuffer out = ByteBuffer.allocate(stringsOffset + strings.length + described.length);
        out.order(ByteOrder.LITTLE_ENDIAN);
        out.put(FILE_MAGIC).putInt(1).putLong(out.capacity()).putLong(1).put(hash(List.of(described)));
        out.putInt(stringsOffset).putInt(strings.length).put((byte) mode.code()).put(COUNTS_BLOCKS);
        out.position(FILE_HEADER_BYTES)
                .putLong((long) stringsOffset + strings.length)
                .putLong(described.length);
        out.put(strings).put(described);
        return out.array();
    }

    private static byte[] encode(SourceBlocks.Counted function, Map<String, Integer> strings) {
        var out = new Encoder().number(function.blocks().size());
        out.number(indexOf(function.name(), strings)).number(indexOf(function.file(), strings));
        for (SourceBlocks.Block block : function.blocks()) {
            out.number(block.start().line()).number(block.start().column());
            out.number(block.end().line()).number(block.end().column()).number(block.statements());
        }
        return out.flag(function.isLiteral()).toByteArray();
    }

    private static int indexOf(String text, Map<String, Integer> strings) {
        return strings.computeIfAbsent(text, _ -> strings.size());
    }

    /** Readers only compare hashes, so any kind will do. */
    private static byte[] hash(List<byte[]> parts) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            parts.forEach(digest::update);
            return Arrays.copyOf(digest.digest(), HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
