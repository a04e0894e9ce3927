package ugoc.middle.ssa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ugoc.front.source.LimitExceeded;

/** Data after expansion: bytes, some of which the linker replaces by addresses. It grows as it is written to. */
public final class Blob {
    public enum Linkage {
        /** Defined here, for any package to use. */
        EXPORTED,
        /** Defined alike by every package that needs it; the linker keeps one. */
        DUPLICATED,
        /** Gives way to another package's definition. */
        WEAK,
        /** Only this package knows it, and its address has no meaning. */
        PRIVATE
    }

    /**
     * @param width 8, or 4 for the "offsets" of type descriptors, which count from the start of the blob
     * @param selector in a method table, the method's name and signature; the entry matters only if that is called
     */
    public record Relocation(long offset, int width, String symbol, long addend, boolean isCode, String selector) {
        public Relocation(long offset, int width, String symbol, long addend, boolean isCode) {
            this(offset, width, symbol, addend, isCode, "");
        }
    }

    /** Makes a blob an entry of a table that the linker gathers, for as long as the owner is in the program. */
    public record TableEntry(String section, String owner) {}

    /** Initial values pass through LLVM as text, which takes many times their size in memory. */
    private static final int MOST_INITIAL_BYTES = 256 << 20;

    private final String symbol;
    private final Linkage linkage;
    private final boolean constant;
    private final int alignment;
    private final List<Relocation> relocations = new ArrayList<>();
    private TableEntry table = new TableEntry("", "");
    private String section = "";
    private long size;

    /** Shorter than the size if the rest is zero: a large array costs nothing here. */
    private byte[] bytes = new byte[0];

    public Blob(String symbol, Linkage linkage, boolean constant, int alignment) {
        this.symbol = symbol;
        this.linkage = linkage;
        this.constant = constant;
        this.alignment = alignment;
    }

    public String symbol() {
        return symbol;
    }

    public Linkage linkage() {
        return linkage;
    }

    public boolean isConstant() {
        return constant;
    }

    public int alignment() {
        return alignment;
    }

    public long size() {
        return size;
    }

    public List<Relocation> relocations() {
        return relocations;
    }

    /** Its section is empty for a blob that is in no table. */
    public TableEntry table() {
        return table;
    }

    public void setTable(TableEntry table) {
        this.table = table;
    }

    /** The one that the source has chosen for a variable, or empty. */
    public String section() {
        return section;
    }

    public void setSection(String section) {
        this.section = section;
    }

    public byte byteAt(long offset) {
        return offset < bytes.length ? bytes[(int) offset] : 0;
    }

    /** An offset from which on every byte is zero, relocations aside. */
    public long zerosFrom() {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--;
        }
        return end;
    }

    public void growTo(long newSize) {
        size = Math.max(size, newSize);
    }

    public void putBytes(long offset, byte[] contents) {
        if (offset + contents.length > MOST_INITIAL_BYTES) {
            throw new LimitExceeded("the initial value of " + symbol + " is too large: the limit is "
                    + (MOST_INITIAL_BYTES >> 20) + " MiB");
        }
        int end = (int) offset + contents.length;
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, 2 * bytes.length));
        }
        System.arraycopy(contents, 0, bytes, (int) offset, contents.length);
        growTo(end);
    }

    /** Both targets are little-endian. */
    public void putInteger(long offset, int width, long value) {
        var contents = new byte[width];
        for (int i = 0; i < width; i++) {
            contents[i] = (byte) (value >>> (8 * i));
        }
        putBytes(offset, contents);
    }

    public void putAddress(long offset, String target, long addend) {
        put(new Relocation(offset, 8, target, addend, false));
    }

    public void put(Relocation relocation) {
        relocations.add(relocation);
        growTo(relocation.offset() + relocation.width());
    }

    /** Adds the bytes at the end, and returns their offset. */
    public long append(byte[] contents) {
        long offset = size;
        putBytes(offset, contents);
        return offset;
    }
}
