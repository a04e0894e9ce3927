package ugoc.middle.contract;

/** The sections that the linker gathers from all objects, and that the runtime finds between two symbols. */
public enum RuntimeTable {
    /** A {@code globalRoot} for each piece of writable data with pointers. */
    ROOTS("ugoc_roots", Presence.FULL),
    /** The address of each itab that the compiler made. */
    ITABS("ugoc_itabs", Presence.ALWAYS),
    /** The address of each unnamed type that {@code reflect} could also make. */
    TYPES("ugoc_types", Presence.ALWAYS),
    /** For each function, a record of its lines and inlined calls. */
    PCS("ugoc_pcs", Presence.ALWAYS),
    /** Not data, but the code that no signal may preempt. */
    UNINTERRUPTED("ugoc_uninterrupted", Presence.FULL);

    private final String section;
    final Presence presence;

    RuntimeTable(String section, Presence presence) {
        this.section = section;
        this.presence = presence;
    }

    public String section() {
        return section;
    }

    public String startSymbol() {
        return "__start_" + section;
    }

    public String stopSymbol() {
        return "__stop_" + section;
    }
}
