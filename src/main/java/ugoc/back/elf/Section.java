package ugoc.back.elf;

/** One section of an ELF object. What {@code link} and {@code info} mean depends on its type. */
final class Section {
    // Types.
    static final int PROGRAM_DATA = 1;
    static final int SYMBOLS = 2;
    static final int STRINGS = 3;
    static final int RELOCATIONS = 4;
    static final int ZEROS = 8;
    static final int GROUP = 17;
    static final int LARGE_SECTION_INDEXES = 18;

    // Flags.
    static final long LOADED = 0x2;
    static final long MERGED_STRINGS = 0x30;
    static final long INFO_IS_SECTION = 0x40;

    /** The linker keeps the section as long as the one in {@code link}, and orders it as it orders that one. */
    static final long FOLLOWS_LINK = 0x80;

    static final long IN_GROUP = 0x200;
    static final long EXCLUDED = 0x80000000L;
    static final long RETAINED = 0x200000;

    /** The offset of the name among the names of sections. */
    int name;

    final int type;
    final int alignment;
    final long entrySize;
    long flags;
    int link;
    int info;
    byte[] contents = {};

    /** The size of a section of zeros, which has no contents in the file. */
    long zeros;

    Section(int name, int type, long flags, int alignment, long entrySize) {
        this.name = name;
        this.type = type;
        this.flags = flags;
        this.alignment = alignment;
        this.entrySize = entrySize;
    }

    void append(ByteWriter more) {
        contents = new ByteWriter().bytes(contents).bytes(more.toBytes()).toBytes();
    }
}
