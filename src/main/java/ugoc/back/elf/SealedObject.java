package ugoc.back.elf;

import static java.util.Objects.requireNonNull;
import static ugoc.back.elf.ElfObject.RELOCATION_SIZE;
import static ugoc.back.elf.ElfObject.SECTION_SYMBOL;
import static ugoc.back.elf.ElfObject.SYMBOL_SIZE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ugoc.back.elf.ElfObject.Symbol;
import ugoc.middle.abi.Symbols;

/**
 * Makes the one object of a library safe for any linker to join to any program, even one that has another such library.
 * All but its interface becomes local, so that neither side can take the other's {@code memmove} or runtime for its own.
 */
public final class SealedObject {
    // Places in a symbol, and in a relocation.
    private static final int KIND = 4;
    private static final int VISIBILITY = 5;
    private static final int TARGET = 12;
    private static final int ADDEND = 16;

    private static final int TYPE_BITS = 0xF;
    private static final int VISIBILITY_BITS = 3;
    private static final int GLOBAL = 1;

    private final ElfObject object;
    private final Section table;

    private SealedObject(byte[] file) {
        object = new ElfObject(file);
        table = object.sections().get(object.symbolTable());
    }

    /** The names that an object offers to C: what C and GNU assembly define, and the exported functions. */
    public static List<String> interfaceOf(byte[] file) {
        var sealed = new SealedObject(file);
        return sealed.object.globalSymbols().stream()
                .filter(sealed::isOffered)
                .map(sealed.object::nameOf)
                .toList();
    }

    /** The Go symbols that an object cannot do without, and lacks. No program in C could define them. */
    public static Set<String> missingFrom(byte[] file) {
        var sealed = new SealedObject(file);
        return sealed.object.globalSymbols().stream()
                .filter(symbol -> symbol.section() == 0 && sealed.field(symbol, KIND) >> 4 == GLOBAL)
                .map(sealed.object::nameOf)
                .filter(Symbols::hasPackage)
                .collect(Collectors.toSet());
    }

    /** @param pcTable the name of the section that holds the PC table */
    public static byte[] seal(byte[] file, String pcTable) {
        var sealed = new SealedObject(file);
        sealed.bindToOwnCode(pcTable);
        sealed.makeLocal();
        // Sections have inherited these flags from some of their parts, which have their final order and form.
        sealed.object.loadedSections().forEach(section -> {
            section.flags &= ~(Section.FOLLOWS_LINK | (section.entrySize == 0 ? Section.MERGED_STRINGS : 0));
            section.link = 0;
        });
        return sealed.object.toBytes();
    }

    private boolean isOffered(Symbol symbol) {
        String name = object.nameOf(symbol);
        return symbol.section() != 0
                && (field(symbol, VISIBILITY) & VISIBILITY_BITS) == 0
                && !Symbols.hasPackage(name)
                && !name.matches("main|_start|_cgo_.*");
    }

    private int field(Symbol symbol, int offset) {
        return table.contents[symbol.index() * SYMBOL_SIZE + offset];
    }

    /** The host may replace a function that C can see, but its record must go on describing this copy. */
    private void bindToOwnCode(String pcTable) {
        List<Symbol> symbols = object.symbols();
        Map<Integer, Integer> sectionSymbols = symbols.stream()
                .filter(symbol -> (field(symbol, KIND) & TYPE_BITS) == SECTION_SYMBOL)
                .collect(Collectors.toMap(Symbol::section, Symbol::index, Math::min));
        for (Section relocations : relocations()) {
            if (!object.nameOf(object.sections().get(relocations.info)).equals(pcTable)) {
                continue;
            }
            byte[] entries = relocations.contents;
            for (int at = 0; at < entries.length; at += RELOCATION_SIZE) {
                Symbol target = symbols.get(new ByteReader(entries, at + TARGET).int32());
                if (target.isFunction()) {
                    long addend = new ByteReader(entries, at + ADDEND).int64() + target.offset();
                    ByteWriter.put(
                            entries, at + TARGET, requireNonNull(sectionSymbols.get(target.section())), Integer.BYTES);
                    ByteWriter.put(entries, at + ADDEND, addend, Long.BYTES);
                }
            }
        }
    }

    /** Local symbols come first, so this renumbers the others. */
    private void makeLocal() {
        List<Symbol> symbols = object.symbols();
        Map<Boolean, List<Symbol>> byStayingGlobal = symbols.stream()
                .collect(Collectors.partitioningBy(
                        symbol -> symbol.index() >= table.info && (symbol.section() == 0 || isOffered(symbol))));
        var ordered = new ArrayList<>(requireNonNull(byStayingGlobal.get(false)));
        table.info = ordered.size();
        ordered.addAll(requireNonNull(byStayingGlobal.get(true)));

        var contents = new byte[table.contents.length];
        var numbers = new int[symbols.size()];
        for (int number = 0; number < numbers.length; number++) {
            int old = ordered.get(number).index();
            numbers[old] = number;
            System.arraycopy(table.contents, old * SYMBOL_SIZE, contents, number * SYMBOL_SIZE, SYMBOL_SIZE);
            if (number < table.info) {
                contents[number * SYMBOL_SIZE + KIND] &= TYPE_BITS;
            }
        }
        table.contents = contents;
        for (Section relocations : relocations()) {
            byte[] entries = relocations.contents;
            for (int at = TARGET; at < entries.length; at += RELOCATION_SIZE) {
                ByteWriter.put(entries, at, numbers[new ByteReader(entries, at).int32()], Integer.BYTES);
            }
        }
    }

    private List<Section> relocations() {
        return object.sections().stream()
                .filter(section -> section.type == Section.RELOCATIONS)
                .toList();
    }
}
