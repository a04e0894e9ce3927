package ugoc.back.asm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import ugoc.front.source.FileSet;
import ugoc.front.source.Position;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.contract.RuntimeTable;
import ugoc.middle.contract.StackCheck;
import ugoc.middle.ssa.Location;

/** GNU assembly as it is being written. Each line remembers the place in the source that it comes from. */
final class GnuText {
    private final FileSet files;
    private final UnaryOperator<String> namesAtRunTime;
    private final String packagePath;
    private final StringBuilder text = new StringBuilder();
    private final List<Integer> positions = new ArrayList<>();
    private final Map<String, Integer> fileNumbers = new HashMap<>();
    private int position;
    private int labelCount;

    GnuText(FileSet files, UnaryOperator<String> namesAtRunTime, String packagePath) {
        this.files = files;
        this.namesAtRunTime = namesAtRunTime;
        this.packagePath = packagePath;
    }

    /** A symbol as an operand. The assembler reads no escapes in it, and neither names nor import paths need any. */
    static String symbol(String name) {
        return '"' + name + '"';
    }

    static String symbol(String name, long offset) {
        return symbol(name) + (offset == 0 ? "" : offset < 0 ? Long.toString(offset) : "+" + offset);
    }

    static String string(byte[] bytes) {
        var quoted = new StringBuilder("\"");
        for (byte unit : bytes) {
            boolean isPlain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
            quoted.append(isPlain ? Character.toString(unit) : "\\%03o".formatted(unit & 0xff));
        }
        return quoted.append('"').toString();
    }

    /** Blames the following lines on a place. */
    void at(int newPosition) {
        position = newPosition;
    }

    /** Enters the current place in the line table, for tracebacks and debuggers. */
    void markLine() {
        Position place = files.position(position);
        mark(place.file(), place.line());
    }

    /** Gives code a name at run time, but keeps it out of tracebacks. */
    void markGenerated() {
        mark(Location.GENERATED.file(), 1);
    }

    private void mark(String file, int line) {
        if (!fileNumbers.containsKey(file)) {
            fileNumbers.put(file, fileNumbers.size() + 1);
            line(".file " + fileNumbers.size() + " "
                    + string(namesAtRunTime.apply(file).getBytes(UTF_8)));
        }
        line(".loc " + fileNumbers.get(file) + " " + line);
    }

    void line(String line) {
        text.append(line.endsWith(":") ? "" : "\t").append(line).append('\n');
        positions.add(position);
    }

    void lines(String... lines) {
        for (String line : lines) {
            line(line);
        }
    }

    void code(List<StackCheck.Piece> pieces) {
        for (StackCheck.Piece piece : pieces) {
            line(
                    switch (piece) {
                        case StackCheck.Piece.Bits(int size, int value) -> (size == 1 ? ".byte " : ".4byte ") + value;
                        case StackCheck.Piece.Distance(RuntimeSymbol target) ->
                            ".4byte " + symbol(target.symbol()) + " - . - 4";
                    });
        }
    }

    /** It names the package, because a whole program's assembly may be joined into one text. */
    String newLabel() {
        return symbol(".L" + packagePath + "." + labelCount++);
    }

    /** Gives a symbol a section of its own, so that the linker can drop it. */
    void section(String kind, String name, String flags, long alignment) {
        line(".section " + symbol(kind + "." + name) + ",\"" + flags + "\","
                + (kind.equals(".bss") ? "@nobits" : "@progbits"));
        line(".balign " + alignment);
    }

    /** The same for code that no signal may preempt. The runtime knows that by one section's name. */
    void uninterruptedSection(String name, long alignment) {
        // LLVM numbers its own sections from 0. Two that get the same number are only kept or dropped together.
        int number = (name.hashCode() & Integer.MAX_VALUE) | (1 << 30);
        lines(
                ".section " + RuntimeTable.UNINTERRUPTED.section() + ",\"ax\",@progbits,unique," + number,
                ".balign " + alignment);
    }

    void define(String name, String type, boolean mayBeDuplicated) {
        if (!name.contains("<")) {
            line((mayBeDuplicated ? ".weak " : ".globl ") + symbol(name));
        }
        lines(".type " + symbol(name) + ",@" + type, symbol(name) + ":");
    }

    void end(String name) {
        line(".size " + symbol(name) + ", .-" + symbol(name));
    }

    List<Integer> positions() {
        return List.copyOf(positions);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
