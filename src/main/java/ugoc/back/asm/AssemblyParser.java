package ugoc.back.asm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.back.asm.Listing.Instruction;
import ugoc.back.asm.Listing.Piece;
import ugoc.back.asm.Listing.Routine;
import ugoc.back.asm.Listing.Storage;
import ugoc.back.asm.Operand.Memory;
import ugoc.front.source.Diagnostics;

/** Reads the statements of one file into a listing. */
final class AssemblyParser {
    /** Code addresses its frame and its data with 32 bits. */
    private static final long LARGEST_SIZE = 1 << 30;

    private static final Map<String, String> SYNONYMS = Map.of("B", "JMP", "BL", "CALL");

    private final TokenCursor tokens;
    private final OperandParser operands;
    private final Listing listing;
    private @Nullable Routine routine;

    AssemblyParser(TokenCursor tokens, OperandParser operands, Listing listing) {
        this.tokens = tokens;
        this.operands = operands;
        this.listing = listing;
    }

    void parse(Diagnostics diagnostics) {
        while (tokens.peek().kind() != Token.Kind.END) {
            try {
                if (tokens.peek().endsStatement()) {
                    tokens.next();
                } else {
                    statement();
                }
            } catch (Mistake mistake) {
                diagnostics.report(mistake.diagnostic());
                while (!tokens.peek().endsLine()) {
                    tokens.next();
                }
            }
        }
    }

    private void statement() {
        int position = tokens.peek().position();
        String word = tokens.name();
        if (tokens.accept(":")) {
            Routine current = current(position, "label " + word);
            if (current.labels().put(word, current.instructions().size()) != null) {
                throw new Mistake(position, "label " + word + " is already defined");
            }
            return;
        }
        switch (word) {
            case "TEXT" -> text(position);
            case "DATA" -> data(position);
            case "GLOBL" -> global(position);
            default -> instruction(position, word);
        }
        if (!tokens.peek().endsStatement()) {
            throw tokens.expected("end of line");
        }
    }

    /** {@code TEXT symbol(SB), flags, $frameSize-argumentSize}. */
    private void text(int position) {
        // If this line is at fault, its instructions still have somewhere to go.
        routine = new Routine(position, "", 0, 0, 0);
        String symbol = symbol().name();
        long flags = flagsBeforeSize();
        long frameSize = tokens.factor();
        long argumentSize = tokens.accept("-") ? size(position, tokens.expression()) : 0;
        routine = frameSize == -8
                ? new Routine(position, symbol, flags | Listing.NO_FRAME, 0, argumentSize)
                : new Routine(position, symbol, flags, size(position, frameSize), argumentSize);
        if (listing.routines.putIfAbsent(symbol, routine) != null && !routine.has(Listing.DUPLICATES_OK)) {
            throw new Mistake(position, symbol + " redeclared");
        }
    }

    /** {@code DATA symbol+offset(SB)/width, $value}. */
    private void data(int position) {
        Memory place = symbol();
        tokens.expect("/");
        var width = (int) size(position, tokens.factor());
        tokens.expect(",");
        Operand value = operands.operand();
        boolean fits =
                switch (value) {
                    case Operand.Immediate _ -> width == 1 || width == 2 || width == 4 || width == 8;
                    case Operand.Real _ -> width == 4 || width == 8;
                    case Operand.Text text -> text.value().length() <= width;
                    case Operand.Address(Memory memory) when memory.isSymbol() -> width == 8;
                    default -> throw new Mistake(position, "the value of DATA must be a constant or an address");
                };
        if (!fits) {
            throw new Mistake(position, "the value of DATA cannot have a width of " + width);
        }
        Storage storage = listing.storage.computeIfAbsent(place.name(), _ -> new Storage(position));
        Map.Entry<Long, Piece> last = storage.pieces.lastEntry();
        if (size(position, place.offset())
                < (last == null ? 0 : last.getKey() + last.getValue().width())) {
            throw new Mistake(position, "out of order DATA for " + place.name());
        }
        storage.pieces.put(place.offset(), new Piece(position, width, value));
    }

    /** {@code GLOBL symbol(SB), flags, $size}. */
    private void global(int position) {
        String symbol = symbol().name();
        Storage storage = listing.storage.computeIfAbsent(symbol, _ -> new Storage(position));
        if (storage.size >= 0) {
            throw new Mistake(position, symbol + " redeclared");
        }
        storage.position = position;
        storage.flags = flagsBeforeSize();
        storage.size = size(position, tokens.expression());
    }

    private void instruction(int position, String mnemonic) {
        var suffixes = new ArrayList<String>();
        while (tokens.accept(".")) {
            suffixes.add(tokens.name());
        }
        var list = new ArrayList<Operand>();
        if (!tokens.peek().endsStatement()) {
            do {
                list.add(operands.operand());
                if (tokens.accept(":")) {
                    // An old spelling of a double shift, with the source after the destination.
                    list.add(list.size() - 1, operands.operand());
                }
            } while (tokens.accept(","));
        }
        String name = SYNONYMS.getOrDefault(mnemonic, mnemonic);
        current(position, mnemonic)
                .instructions()
                .add(new Instruction(position, name, String.join(".", suffixes), List.copyOf(list)));
    }

    private Memory symbol() {
        int position = tokens.peek().position();
        Memory memory = operands.memory();
        if (!memory.isSymbol()) {
            throw new Mistake(position, "expected a symbol, as in ·name(SB)");
        }
        return memory;
    }

    private long flagsBeforeSize() {
        tokens.expect(",");
        if (tokens.accept("$")) {
            return 0;
        } else if (tokens.peek().kind() == Token.Kind.NAME) {
            Token flag = tokens.peek();
            throw new Mistake(flag.position(), "undefined: " + flag + " (missing #include \"textflag.h\"?)");
        }
        long flags = tokens.expression();
        tokens.expect(",");
        tokens.expect("$");
        return flags;
    }

    private static long size(int position, long size) {
        if (size < 0 || size > LARGEST_SIZE) {
            throw new Mistake(position, size + " is not between 0 and the limit of 1 GB");
        }
        return size;
    }

    private Routine current(int position, String what) {
        if (routine == null) {
            throw new Mistake(position, what + " is outside any TEXT");
        }
        return routine;
    }
}
