package ugoc.back.elf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ugoc.middle.contract.RuntimeTable;

/**
 * Makes one relocatable object of several, in which no symbol is defined twice. Every section stays apart, so that the
 * linker can still drop it, and only the numbers of sections and symbols change. DWARF is left out.
 */
public final class JoinedObject {
    /** @param lines the real number for each that its PC table has, or none to leave the table as it is */
    public record Part(byte[] object, int[] lines) {}

    private static final int SYMBOL_SIZE = 24;
    private static final int RELOCATION_SIZE = 24;
    private static final int SYMBOL_OF_RELOCATION = 12;
    private static final int FILE_SYMBOL = 4;
    private static final int WEAK = 2;

    // The sections that every part has become these.
    private static final int NAMES = 1;
    private static final int SYMBOLS = 2;
    private static final int LARGE_INDEXES = 3;

    /** A symbol. It has no index until all local ones are known, which must come first. */
    private static final class Entry {
        int name;
        int kind;
        int visibility;
        int section;
        long offset;
        long size;
        int index;
    }

    /** The sections that one part has added, and its symbols by their old indexes. */
    private record Added(List<Section> sections, Entry[] symbols) {}

    private final ByteWriter names = new ByteWriter().int8(0);
    private final List<Section> sections = new ArrayList<>();
    private final List<Entry> locals = new ArrayList<>(List.of(new Entry()));
    private final Map<String, Entry> globals = new LinkedHashMap<>();

    private JoinedObject() {
        sections.add(new Section(0, 0, 0, 0, 0));
        sections.add(new Section(name(".strtab"), Section.STRINGS, 0, 1, 0));
        sections.add(new Section(name(".symtab"), Section.SYMBOLS, 0, Long.BYTES, SYMBOL_SIZE));
        sections.add(new Section(name(".symtab_shndx"), Section.LARGE_SECTION_INDEXES, 0, 4, 4));
    }

    public static byte[] of(List<Part> parts) {
        var joined = new JoinedObject();
        List<Added> added = parts.stream().map(joined::add).toList();
        joined.writeSymbols();
        added.forEach(JoinedObject::renumberSymbols);
        joined.sections.get(NAMES).contents = joined.names.toBytes();
        return ElfObject.write(parts.getFirst().object(), joined.sections, NAMES);
    }

    private int name(String text) {
        int offset = names.size();
        names.string(text);
        return offset;
    }

    private Added add(Part part) {
        var object = new ElfObject(part.object());
        List<Section> old = object.sections();
        // LLVM keeps the names of sections and symbols in one table, in which they share their ends.
        Section strings = old.get(old.get(object.symbolTable()).link);
        int firstName = names.size();
        names.bytes(strings.contents);

        int first = sections.size();
        var indexes = new int[old.size()];
        for (int index = 1; index < old.size(); index++) {
            Section section = old.get(index);
            Section subject = section.type == Section.RELOCATIONS ? old.get(section.info) : section;
            if (isKept(subject, object)) {
                indexes[index] = sections.size();
                sections.add(section);
            }
        }
        List<Section> kept = List.copyOf(sections.subList(first, sections.size()));
        for (Section section : kept) {
            if (part.lines().length > 0 && object.isNamed(section, RuntimeTable.PCS.section())) {
                section.contents = FunctionRecord.withLines(section.contents, part.lines());
            }
            section.name += firstName;
            renumberSections(section, indexes);
        }
        return new Added(kept, addSymbols(object, indexes, firstName));
    }

    private static boolean isKept(Section section, ElfObject object) {
        return (section.flags & Section.LOADED) != 0
                || section.type == Section.GROUP
                || object.isNamed(section, ".note.GNU-stack");
    }

