package ugoc.middle.contract;

/** The offsets of fields and the sizes of structs that compiled code knows, each with the declaration that it is of. */
public enum RuntimeLayout {
    // On amd64, %fs points to a threadLocal. The C library leaves these two words of its own block spare.
    THREAD_GOROUTINE("runtime", "threadLocal", "goroutine", 0x68, Presence.AMD64),
    THREAD_STACK_LIMIT("runtime", "threadLocal", "checkedLimit", 0x70, Presence.AMD64),

    // On arm64, x28 points to the goroutine.
    GOROUTINE_STACK_LIMIT("runtime", "g", "checkedLimit", 0, Presence.FULL),
    GOROUTINE_MORE_STACK("runtime", "g", "morestack", 8, Presence.FULL),
    /** The compiler does not read it, but libraries do, where gc's runtime has it. */
    GOROUTINE_ID("runtime", "g", "goid", 152, Presence.FULL),

    CARDS_MASK("runtime", "cardTables", "checkedMask", 0, Presence.FULL),
    CARDS_ARMED("runtime", "cardTables", "armed", 8, Presence.FULL),
    CARDS_ORIGIN("runtime", "cardTables", "origin", 16, Presence.FULL),

    DEFER_FRAME_SIZE("runtime", "deferFrame", 200),
    DEFER_FRAME_LINK("runtime", "deferFrame", "link", 0),
    DEFER_FRAME_CHAIN("runtime", "deferFrame", "chain", 192),
    DEFER_FRAME_PENDING("runtime", "deferFrame", "pending", 8),
    /** From here on, {@code checkpoint} may save what it likes. */
    DEFER_FRAME_SAVED("runtime", "deferFrame", "stackPointer", 24),
    // A record is written whole, as two pointers.
    DEFER_RECORD_SIZE("runtime", "deferRecord", 16),
    DEFER_RECORD_FUNCTION("runtime", "deferRecord", "fn", 8),

    SELECT_CASE_SIZE("runtime", "scase", 128),
    SELECT_CASE_VALUE("runtime", "scase", "value", 8),
    SELECT_CASE_SEND("runtime", "scase", "send", 16),

    ROOT_SIZE("runtime", "globalRoot", "", 32, Presence.FULL),
    ROOT_WORDS("runtime", "globalRoot", "words", 8, Presence.FULL),
    ROOT_MASK("runtime", "globalRoot", "mask", 16, Presence.FULL),
    ROOT_PERIOD("runtime", "globalRoot", "period", 24, Presence.FULL),
    ROOT_IS_EXPOSED("runtime", "globalRoot", "isExposed", 28, Presence.FULL),

    TYPE_SIZE("internal/abi", "Type", 48),
    TYPE_HASH("internal/abi", "Type", "Hash", 16),
    UNCOMMON_TYPE_SIZE("internal/abi", "UncommonType", 16),
    ITAB_TYPE("internal/abi", "ITab", "Type", 8),
    /** At the same place as a type's, so that a switch reads either alike. */
    ITAB_HASH("internal/abi", "ITab", "Hash", TYPE_HASH.bytes),
    ITAB_METHODS("internal/abi", "ITab", "Fun", 24),

    MAP_SIZE("internal/runtime/maps", "Map", 48),
    MAP_DIRECTORY("internal/runtime/maps", "Map", "dirPtr", 16),
    MAP_ITERATOR_SIZE("internal/runtime/maps", "Iter", 96);

    final String packagePath;
    final String struct;

    /** Empty for the size of the struct. */
    final String field;

    private final int bytes;
    final Presence presence;

    RuntimeLayout(String packagePath, String struct, int size) {
        this(packagePath, struct, "", size);
    }

    RuntimeLayout(String packagePath, String struct, String field, int offset) {
        this(packagePath, struct, field, offset, Presence.ALWAYS);
    }

    RuntimeLayout(String packagePath, String struct, String field, int bytes, Presence presence) {
        this.packagePath = packagePath;
        this.struct = struct;
        this.field = field;
        this.bytes = bytes;
        this.presence = presence;
    }

    public int bytes() {
        return bytes;
    }
}
