package ugoc.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import ugoc.cache.Digest;

/**
 * What a package offers to its importers.
 *
 * @param digest of the data and of every import's digest, since the data refers to theirs. An edit that leaves it
 *     alone recompiles no importer
 */
record Export(byte[] data, Digest digest, boolean hasInitializer) {
    static Export of(byte[] data, boolean hasInitializer, List<Export> imports) {
        var digest = new Digest.Builder("export").add(data);
        imports.forEach(imported -> digest.add(imported.digest));
        return new Export(data, digest.build(), hasInitializer);
    }

    byte[] encode() {
        byte[] hex = digest.hex().getBytes(UTF_8);
        return ByteBuffer.allocate(2 + hex.length + data.length)
                .put((byte) (hasInitializer ? 1 : 0))
                .put((byte) hex.length)
                .put(hex)
                .put(data)
                .array();
    }

    static Export decode(byte[] entry) {
        var digest = new Digest(new String(entry, 2, entry[1], UTF_8));
        return new Export(Arrays.copyOfRange(entry, 2 + entry[1], entry.length), digest, entry[0] != 0);
    }
}
