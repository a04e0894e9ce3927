package ugoc.back.elf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ugoc.back.elf.RecordedCalls.Call;
import ugoc.back.elf.RecordedCalls.Location;
import ugoc.platform.target.Architecture;

/**
 * The part of a function's record that says where its live pointers are at each call. The runtime's {@code
 * collect_frames.go} has the layout.
 *
 * <p>Whatever the layout cannot say costs the call its entry, or the function its map. The collector then takes every
 * word of the frame.
 */
final class FrameMap {
    /**
     * DWARF's numbers for a machine's registers.
     *
     * @param preserved in the order of the runtime's {@code capturedState}, with -1 for padding
     */
    private record Machine(int stackPointer, int framePointer, int returnAddressSize, List<Integer> preserved) {
        static Machine of(Architecture architecture) {
            return switch (architecture) {
                case AMD64 -> new Machine(7, 6, Long.BYTES, List.of(3, 12, 13, 14, 15));
                case ARM64 ->
                    new Machine(
                            31, 29, 0, List.of(19, 20, 21, 22, 23, 24, 25, 26, 27, -1, 72, 73, 74, 75, 76, 77, 78, 79));
            };
        }
    }

    /** @param start in words from the stack pointer, like every place in the frame */
    private record Variable(long start, long words, long mask, long period, boolean isExposed) {
        boolean contains(long word) {
            return start <= word && word < start + words;
        }
    }

    private record LiveSet(long registers, SortedSet<Long> words, Set<Variable> variables) {}

    private final Machine machine;

    /** In bytes, from the stack pointer up to the caller's. */
    private final long size;

    /** In bytes from the stack pointer. */
    private final long framePointer;

    private final List<Variable> variables = new ArrayList<>();

    private FrameMap(Machine machine, long size, long framePointer) {
        this.machine = machine;
        this.size = size;
        this.framePointer = framePointer;
    }

    /** Returns no bytes if there is no map. */
    static byte[] encode(
            RecordedCalls.@Nullable Frame frame, @Nullable Map<Integer, Long> saved, Architecture architecture) {
        var machine = Machine.of(architecture);
        Long link = saved == null ? null : saved.get(machine.framePointer());
        if (frame == null || frame.size() < 0 || saved == null || link == null) {
            return new byte[0];
        }
        long size = frame.size() + machine.returnAddressSize();
        var map = new FrameMap(machine, size, size + link);
        return map.readVariables(frame.calls()) ? map.write(frame.calls(), saved) : new byte[0];
    }

    private boolean readVariables(List<Call> calls) {
        Call first = calls.stream()
                .filter(call -> call.operands().getFirst().equals(new Location.Constant(0)))
                .findAny()
                .orElse(null);
        if (first == null) {
            return false;
        }
        Iterator<Location> operands = first.operands().listIterator(1);
        for (long left = number(operands); left > 0; left--) {
            long start = operands.next() instanceof Location.Address(int base, int offset) ? wordAt(base, offset) : -1;
            if (start < 0) {
                return false;
            }
            variables.add(
                    new Variable(start, number(operands), number(operands), number(operands), number(operands) != 0));
        }
        return true;
    }

    private static long number(Iterator<Location> operands) {
        return ((Location.Constant) operands.next()).value();
    }

    /** Returns -1 for what is no word of the frame. */
    private long wordAt(int base, int offset) {
        long bytes = bytesAt(base, offset);
        return bytes < 0 || bytes % Long.BYTES != 0 ? -1 : bytes / Long.BYTES;
    }

    private long bytesAt(int base, int offset) {
        long bytes =
                base == machine.stackPointer() ? offset : base == machine.framePointer() ? framePointer + offset : -1;
        return bytes < size ? bytes : -1;
    }

    private @Nullable LiveSet liveSetOf(Call call) {
        Iterator<Location> operands = call.operands().listIterator(1);
        for (long left = 5 * number(operands); left > 0; left--) {
            operands.next();
        }
        long registers = 0;
        var words = new TreeSet<Long>();
        var whole = new LinkedHashSet<Variable>();
        for (long left = number(operands); left > 0; left--) {
            Variable variable = variables.get((int) number(operands));
            long parts = number(operands);
            if (parts == 0) {
                whole.add(variable);
            }
            BitSet.valueOf(new long[] {parts}).stream().forEach(word -> words.add(variable.start() + word));
        }
        while (operands.hasNext()) {
            switch (operands.next()) {
                case Location.Constant _ -> {}
                case Location.Register(int number) -> {
                    int index = machine.preserved().indexOf(number);
                    if (index < 0) {
                        return null;
                    }
                    registers |= 1L << index;
                }
                case Location.Memory(int base, int offset, int bytes) -> {
                    long start = wordAt(base, offset);
                    if (start < 0) {
                        return null;
                    }
                    IntStream.range(0, Math.ceilDiv(bytes, Long.BYTES)).forEach(word -> words.add(start + word));
                }
                case Location.Address(int base, int offset) -> {
                    long bytes = bytesAt(base, offset);
                    if (bytes < 0) {
                        return null;
                    }
                    variables.stream()
                            .filter(each -> each.contains(bytes / Long.BYTES))
                            .forEach(whole::add);
                }
            }
        }
        return new LiveSet(registers, words, whole);
    }

    private byte[] write(List<Call> calls, Map<Integer, Long> saved) {
        var sets = new TreeMap<Integer, LiveSet>();
        var listed = new LinkedHashSet<Variable>();
        variables.stream().filter(Variable::isExposed).forEach(listed::add);
        for (Call call : calls) {
            LiveSet set = liveSetOf(call);
            if (set != null) {
                sets.put(call.end(), set);
                listed.addAll(set.variables());
            }
        }
        var indexes = new LinkedHashMap<Variable, Integer>();
        listed.stream()
                .sorted(Comparator.comparingLong(Variable::start))
                .forEach(each -> indexes.put(each, indexes.size()));

        var frame = new ByteWriter().varint(framePointer / Long.BYTES).varint(size / Long.BYTES);
        for (int index = 0; index < machine.preserved().size(); index++) {
            Long offset = saved.get(machine.preserved().get(index));
            if (offset != null) {
                frame.varint(index + 1L).varint(-offset / Long.BYTES);
            }
        }
        frame.varint(0).varint(indexes.size());
        indexes.keySet()
                .forEach(each -> frame.varint(each.start())
                        .varint(each.words())
                        .varint(each.mask())
                        .varint(each.period()));

        var offsets = new HashMap<LiveSet, Integer>();
        var entries = new ByteWriter();
        int previous = 0;
        for (var entry : sets.entrySet()) {
            int offset = offsets.computeIfAbsent(entry.getValue(), set -> write(set, indexes, frame));
            entries.varint(entry.getKey() - previous).varint(offset);
            previous = entry.getKey();
        }
        return new ByteWriter()
                .varint(frame.size())
                .bytes(frame.toBytes())
                .bytes(entries.varint(0).toBytes())
                .align(Integer.BYTES)
                .toBytes();
    }

    /** Returns where it starts. */
    private static int write(LiveSet set, Map<Variable, Integer> indexes, ByteWriter out) {
        int start = out.size();
        out.varint(set.registers());
        set.words().forEach(word -> out.varint(2 * word + 1));
        set.variables().forEach(variable -> out.varint(2L * Objects.requireNonNull(indexes.get(variable)) + 2));
        out.varint(0);
        return start;
    }
}
