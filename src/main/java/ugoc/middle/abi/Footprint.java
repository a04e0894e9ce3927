package ugoc.middle.abi;

import java.util.ArrayList;
import java.util.List;
import ugoc.front.types.BasicType;
import ugoc.front.types.Layout;
import ugoc.front.types.Signature;
import ugoc.platform.target.Architecture;

/**
 * What a call puts where, without the names of types. {@code //go:linkname} lets a caller spell a function's types in
 * its own way, a slice as three words for instance, and this tells whether the call still works.
 */
public record Footprint(List<Word> arguments, List<Word> results) {
    public enum Kind {
        BOOLEAN,
        INTEGER,
        /** Stands for an integer or a pointer. */
        UINTPTR,
        POINTER,
        FLOAT,
        /** A value that is never split into words. */
        MEMORY
    }

    /** @param blockOffset -1 for a word in a register */
    public record Word(Kind kind, long size, long blockOffset) {
        /** A wider integer may be read as a narrower one, but not the other way: the upper bits are undefined. */
        boolean canBeReadAs(Word reader) {
            boolean isAlike = kind == reader.kind
                    || (kind == Kind.UINTPTR && reader.isAddressLike())
                    || (reader.kind == Kind.UINTPTR && isAddressLike());
            boolean mayNarrow = kind != Kind.FLOAT && kind != Kind.MEMORY;
            return isAlike
                    && blockOffset == reader.blockOffset
                    && (size == reader.size || (mayNarrow && size > reader.size));
        }

        private boolean isAddressLike() {
            return kind == Kind.INTEGER || kind == Kind.POINTER;
        }
    }

    /** @param signature has a method's receiver as the first parameter */
    public static Footprint of(Signature signature, Architecture architecture) {
        CallLayout layout = CallLayout.of(signature.parameters(), signature.results(), architecture);
        return new Footprint(words(layout.arguments()), words(layout.results()));
    }

    /** Whether a caller with this footprint may call a function with that one. It may leave out results at the end. */
    public boolean fits(Footprint callee) {
        boolean fits = arguments.size() == callee.arguments.size() && results.size() <= callee.results.size();
        for (int i = 0; fits && i < arguments.size(); i++) {
            fits = arguments.get(i).canBeReadAs(callee.arguments.get(i));
        }
        for (int i = 0; fits && i < callee.results.size(); i++) {
            Word result = callee.results.get(i);
            fits = i < results.size() ? result.canBeReadAs(results.get(i)) : result.blockOffset < 0;
        }
        return fits;
    }

    /**
     * Like {@link #fits}, but words that only one side knows of are ignored, if they are in registers. That works
     * under gc too, as long as nobody looks at them.
     */
    public boolean fitsLoosely(Footprint callee) {
        return trimmedTo(callee).fits(callee.trimmedTo(this));
    }

    private Footprint trimmedTo(Footprint other) {
        return new Footprint(trimmed(arguments, other.arguments.size()), trimmed(results, other.results.size()));
    }

    private static List<Word> trimmed(List<Word> words, int count) {
        boolean mayDropRest = words.stream().skip(count).allMatch(word -> word.blockOffset < 0);
        return mayDropRest ? words.stream().limit(count).toList() : words;
    }

    private static List<Word> words(List<CallLayout.Place> places) {
        var words = new ArrayList<Word>();
        for (CallLayout.Place place : places) {
            Shape shape = Shape.of(place.type());
            if (shape.inMemory()) {
                words.add(new Word(Kind.MEMORY, Layout.sizeOf(place.type()), place.offset()));
            }
            for (Shape.Part part : shape.parts()) {
                long offset = place.inRegisters() ? -1 : place.offset() + part.offset();
                words.add(new Word(kindOf(part.type()), part.type().size(), offset));
            }
        }
        return words;
    }

    private static Kind kindOf(BasicType type) {
        return switch (type.kind()) {
            case BOOL -> Kind.BOOLEAN;
            case UINTPTR -> Kind.UINTPTR;
            case UNSAFE_POINTER -> Kind.POINTER;
            default -> type.isFloat() ? Kind.FLOAT : Kind.INTEGER;
        };
    }
}
