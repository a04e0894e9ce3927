package ugoc.middle.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A message of Protocol Buffers, read without its schema. Each field is a varint that gives its number and its form,
 * and then a varint, or a length and so many bytes. Malformed input throws an unchecked exception of {@link ByteBuffer}'s
 * or an {@link IllegalArgumentException}.
 */
final class Message {
    private static final int VARINT = 0;
    private static final int WITH_LENGTH = 2;

    private final Map<Long, List<Long>> numbers = new HashMap<>();
    private final Map<Long, List<ByteBuffer>> parts = new HashMap<>();

    Message(ByteBuffer input) {
        while (input.hasRemaining()) {
            long key = varint(input);
            long value = varint(input);
            if (key % 8 == VARINT) {
                numbers.computeIfAbsent(key / 8, _ -> new ArrayList<>()).add(value);
            } else if (key % 8 == WITH_LENGTH && value >= 0 && value <= input.remaining()) {
                parts.computeIfAbsent(key / 8, _ -> new ArrayList<>()).add(input.slice(input.position(), (int) value));
                input.position(input.position() + (int) value);
            } else {
                throw new IllegalArgumentException("malformed field");
            }
        }
    }

    /** A field that is absent is 0. */
    long number(long field) {
        return numbers.getOrDefault(field, List.of(0L)).getLast();
    }

    /** A repeated number may come as several fields, or packed into one. */
    List<Long> numbers(long field) {
        var all = new ArrayList<>(numbers.getOrDefault(field, List.of()));
        for (ByteBuffer packed : parts(field)) {
            while (packed.hasRemaining()) {
                all.add(varint(packed));
            }
        }
        return all;
    }

    List<Message> messages(long field) {
        return parts(field).stream().map(Message::new).toList();
    }

    List<String> strings(long field) {
        return parts(field).stream().map(part -> UTF_8.decode(part).toString()).toList();
    }

    private List<ByteBuffer> parts(long field) {
        return parts.getOrDefault(field, List.of()).stream()
                .map(ByteBuffer::duplicate)
                .toList();
    }

    private static long varint(ByteBuffer input) {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = input.get();
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
