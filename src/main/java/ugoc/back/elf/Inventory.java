package ugoc.back.elf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What must be known of some objects before they are loaded into memory. A name has one char for each byte. */
public final class Inventory {
    private final Set<String> undefined = new HashSet<>();
    private final Map<String, Long> sizes = new HashMap<>();
    private long room;
    private long zeros;

    public Inventory(List<byte[]> files) {
        var defined = new HashSet<String>();
        for (byte[] file : files) {
            var object = new ElfObject(file);
            object.globalSymbols()
                    .forEach(symbol -> (symbol.section() == 0 ? undefined : defined).add(object.nameOf(symbol)));
            room += file.length;
            for (Section section : object.loadedSections()) {
                room += section.alignment;
                zeros += section.zeros;
                sizes.merge(object.nameOf(section), section.contents.length + section.zeros, Long::sum);
            }
        }
        undefined.removeAll(defined);
    }

    /** The symbols that some object needs and none defines. */
    public Set<String> undefined() {
        return undefined;
    }

    /** The bytes of all sections of this name. */
    public long sizeOf(String section) {
        return sizes.getOrDefault(section, 0L);
    }

    /**
     * More bytes than all sections with contents can take in memory. That includes a stub for each relocation, since
     * none is as large as the relocation is in its file.
     */
    public long room() {
        return room;
    }

    /** The bytes of the sections that have no contents. */
    public long zeros() {
        return zeros;
    }
}
