package ugoc.back.elf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Lists an object file's symbols. */
public final class SymbolTable {
    private SymbolTable() {}

    public static List<String> all(byte[] file) {
        return names(file, _ -> true);
    }

    /** What it needs from others. */
    public static List<String> undefined(byte[] file) {
        return names(file, symbol -> symbol.section() == 0);
    }

    /** Where each symbol lies in its section. */
    public static Map<String, Long> offsets(byte[] file) {
        var object = new ElfObject(file);
        var offsets = new HashMap<String, Long>();
        object.symbols().forEach(symbol -> offsets.put(object.nameOf(symbol), symbol.offset()));
        return offsets;
    }

    private static List<String> names(byte[] file, Predicate<ElfObject.Symbol> isWanted) {
        var object = new ElfObject(file);
        return object.symbols().stream()
                .filter(symbol -> symbol.name() != 0 && isWanted.test(symbol))
                .map(object::nameOf)
                .toList();
    }
}
