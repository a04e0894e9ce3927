package ugoc.back.interp;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import ugoc.platform.linux.Libc;

/**
 * Makes one system call of the program's in the real kernel, which sees only copies of the program's memory. A
 * signature has a word for each argument:
 *
 * <ul>
 *   <li>{@code n}: a number; {@code file}: a descriptor;
 *   <li>{@code text}: a string that ends in a zero; {@code path}: one that is relative to the working folder;
 *   <li>{@code in}, {@code out}: bytes that the kernel reads or fills, as many as the next argument says;
 *   <li>{@code sized}: bytes that it may change, as many as the next argument points to;
 *   <li>a number: at most so many bytes that it may read or change; {@code pair}: room for two new descriptors.
 * </ul>
 *
 * A last word {@code opens} says that the result is a new descriptor.
 */
final class Forwarder implements AutoCloseable {
    /** Linux itself moves no more in one call. */
    private static final int MOST_BYTES = 0x7FFF_F000;

    private final AddressSpace memory;
    private final OpenFiles files;
    private final Arena arena = Arena.ofConfined();
    private final List<LongConsumer> afterwards = new ArrayList<>();

    Forwarder(AddressSpace memory, OpenFiles files) {
        this.memory = memory;
        this.files = files;
    }

    long call(long number, String signature, long... arguments) {
        List<String> words = signature.isEmpty() ? List.of() : List.of(signature.split(" "));
        boolean opens = words.contains("opens");
        var real = new long[words.size() - (opens ? 1 : 0)];
        for (int i = 0; i < real.length; i++) {
            real[i] = switch (words.get(i)) {
                case "n" -> arguments[i];
                case "file" -> files.real(arguments[i]);
                default -> arguments[i] == 0 ? 0 : buffer(words.get(i), arguments, i);
            };
        }
        long result = Libc.syscall(number, real);
        afterwards.forEach(action -> action.accept(result));
        return opens ? files.adopt(result, 0) : result;
    }

    private long buffer(String word, long[] arguments, int index) {
        long address = arguments[index];
        return switch (word) {
            case "text" -> text(string(address));
            case "path" -> text((string(address).startsWith("/") ? "" : files.folderLink() + "/") + string(address));
            case "in" ->
                copy(memory.read(address, length(arguments[index + 1]))).address();
            case "out" -> {
                MemorySegment bytes = arena.allocate(length(arguments[index + 1]));
                afterwards.add(count -> memory.write(
                        address,
                        bytes.asSlice(0, Math.clamp(count, 0, bytes.byteSize())).toArray(JAVA_BYTE)));
                yield bytes.address();
            }
            case "sized" ->
                shared(address, length(memory.load(arguments[index + 1], Integer.BYTES)))
                        .address();
            case "pair" -> {
                MemorySegment pair = arena.allocate(JAVA_INT, 2);
                afterwards.add(result -> {
                    for (int i = 0; i < 2 && result == 0; i++) {
                        long descriptor = files.adopt(pair.getAtIndex(JAVA_INT, i), 0);
                        memory.store(address + (long) Integer.BYTES * i, Integer.BYTES, descriptor);
                    }
                });
                yield pair.address();
            }
            default -> shared(address, Integer.parseInt(word)).address();
        };
    }

    private static int length(long count) {
        return count < 0 ? MOST_BYTES : (int) Math.min(count, MOST_BYTES);
    }

    /** One char for each byte. */
    String string(long address) {
        return new String(memory.readString(address), ISO_8859_1);
    }

    /** The real address of a copy. */
    long text(String latin1) {
        return arena.allocateFrom(latin1, ISO_8859_1).address();
    }

    MemorySegment copy(byte[] bytes) {
        return arena.allocateFrom(JAVA_BYTE, bytes);
    }

    /** Only what the kernel changes is copied back, since the rest may be read-only. */
    private MemorySegment shared(long address, int size) {
        byte[] before = memory.read(address, size);
        MemorySegment bytes = copy(before);
        afterwards.add(_ -> {
            for (int i = 0; i < size; i++) {
                if (bytes.get(JAVA_BYTE, i) != before[i]) {
                    memory.store(address + i, 1, bytes.get(JAVA_BYTE, i));
                }
            }
        });
        return bytes;
    }

    @Override
    public void close() {
        arena.close();
    }
}
