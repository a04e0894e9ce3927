package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import ugoc.driver.cache.Digest;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;

/**
 * What a package offers to its importers.
 *
 * @param digest of the data and of every import's digest, since the data refers to theirs. An edit that leaves it
 *     alone recompiles no importer
 * @param linkage an encoded {@link Linkage}. It matters to links only, and so is not in the digest
 */
record Export(byte[] data, Digest digest, boolean hasInitializer, byte[] linkage) {
    static Export of(byte[] data, boolean hasInitializer, Linkage linkage, List<Export> imports) {
        var digest = new Digest.Builder("export").add(data);
        imports.forEach(imported -> digest.add(imported.digest));
        return new Export(data, digest.build(), hasInitializer, linkage.encode());
    }

    byte[] encode() {
        return new Encoder()
                .bytes(data)
                .bytes(digest.hex().getBytes(UTF_8))
                .flag(hasInitializer)
                .bytes(linkage)
                .toByteArray();
    }

    static Export decode(byte[] entry) {
        var in = new Decoder(entry, 0);
        return new Export(in.bytes(), new Digest(new String(in.bytes(), UTF_8)), in.flag(), in.bytes());
    }
}
