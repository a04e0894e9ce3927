package ugoc.back.elf;

import java.util.List;

/** Lists what an object file needs from others. */
public final class UndefinedSymbols {
    private UndefinedSymbols() {}

    public static List<String> of(byte[] file) {
        var object = new ElfObject(file);
        return object.symbols().stream()
                .filter(symbol -> symbol.section() == 0 && symbol.name() != 0)
                .map(object::nameOf)
                .toList();
    }
}
