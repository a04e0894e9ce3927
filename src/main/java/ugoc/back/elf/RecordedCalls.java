package ugoc.back.elf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the section in which LLVM says where the operands of each call's bundle are. {@code llvm.StackMaps} gives them in
 * this order:
 *
 * <ol>
 *   <li>the call's number;
 *   <li>a count of variables, which is 0 but for one call of a function, and for each its address, its words, its mask,
 *       the mask's period, and 1 if it is exposed;
 *   <li>a count of live variables, and for each its index and a mask of its live words, or 0 for all;
 *   <li>the live values.
 * </ol>
 */
final class RecordedCalls {
    static final String SECTION = ".llvm_stackmaps";

    private static final int VERSION = 3;

    /** LLVM puts the calling convention, some flags and the count of operands first. */
    private static final int LEADING_CONSTANTS = 3;

    /** Registers have the numbers of DWARF. */
    sealed interface Location {
        record Register(int number) implements Location {}

        record Address(int base, int offset) implements Location {}

        record Memory(int base, int offset, int size) implements Location {}

        record Constant(long value) implements Location {}
    }

    /** @param end the return address, from the start of the function */
    record Call(int end, List<Location> operands) {}

    /** @param size without a return address that the call has pushed, or negative if it varies */
    record Frame(long size, List<Call> calls) {}

    private RecordedCalls() {}

    /** By the addresses of their functions. */
    static Map<Long, Frame> read(byte[] section) {
        var frames = new HashMap<Long, Frame>();
        if (section.length == 0) {
            return frames;
        }
        var functions = new ByteReader(section, 0);
        if (functions.int32() != VERSION) {
            throw new IllegalStateException("LLVM's stack maps have an unknown format");
        }
        int functionCount = functions.int32();
        var constants = new long[functions.int32()];
        functions.skip(Integer.BYTES);
        var input = new ByteReader(section, functions.position() + functionCount * 3 * Long.BYTES);
        Arrays.setAll(constants, _ -> input.int64());
        for (int i = 0; i < functionCount; i++) {
            long address = functions.int64();
            var frame = new Frame(functions.int64(), new ArrayList<>());
            for (long left = functions.int64(); left > 0; left--) {
                frame.calls().add(readCall(input, constants));
            }
            frames.put(address, frame);
        }
        return frames;
    }

    private static Call readCall(ByteReader input, long[] constants) {
        input.skip(Long.BYTES);
        int end = input.int32();
        input.skip(Short.BYTES);
        var locations = new ArrayList<Location>();
        for (int left = input.uint16(); left > 0; left--) {
            int kind = input.uint16();
            int size = input.uint16();
            int register = input.uint16();
            input.skip(Short.BYTES);
            int number = input.int32();
            locations.add(
                    switch (kind) {
                        case 1 -> new Location.Register(register);
                        case 2 -> new Location.Address(register, number);
                        case 3 -> new Location.Memory(register, number, size);
                        case 4 -> new Location.Constant(number);
                        case 5 -> new Location.Constant(constants[number]);
                        default -> throw new IllegalStateException("LLVM's stack maps have a location of kind " + kind);
                    });
        }
        input.skip(Math.floorMod(-input.position(), Long.BYTES) + Short.BYTES);
        input.skip((long) input.uint16() * Integer.BYTES);
        input.skip(Math.floorMod(-input.position(), Long.BYTES));
        return new Call(end, locations.subList(LEADING_CONSTANTS, locations.size()));
    }
}
