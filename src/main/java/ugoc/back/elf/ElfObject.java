package ugoc.back.elf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.platform.target.Architecture;

/**
 * A relocatable 64-bit little-endian ELF file, to which sections can be added.
 *
 * <p>Nothing in such a file has an address yet. This class makes up addresses for its readers: the index of the section
 * in the high half, and the offset within it in the low half.
 */
final class ElfObject {
    private static final int HEADER_SIZE = 64;
    private static final int MACHINE_OFFSET = 18;
    private static final int SECTION_TABLE_OFFSET = 40;
    private static final int SECTION_COUNT_OFFSET = 60;
    private static final int SECTION_HEADER_SIZE = 64;
    static final int SYMBOL_SIZE = 24;
    static final int RELOCATION_SIZE = 24;

    /** From here on, an index does not fit its 16-bit field. That then holds the marker, and the index is elsewhere. */
    static final int FIRST_LARGE_INDEX = 0xFF00;

    static final int LARGE_INDEX_MARKER = 0xFFFF;

    private static final int FUNCTION_SYMBOL = 2;
    static final int SECTION_SYMBOL = 3;
    private static final int X86_64_MACHINE = 62;
    private static final int X86_64_PC32 = 2;
    private static final int AARCH64_PREL32 = 261;

    /** A symbol, and its index in the table. */
    record Symbol(int index, int name, boolean isFunction, int section, long offset, long size) {
        long address() {
            return ((long) section << 32) + offset;
        }
    }

    /** Asks the linker for 32 bits at an offset in a section: how far a symbol, plus the addend, lies beyond them. */
    record Relocation(int offset, int symbol, long addend) {}

    private final byte[] header;
    private final List<Section> sections = new ArrayList<>();
    private final Section sectionNames;
    private final int symbolTable;
    private final Map<String, Integer> addedNames = new HashMap<>();

    /** The group that each member belongs to. The linker keeps one copy of a group among all objects. */
    private final Map<Integer, Section> groups = new HashMap<>();

    ElfObject(byte[] file) {
        header = Arrays.copyOf(file, HEADER_SIZE);
        int table = (int) new ByteReader(file, SECTION_TABLE_OFFSET).int64();
        var counts = new ByteReader(file, SECTION_COUNT_OFFSET);
        int count = counts.uint16();
        int namesIndex = counts.uint16();
        Section overflow = readSection(file, table);
        sections.add(overflow);
        for (int i = 1; i < Math.max(count, overflow.zeros); i++) {
            sections.add(readSection(file, table + i * SECTION_HEADER_SIZE));
        }
        sectionNames = sections.get(namesIndex == LARGE_INDEX_MARKER ? overflow.link : namesIndex);
        symbolTable = indexOfType(Section.SYMBOLS);
        for (Section section : sections) {
            if (section.type == Section.GROUP) {
                for (var members = new ByteReader(section.contents, Integer.BYTES); members.hasMore(); ) {
                    groups.put(members.int32(), section);
                }
            }
        }
    }

    private static Section readSection(byte[] file, int position) {
        var input = new ByteReader(file, position);
        int name = input.int32();
        int type = input.int32();
        long flags = input.int64();
        input.skip(Long.BYTES);
        int offset = (int) input.int64();
        long size = input.int64();
        int link = input.int32();
        int info = input.int32();
        var section = new Section(name, type, flags, (int) input.int64(), input.int64());
        section.link = link;
        section.info = info;
        if (type == Section.ZEROS || type == 0) {
            section.zeros = size;
        } else {
            section.contents = Arrays.copyOfRange(file, offset, offset + (int) size);
        }
        return section;
    }

    /** Returns the first section of a type, or 0. */
    private int indexOfType(int type) {
        for (int i = 1; i < sections.size(); i++) {
            if (sections.get(i).type == type) {
                return i;
            }
        }
        return 0;
    }

    List<Symbol> symbols() {
        byte[] largeIndexes = sections.get(indexOfType(Section.LARGE_SECTION_INDEXES)).contents;
        var symbols = new ArrayList<Symbol>();
        for (var input = new ByteReader(sections.get(symbolTable).contents, 0); input.hasMore(); ) {
            int name = input.int32();
            boolean isFunction = (input.uint16() & 0xF) == FUNCTION_SYMBOL;
            int section = input.uint16();
            if (section == LARGE_INDEX_MARKER) {
                section = new ByteReader(largeIndexes, Integer.BYTES * symbols.size()).int32();
            }
            symbols.add(new Symbol(symbols.size(), name, isFunction, section, input.int64(), input.int64()));
        }
        return symbols;
    }

    /** Those that other objects can see or must define. */
    List<Symbol> globalSymbols() {
        List<Symbol> symbols = symbols();
        return symbols.subList(sections.get(symbolTable).info, symbols.size());
    }

