package ugoc.back.asm;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.Signature;
import ugoc.middle.abi.CallLayout;
import ugoc.middle.abi.Shape;
import ugoc.platform.target.Architecture;

/**
 * Pairs the places of a call's values in compiled Go, which are registers and the block, with their places in
 * assembly, where all of them lie on the stack: the arguments in order, then from the next multiple of 8 the results.
 */
record Transfer(Side arguments, Side results, long stackSize, long blockSize) {
    /** @param register counts the integer and the floating-point registers separately */
    record Word(int register, BasicType type, long stackOffset) {}

    record Copy(long blockOffset, long stackOffset, long size) {}

    record Side(List<Word> words, List<Copy> copies) {}

    static Transfer of(Signature signature, Architecture architecture) {
        CallLayout layout = CallLayout.of(signature.parameters(), signature.results(), architecture);
        var arguments = new Side(new ArrayList<>(), new ArrayList<>());
        var results = new Side(new ArrayList<>(), new ArrayList<>());
        long end = assign(layout.results(), assign(layout.arguments(), 0, arguments), results);
        return new Transfer(arguments, results, end, layout.blockSize());
    }

    /** Takes arguments and results of unknown types through the block, there and back. */
    static Transfer ofBytes(long size) {
        var everything = new Side(List.of(), List.of(new Copy(0, 0, size)));
        return new Transfer(everything, everything, size, size);
    }

    private static long assign(List<CallLayout.Place> places, long start, Side side) {
        long offset = start;
        int integers = 0;
        int floats = 0;
        for (CallLayout.Place place : places) {
            offset = Layout.alignUp(offset, Layout.alignmentOf(place.type()));
            long size = Layout.sizeOf(place.type());
            if (place.inRegisters()) {
                for (Shape.Part part : Shape.of(place.type()).parts()) {
                    int register = part.type().isFloat() ? floats++ : integers++;
                    side.words().add(new Word(register, part.type(), offset + part.offset()));
                }
            } else if (size > 0) {
                side.copies().add(new Copy(place.offset(), offset, size));
            }
            offset += size;
        }
        return Layout.alignUp(offset, Layout.WORD);
    }
}
