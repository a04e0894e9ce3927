package ugoc.middle.abi;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.Layout;
import ugoc.front.types.Type;
import ugoc.platform.target.Architecture;

/**
 * Where a call's arguments and results go. Package {@code reflect} works the same thing out at run time, by gc's rule:
 * a value goes wholly in registers if enough are left, and otherwise wholly in memory, here the caller's <em>block</em>.
 */
public record CallLayout(List<Place> arguments, List<Place> results, long blockSize, boolean hasBlock) {
    /** @param offset in the block, or -1 for a value in registers */
    public record Place(Type type, long offset) {
        public boolean inRegisters() {
            return offset < 0;
        }
    }

    public static CallLayout of(List<Type> parameters, List<Type> results, Architecture architecture) {
        boolean isAmd64 = architecture == Architecture.AMD64;
        var block = new BlockCursor();
        List<Place> argumentPlaces = assign(parameters, isAmd64 ? 6 : 8, 8, block);
        block.size = Layout.alignUp(block.size, Layout.WORD);
        List<Place> resultPlaces = assign(results, isAmd64 ? 4 : 8, isAmd64 ? 4 : 8, block);
        return new CallLayout(argumentPlaces, resultPlaces, Layout.alignUp(block.size, Layout.WORD), block.isUsed);
    }

    private static final class BlockCursor {
        long size;
        boolean isUsed;
    }

    private static List<Place> assign(List<Type> types, int integerRegisters, int floatRegisters, BlockCursor block) {
        var places = new ArrayList<Place>(types.size());
        int integersLeft = integerRegisters;
        int floatsLeft = floatRegisters;
        for (Type type : types) {
            Shape shape = Shape.of(type);
            int floats = 0;
            for (Shape.Part part : shape.parts()) {
                floats += part.type().isFloat() ? 1 : 0;
            }
            int integers = shape.parts().size() - floats;
            long size = Layout.sizeOf(type);
            if (size > 0 && !shape.inMemory() && integers <= integersLeft && floats <= floatsLeft) {
                integersLeft -= integers;
                floatsLeft -= floats;
                places.add(new Place(type, -1));
            } else {
                // A value of size 0 takes no room, but it does align what follows.
                long offset = Layout.alignUp(block.size, Layout.alignmentOf(type));
                places.add(new Place(type, offset));
                block.size = offset + size;
                block.isUsed |= size > 0;
            }
        }
        return places;
    }
}
