package ugoc.middle.expand;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.ArrayType;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.Type;
import ugoc.middle.abi.Shape;
import ugoc.middle.contract.FrameRoom;
import ugoc.middle.contract.RuntimeFunction;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.ssa.Attribute;
import ugoc.middle.ssa.Mark;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Tuples;
import ugoc.middle.ssa.Value;

/**
 * Loads, stores and allocates values of any type.
 *
 * <p>A Go value is a list of <em>parts</em> here: the scalars of its {@link Shape} or, if it is held in memory, one
 * address at which it can be read for as long as it is in use.
 */
final class MemoryAccess {
    /** Up to this many words with pointers among them are copied one by one. */
    private static final long MOST_WORDS_MOVED = 16;

    /** Up to this many words, the runtime keeps apart the objects of each size and pointer mask. */
    private static final int LARGEST_SHAPE = 8;

    private final ScalarBuilder code;

    MemoryAccess(ScalarBuilder code) {
        this.code = code;
    }

    Shape shape(Type type) {
        return code.output().shape(type);
    }

    /** The most bytes that an object which does not escape may take in the frame. */
    long largestLocal(boolean isDeclared) {
        return FrameRoom.largest(code.function(), isDeclared);
    }

    /** Uninitialized room in the frame. */
    Value slot(Type type) {
        return code.slot(Layout.sizeOf(type), Layout.alignmentOf(type), PointerMask.inFrame(type));
    }

    /** A zeroed object. */
    Value allocate(Type type, boolean inFrame) {
        if (inFrame) {
            Value slot = slot(type);
            clear(type, slot);
            return slot;
        }
        long size = Layout.sizeOf(type);
        if (size == 0) {
            return code.global(RuntimeSymbol.ZERO_BASE.symbol());
        }
        long words = Math.ceilDiv(size, Layout.WORD);
        if (words <= LARGEST_SHAPE) {
            // There are no size classes of 5 and 7 words.
            long rounded = words > 4 ? Layout.alignUp(words, 2) : words;
            long kind = 1L << rounded | PointerMask.ofSmall(type);
            return code.call(RuntimeFunction.NEW_SMALL, code.integer(kind), code.integer(rounded * Layout.WORD));
        }
        if (!Layout.hasPointers(type)) {
            return code.call(
                    RuntimeFunction.NEW_POINTER_FREE, code.integer(size), code.integer(Layout.alignmentOf(type)));
        }
        if (words <= Long.SIZE) {
            return code.call(
                    RuntimeFunction.NEW_WITH_MASK, code.integer(size), code.integer(PointerMask.ofSmall(type)));
        }
        return code.call(RuntimeFunction.NEW_OBJECT, layout(type));
    }

    /** An object with the given contents. */
    Value allocateWith(Type type, boolean inFrame, List<Value> parts) {
        Value address = inFrame ? slot(type) : allocate(type, false);
        store(type, address, parts);
        return address;
    }

    /** A descriptor that is good for allocating the type. */
    Value layout(Type type) {
        return code.global(code.output().descriptors().layoutOf(type));
    }

    /** The value at the address as it is now, whatever is stored there later. */
    List<Value> load(Type type, Value address) {
        return shape(type).inMemory() ? List.of(allocateWith(type, true, List.of(address))) : view(type, address);
    }

    /** The value at an address where it stays unchanged while it is in use. */
    List<Value> view(Type type, Value address) {
        Shape shape = shape(type);
        if (shape.inMemory()) {
            return List.of(address);
        }
        var parts = new ArrayList<Value>(shape.parts().size());
        for (Shape.Part part : shape.parts()) {
            Value load = code.load(ScalarBuilder.widened(part.type()), code.offset(address, part.offset()));
            parts.add(code.convert(part.role() == Shape.Role.LENGTH ? load.mark(Mark.LENGTH) : load, part.type()));
        }
        return parts;
    }

    void store(Type type, Value address, List<Value> parts) {
        Shape shape = shape(type);
        if (shape.inMemory()) {
            move(type, address, parts.getFirst(), code.integer(1));
            return;
        }
        for (int i = 0; i < parts.size(); i++) {
            Shape.Part part = shape.parts().get(i);
            Value store = code.store(code.offset(address, part.offset()), code.widen(parts.get(i)));
            if (part.role() == Shape.Role.PERMANENT_POINTER) {
                store.mark(Mark.PERMANENT);
            }
        }
    }

    /** An address at which the value can be read. */
    Value addressOf(Type type, List<Value> parts) {
        return shape(type).inMemory() ? parts.getFirst() : allocateWith(type, true, parts);
    }

    List<Value> zero(Type type) {
        Shape shape = shape(type);
        return shape.inMemory()
                ? List.of(allocate(type, true))
                : shape.parts().stream().map(part -> code.zero(part.type())).toList();
    }

    void clear(Type type, Value address) {
        clear(type, address, code.integer(1));
    }

    void clear(Type element, Value address, Value count) {
        if (Layout.sizeOf(element) > 0) {
            code.emit(Op.FILL, Tuples.NONE, alignment(element), address, bytes(element, count));
        }
    }

    /**
     * A pointer must stay whole and at a multiple of 8, or the collector does not see it. LLVM takes a plain move for
     * bytes, and may keep the part after a bool in a slot of its own, where every pointer is then astride two words.
     */
    void move(Type element, Value to, Value from, Value count) {
        long size = Layout.sizeOf(element);
        BigInteger known = count.integerValue();
        if (!Layout.hasPointers(element)) {
            if (size > 0) {
                code.emit(Op.MOVE, Tuples.NONE, alignment(element), to, from, bytes(element, count));
            }
        } else if (known != null && known.signum() >= 0 && known.longValue() <= MOST_WORDS_MOVED * Layout.WORD / size) {
            moveWords(new ArrayType(known.longValue(), element), to, from);
        } else {
            code.emit(Op.MOVE, Tuples.NONE, alignment(element), to, from, bytes(element, count))
                    .mark(Mark.POINTERS);
        }
    }

    /** All loads come first, since the two places may overlap. */
    private void moveWords(Type type, Value to, Value from) {
        long pointers = PointerMask.ofSmall(type);
        var words = new ArrayList<Value>();
        for (long word = 0; word < Layout.sizeOf(type) / Layout.WORD; word++) {
            Type scalar = (pointers >> word & 1) != 0 ? ScalarBuilder.POINTER : BasicType.UINT64;
            words.add(code.load(scalar, code.offset(from, word * Layout.WORD)));
        }
        for (int word = 0; word < words.size(); word++) {
            code.store(code.offset(to, (long) word * Layout.WORD), words.get(word));
        }
    }

    /** Through unsafe, a value without pointers may lie at any address. */
    private static Attribute alignment(Type type) {
        return new Attribute.Alignment(Layout.hasPointers(type) ? Layout.alignmentOf(type) : 1);
    }

    private Value bytes(Type element, Value count) {
        long size = Layout.sizeOf(element);
        BigInteger known = count.integerValue();
        if (known != null) {
            return code.integer(size * known.longValue());
        }
        return size == 1 ? count : code.emit(Op.MULTIPLY, BasicType.INT, count, code.integer(size));
    }
}
