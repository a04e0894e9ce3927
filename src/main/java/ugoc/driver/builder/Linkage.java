package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import ugoc.middle.abi.Footprint;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;

/**
 * The symbols that a package defines, and those that it expects from elsewhere without importing them. The checker
 * cannot match these up, as it sees one package at a time.
 *
 * @param unchecked the functions of its Go assembly that have no stack check
 */
record Linkage(List<Entry> entries, List<UncheckedFrame> unchecked) {
    enum Role {
        DEFINED,
        /** Defined by a {@code TEXT}. */
        ASSEMBLED,
        /** Named by {@code //go:linkname}, and so to be found in another package. */
        PULLED,
        /** Declared without a body, or mentioned in assembly. That is a fault only if the program uses it. */
        EXPECTED
    }

    /**
     * @param type as messages show it; empty if it is unknown
     * @param size that of a variable, or -1 for a function
     * @param file the name of the file that declares the symbol, if it is not defined
     */
    record Entry(Role role, String symbol, String type, Footprint footprint, long size, String file, int offset) {
        boolean isDefinition() {
            return role == Role.DEFINED || role == Role.ASSEMBLED;
        }

        boolean isFunction() {
            return size < 0;
        }
    }

    byte[] encode() {
        var out = new Encoder();
        out.list(entries, entry -> {
            out.choice(entry.role())
                    .bytes(entry.symbol().getBytes(UTF_8))
                    .bytes(entry.type().getBytes(UTF_8));
            for (List<Footprint.Word> words :
                    List.of(entry.footprint().arguments(), entry.footprint().results())) {
                out.list(
                        words,
                        word -> out.choice(word.kind()).number(word.size()).number(word.blockOffset() + 1));
            }
            out.number(entry.size() + 1).bytes(entry.file().getBytes(UTF_8)).number(entry.offset());
        });
        UncheckedFrame.write(unchecked, out);
        return out.toByteArray();
    }

    static Linkage decode(byte[] bytes) {
        var in = new Decoder(bytes, 0);
        return new Linkage(
                in.list(() -> new Entry(
                        in.choice(Role.values()),
                        new String(in.bytes(), UTF_8),
                        new String(in.bytes(), UTF_8),
                        new Footprint(words(in), words(in)),
                        in.number() - 1,
                        new String(in.bytes(), UTF_8),
                        in.index())),
                UncheckedFrame.read(in));
    }

    private static List<Footprint.Word> words(Decoder in) {
        return in.list(() -> new Footprint.Word(in.choice(Footprint.Kind.values()), in.number(), in.number() - 1));
    }
}
