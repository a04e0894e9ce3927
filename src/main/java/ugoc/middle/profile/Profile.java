package ugoc.middle.profile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * What {@code runtime/pprof} writes, with the one kind of value that {@code go tool pprof} would show first.
 *
 * @param kind such as "cpu" or "inuse_space"
 * @param unit such as "nanoseconds" or "bytes"
 * @param sizes of the sampled functions' code, by the addresses at which they start, which only ugoc's CPU profiles have
 */
public record Profile(String kind, String unit, List<Sample> samples, NavigableMap<Long, Long> sizes) {
    /** @param stack from the innermost call on */
    public record Sample(List<Place> stack, long value) {}

    /** @param frames from the innermost inlined function to the one that has the address */
    public record Place(long address, List<Frame> frames) {}

    public record Frame(String function, String file, int line) {}

    // The numbers of the fields of a profile. Those of the messages within it stand where they are read.
    private static final int SAMPLE_TYPE = 1;
    private static final int SAMPLE = 2;
    private static final int LOCATION = 4;
    private static final int FUNCTION = 5;
    private static final int STRING = 6;
    private static final int COMMENT = 13;
    private static final int DEFAULT_SAMPLE_TYPE = 14;

    /** How the overlay of {@code runtime/pprof} starts its comment. */
    private static final String SIZES = "#sizes ";

    public static Profile read(byte[] file) throws DamagedProfile {
        try (var input = new GZIPInputStream(new ByteArrayInputStream(file))) {
            return decode(new Message(ByteBuffer.wrap(input.readAllBytes())));
        } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException _) {
            throw new DamagedProfile("is not a whole profile in the compressed format of runtime/pprof");
        }
    }

    public long total() {
        return samples.stream().mapToLong(Sample::value).sum();
    }

    private static Profile decode(Message profile) {
        List<String> strings = profile.strings(STRING);
        List<Message> types = profile.messages(SAMPLE_TYPE);
        int chosen = IntStream.range(0, types.size())
                .filter(index -> types.get(index).number(1) == profile.number(DEFAULT_SAMPLE_TYPE))
                .findFirst()
                .orElse(types.size() - 1);
        Map<Long, Place> places = places(profile, strings);
        List<Sample> samples = profile.messages(SAMPLE).stream()
                .map(sample -> new Sample(
                        joinInlined(sample.numbers(1).stream()
                                .map(id -> find(places, id))
                                .filter(place -> !place.frames().isEmpty())
                                .toList()),
                        sample.numbers(2).get(chosen)))
                .filter(sample -> sample.value() > 0)
                .toList();
        Message type = types.get(chosen);
        return new Profile(
                strings.get((int) type.number(1)), strings.get((int) type.number(2)), samples, sizes(profile, strings));
    }

    /** Where a function was inlined into itself, the rest of its frames come as a place without a true address. */
    private static List<Place> joinInlined(List<Place> stack) {
        var joined = new ArrayList<Place>();
        for (Place place : stack) {
            if (place.address() >> Integer.SIZE == 0 || joined.isEmpty()) {
                joined.add(place);
            } else {
                Place inner = joined.removeLast();
                joined.add(new Place(
                        inner.address(),
                        Stream.concat(inner.frames().stream(), place.frames().stream())
                                .toList()));
            }
        }
        return joined;
    }

    private static NavigableMap<Long, Long> sizes(Message profile, List<String> strings) {
        return profile.numbers(COMMENT).stream()
                .map(index -> strings.get(index.intValue()))
                .filter(comment -> comment.startsWith(SIZES))
                .flatMap(comment ->
                        Arrays.stream(comment.substring(SIZES.length()).split(" ")))
                .map(pair -> pair.split("\\+"))
                .collect(Collectors.toMap(
                        pair -> Long.parseLong(pair[0], 16),
                        pair -> Long.parseLong(pair[1], 16),
                        Long::max,
                        TreeMap::new));
    }

    private static Map<Long, Place> places(Message profile, List<String> strings) {
        var functions = new HashMap<Long, Message>();
        profile.messages(FUNCTION).forEach(function -> functions.put(function.number(1), function));
        var places = new HashMap<Long, Place>();
        for (Message location : profile.messages(LOCATION)) {
            List<Frame> frames = location.messages(4).stream()
                    .map(line -> {
                        Message function = find(functions, line.number(1));
                        String name = strings.get((int) function.number(2));
                        return new Frame(name, strings.get((int) function.number(4)), (int) line.number(2));
                    })
                    .toList();
            places.put(location.number(1), new Place(location.number(3), frames));
        }
        return places;
    }

    private static <T> T find(Map<Long, T> table, long id) {
        T found = table.get(id);
        if (found == null) {
            throw new IllegalArgumentException("no entry " + id);
        }
        return found;
    }
}