    List<Section> sections() {
        return sections;
    }

    int symbolTable() {
        return symbolTable;
    }

    boolean isNamed(Section section, String name) {
        byte[] names = sectionNames.contents;
        for (int i = 0; i < name.length(); i++) {
            if (names[section.name + i] != name.charAt(i)) {
                return false;
            }
        }
        return names[section.name + name.length()] == 0;
    }

    List<Section> loadedSections() {
        return sections.stream()
                .filter(section -> (section.flags & Section.LOADED) != 0)
                .toList();
    }

    String nameOf(Section section) {
        return new ByteReader(sectionNames.contents, section.name).string();
    }

    String nameOf(Symbol symbol) {
        return new ByteReader(sections.get(sections.get(symbolTable).link).contents, symbol.name()).string();
    }

    /**
     * Returns a copy of a section of debugging information, or no bytes if there is none. Its 64-bit references are
     * filled in with addresses, and its 32-bit ones with offsets.
     */
    byte[] debugSection(String name, List<Symbol> symbols) {
        byte[] contents = contentsOf(name).clone();
        int narrow = absolute32();
        for (var input = relocationsOf(indexOf(name)); input.hasMore(); ) {
            int offset = (int) input.int64();
            int width = input.int32() == narrow ? Integer.BYTES : Long.BYTES;
            ByteWriter.put(contents, offset, symbols.get(input.int32()).address() + input.int64(), width);
        }
        return contents;
    }

    /** Returns no bytes if there is no such section. */
    byte[] contentsOf(String name) {
        return sections.get(indexOf(name)).contents;
    }

    /** The addresses that a section refers to, in whatever form, by the offsets of the references. */
    Map<Integer, Long> referencesFrom(String name, List<Symbol> symbols) {
        var references = new HashMap<Integer, Long>();
        for (var input = relocationsOf(indexOf(name)); input.hasMore(); ) {
            int offset = (int) input.int64();
            input.skip(Integer.BYTES);
            references.put(offset, symbols.get(input.int32()).address() + input.int64());
        }
        return references;
    }

    /** Empties a section, so that it keeps nothing in the program. */
    void discard(String name) {
        int index = indexOf(name);
        for (int i = 1; index != 0 && i < sections.size(); i++) {
            Section section = sections.get(i);
            if (i == index || (section.type == Section.RELOCATIONS && section.info == index)) {
                section.contents = new byte[0];
                section.flags = (section.flags & ~Section.LOADED) | Section.EXCLUDED;
            }
        }
    }

    /** Returns the first section of a name, or 0. */
    private int indexOf(String name) {
        for (int i = 1; i < sections.size(); i++) {
            if (isNamed(sections.get(i), name)) {
                return i;
            }
        }
        return 0;
    }

    private ByteReader relocationsOf(int index) {
        byte[] entries = sections.stream()
                .filter(section -> section.type == Section.RELOCATIONS && section.info == index)
                .findFirst()
                .map(section -> section.contents)
                .orElse(new byte[0]);
        return new ByteReader(entries, 0);
    }

    Architecture architecture() {
        return new ByteReader(header, MACHINE_OFFSET).uint16() == X86_64_MACHINE
                ? Architecture.AMD64
                : Architecture.ARM64;
    }

    /** The type of relocation for a 32-bit address: R_X86_64_32 or R_AARCH64_ABS32. */
    private int absolute32() {
        return architecture() == Architecture.AMD64 ? 10 : 258;
    }

    /** Adds an empty section for strings. The linker keeps those that are used, and one copy of each. */
    Section addStrings(String name) {
        var strings =
                new Section(sectionName(name), Section.PROGRAM_DATA, Section.LOADED | Section.MERGED_STRINGS, 1, 1);
        add(strings);
        return strings;
    }

    /** Adds an empty section of read-only data, which the linker keeps although nothing refers to it. */
    Section addRetained(String name, int alignment) {
        var data =
                new Section(sectionName(name), Section.PROGRAM_DATA, Section.LOADED | Section.RETAINED, alignment, 0);
        add(data);
        return data;
    }

