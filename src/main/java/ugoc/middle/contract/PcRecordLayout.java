package ugoc.middle.contract;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Where a record of {@link RuntimeTable#PCS} has what. The runtime's {@code trace_pctable.go} explains it. */
public final class PcRecordLayout {
    public static final int HEADER_SIZE = 20;
    public static final int SIZE_OFFSET = 8;

    /** Of a source, and of a scope. */
    public static final int ENTRY_SIZE = 8;

    private static final int SOURCE_COUNT_OFFSET = 12;

    private PcRecordLayout() {}

    /** The offsets of the 32-bit fields that count from their own address: the code's, and then those of strings. */
    public static int[] references(ByteBuffer record) {
        IntStream strings = IntStream.range(0, 2 * record.getChar(SOURCE_COUNT_OFFSET))
                .map(index -> HEADER_SIZE + Integer.BYTES * index);
        return IntStream.concat(IntStream.of(0), strings).toArray();
    }
}
