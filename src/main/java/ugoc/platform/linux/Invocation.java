package ugoc.platform.linux;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What a program starts with.
 *
 * @param arguments the program's name first
 * @param standardFiles the descriptors of ugoc's process that become the program's 0, 1 and 2
 */
public record Invocation(
        List<String> arguments, Map<String, String> variables, Path folder, List<Integer> standardFiles) {
    public static final int PAGE_SIZE_TAG = 6;

    private static final int RANDOM_BYTES_TAG = 25;
    private static final int RANDOM_BYTES = 16;

    /**
     * The words and strings that Linux leaves at the stack pointer of a new process, for that pointer's value.
     *
     * @param machine the entries of the auxiliary vector, by tag
     */
    public byte[] initialStack(long address, Map<Integer, Long> machine) {
        List<String> entries = variables.entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toList();
        int words = 1 + (arguments.size() + 1) + (entries.size() + 1) + 2 * (machine.size() + 2);
        var random = new byte[RANDOM_BYTES];
        ThreadLocalRandom.current().nextBytes(random);
        int textSize = (String.join("\0", arguments) + String.join("\0", entries)).getBytes(UTF_8).length + 2;
        var stack = ByteBuffer.allocate(Long.BYTES * words + RANDOM_BYTES + textSize)
                .order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer data = stack.duplicate().position(Long.BYTES * words).put(random);

        stack.putLong(arguments.size());
        for (List<String> list : List.of(arguments, entries)) {
            for (String text : list) {
                stack.putLong(address + data.position());
                data.put(text.getBytes(UTF_8)).put((byte) 0);
            }
            stack.putLong(0);
        }
        machine.forEach((tag, value) -> stack.putLong(tag).putLong(value));
        stack.putLong(RANDOM_BYTES_TAG).putLong(address + (long) Long.BYTES * words);
        return stack.array();
    }
}
