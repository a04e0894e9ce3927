package ugoc.back.elf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** The section in which {@code go version -m} and package {@code debug/buildinfo} look for how a program was built. */
public final class BuildInfoSection {
    private static final byte[] MAGIC = "\u00ff Go buildinf:".getBytes(ISO_8859_1);
    private static final int HAS_INLINE_STRINGS = 2;
    private static final int ALIGNMENT = 16;

    private BuildInfoSection() {}

    /** Adds the section to an object. */
    public static byte[] addTo(byte[] object, byte[] goVersion, byte[] modules) {
        // The header ends in two pointers, which only the format of old releases uses.
        var contents = new ByteWriter()
                .bytes(MAGIC)
                .int8(Long.BYTES)
                .int8(HAS_INLINE_STRINGS)
                .int64(0)
                .int64(0);
        contents.varint(goVersion.length)
                .bytes(goVersion)
                .varint(modules.length)
                .bytes(modules)
                .align(ALIGNMENT);
        var file = new ElfObject(object);
        file.addRetained(".go.buildinfo", ALIGNMENT).append(contents);
        return file.toBytes();
    }
}