    private static void renumberSections(Section section, int[] indexes) {
        switch (section.type) {
            case Section.RELOCATIONS -> {
                section.link = SYMBOLS;
                section.info = indexes[section.info];
            }
            case Section.GROUP -> {
                section.link = SYMBOLS;
                var members = new ByteReader(section.contents, 0);
                var renumbered = new ByteWriter().int32(members.int32());
                while (members.hasMore()) {
                    renumbered.int32(indexes[members.int32()]);
                }
                section.contents = renumbered.toBytes();
            }
            default -> section.link = indexes[section.link];
        }
    }

    private Entry[] addSymbols(ElfObject object, int[] indexes, int firstName) {
        Section table = object.sections().get(object.symbolTable());
        List<ElfObject.Symbol> symbols = object.symbols();
        var entries = new Entry[symbols.size()];
        entries[0] = locals.getFirst();
        for (ElfObject.Symbol symbol : symbols.subList(1, symbols.size())) {
            var entry = new Entry();
            entry.name = symbol.name() == 0 ? 0 : firstName + symbol.name();
            entry.kind = Byte.toUnsignedInt(table.contents[symbol.index() * SYMBOL_SIZE + 4]);
            entry.visibility = table.contents[symbol.index() * SYMBOL_SIZE + 5];
            entry.section = (entry.kind & 0xF) == FILE_SYMBOL ? 0 : indexes[symbol.section()];
            entry.offset = symbol.offset();
            entry.size = symbol.size();
            if (symbol.index() >= table.info) {
                entries[symbol.index()] = addGlobal(object.nameOf(symbol), entry);
            } else if (entry.section != 0) {
                entries[symbol.index()] = entry;
                locals.add(entry);
            }
        }
        return entries;
    }

    /** A definition takes the place of a reference, and a reference that must be met that of a weak one. */
    private Entry addGlobal(String name, Entry entry) {
        Entry known = globals.putIfAbsent(name, entry);
        if (known == null) {
            return entry;
        }
        if (known.section != 0 && entry.section != 0) {
            throw new IllegalStateException("two shards define " + name);
        }
        if (entry.section != 0 || (known.section == 0 && known.kind >> 4 == WEAK)) {
            known.kind = entry.kind;
            known.section = entry.section;
            known.offset = entry.offset;
            known.size = entry.size;
        }
        known.visibility |= entry.visibility;
        return known;
    }

    private void writeSymbols() {
        var table = new ByteWriter();
        var largeIndexes = new ByteWriter();
        var all = new ArrayList<>(locals);
        all.addAll(globals.values());
        for (Entry entry : all) {
            entry.index = table.size() / SYMBOL_SIZE;
            boolean isLarge = entry.section >= ElfObject.FIRST_LARGE_INDEX;
            table.int32(entry.name).int8(entry.kind).int8(entry.visibility);
            table.int16(isLarge ? ElfObject.LARGE_INDEX_MARKER : entry.section);
            table.int64(entry.offset).int64(entry.size);
            largeIndexes.int32(isLarge ? entry.section : 0);
        }
        sections.get(SYMBOLS).contents = table.toBytes();
        sections.get(SYMBOLS).link = NAMES;
        sections.get(SYMBOLS).info = locals.size();
        sections.get(LARGE_INDEXES).contents = largeIndexes.toBytes();
        sections.get(LARGE_INDEXES).link = SYMBOLS;
    }

    private static void renumberSymbols(Added part) {
        for (Section section : part.sections()) {
            if (section.type == Section.GROUP) {
                section.info = part.symbols()[section.info].index;
            } else if (section.type == Section.RELOCATIONS) {
                for (var input = new ByteReader(section.contents, 0); input.hasMore(); ) {
                    int at = input.position() + SYMBOL_OF_RELOCATION;
                    input.skip(SYMBOL_OF_RELOCATION);
                    ByteWriter.put(section.contents, at, part.symbols()[input.int32()].index, Integer.BYTES);
                    input.skip(RELOCATION_SIZE - SYMBOL_OF_RELOCATION - Integer.BYTES);
                }
            }
        }
    }
}