    /** Adds a symbol for the start of a section. Local symbols come first, so this renumbers all global ones. */
    int addSymbolFor(Section target) {
        int section = sections.indexOf(target);
        Section table = sections.get(symbolTable);
        int added = table.info++;
        boolean isLarge = section >= FIRST_LARGE_INDEX;
        if (isLarge && indexOfType(Section.LARGE_SECTION_INDEXES) == 0) {
            var indexes = new Section(sectionName(".symtab_shndx"), Section.LARGE_SECTION_INDEXES, 0, 4, 4);
            indexes.link = symbolTable;
            indexes.contents = new byte[table.contents.length / SYMBOL_SIZE * Integer.BYTES];
            add(indexes);
        }
        var symbol = new ByteWriter().int32(0).int16(SECTION_SYMBOL).int16(isLarge ? LARGE_INDEX_MARKER : section);
        insert(table, added, symbol.int64(0).int64(0));
        for (Section other : sections) {
            switch (other.type) {
                case Section.LARGE_SECTION_INDEXES ->
                    insert(other, added, new ByteWriter().int32(isLarge ? section : 0));
                case Section.GROUP -> other.info += other.info >= added ? 1 : 0;
                case Section.RELOCATIONS -> renumberSymbols(other.contents, added);
                default -> {}
            }
        }
        return added;
    }

    private static void insert(Section table, int index, ByteWriter entry) {
        int split = index * entry.size();
        table.contents = new ByteWriter()
                .bytes(Arrays.copyOf(table.contents, split))
                .bytes(entry.toBytes())
                .bytes(Arrays.copyOfRange(table.contents, split, table.contents.length))
                .toBytes();
    }

    private static void renumberSymbols(byte[] relocations, int added) {
        int symbolField = Long.BYTES + Integer.BYTES;
        for (int at = symbolField; at < relocations.length; at += RELOCATION_SIZE) {
            int symbol = new ByteReader(relocations, at).int32();
            if (symbol >= added) {
                ByteWriter.put(relocations, at, symbol + 1L, Integer.BYTES);
            }
        }
    }

    /** Adds read-only data that describes a section of code, and that the linker keeps or drops together with it. */
    void addCompanion(int code, String name, byte[] contents, List<Relocation> relocations) {
        Section group = groups.get(code);
        long grouped = group == null ? 0 : Section.IN_GROUP;
        var data = new Section(
                sectionName(name), Section.PROGRAM_DATA, Section.LOADED | Section.FOLLOWS_LINK | grouped, 4, 0);
        data.link = code;
        data.contents = contents;

        var entries = new ByteWriter();
        int type = architecture() == Architecture.AMD64 ? X86_64_PC32 : AARCH64_PREL32;
        for (Relocation relocation : relocations) {
            entries.int64(relocation.offset())
                    .int32(type)
                    .int32(relocation.symbol())
                    .int64(relocation.addend());
        }
        var fixes = new Section(
                sectionName(".rela" + name),
                Section.RELOCATIONS,
                Section.INFO_IS_SECTION | grouped,
                8,
                RELOCATION_SIZE);
        fixes.link = symbolTable;
        fixes.info = add(data);
        fixes.contents = entries.toBytes();
        int fixesIndex = add(fixes);
        if (group != null) {
            group.append(new ByteWriter().int32(fixes.info).int32(fixesIndex));
        }
    }

    private int add(Section section) {
        sections.add(section);
        return sections.size() - 1;
    }

    private int sectionName(String name) {
        return addedNames.computeIfAbsent(name, _ -> {
            int offset = sectionNames.contents.length;
            sectionNames.append(new ByteWriter().string(name));
            return offset;
        });
    }

    byte[] toBytes() {
        return write(header, sections, sections.indexOf(sectionNames));
    }

    /** @param like starts with the header of an object for the same machine */
    static byte[] write(byte[] like, List<Section> sections, int names) {
        boolean isLarge = sections.size() >= FIRST_LARGE_INDEX;
        sections.getFirst().zeros = isLarge ? sections.size() : 0;
        var file = new ByteWriter().bytes(Arrays.copyOf(like, HEADER_SIZE));
        var table = new ByteWriter();
        for (Section section : sections) {
            file.align(Math.clamp(section.alignment, 1, Long.BYTES));
            table.int32(section.name).int32(section.type).int64(section.flags).int64(0);
            table.int64(section.type == 0 ? 0 : file.size()).int64(section.contents.length + section.zeros);
            table.int32(section.link)
                    .int32(section.info)
                    .int64(section.alignment)
                    .int64(section.entrySize);
            file.bytes(section.contents);
        }
        int tableOffset = file.align(Long.BYTES).size();
        byte[] bytes = file.bytes(table.toBytes()).toBytes();
        ByteWriter.put(bytes, SECTION_TABLE_OFFSET, tableOffset, Long.BYTES);
        ByteWriter.put(bytes, SECTION_COUNT_OFFSET, isLarge ? 0 : sections.size(), Short.BYTES);
        ByteWriter.put(
                bytes,
                SECTION_COUNT_OFFSET + Short.BYTES,
                names < FIRST_LARGE_INDEX ? names : LARGE_INDEX_MARKER,
                Short.BYTES);
        return bytes;
    }
}
