package ugoc.back.elf;

import java.util.List;
import java.util.function.Predicate;

/** Lists the names of an object file's symbols. */
public final class SymbolTable {
    private SymbolTable() {}

    public static List<String> all(byte[] file) {
        return names(file, _ -> true);
    }

    /** What it needs from others. */
    public static List<String> undefined(byte[] file) {
        return names(file, symbol -> symbol.section() == 0);
    }

    private static List<String> names(byte[] file, Predicate<ElfObject.Symbol> isWanted) {
        var object = new ElfObject(file);
        return object.symbols().stream()
                .filter(symbol -> symbol.name() != 0 && isWanted.test(symbol))
                .map(object::nameOf)
                .toList();
    }
}
