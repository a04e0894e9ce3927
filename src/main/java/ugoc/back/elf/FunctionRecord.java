package ugoc.back.elf;

import static ugoc.middle.contract.PcRecordLayout.ENTRY_SIZE;
import static ugoc.middle.contract.PcRecordLayout.HEADER_SIZE;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import ugoc.back.elf.DebugInfo.InlinedCall;
import ugoc.back.elf.ElfObject.Relocation;
import ugoc.back.elf.ElfObject.Symbol;
import ugoc.back.elf.LineProgram.Line;
import ugoc.middle.abi.Symbols;
import ugoc.middle.ssa.Location;

/** The part of the PC table for one function of the machine code. The runtime's {@code trace_pctable.go} has the layout. */
final class FunctionRecord {
    private static final int NO_CALLER = 0xFFFF;
    private static final int SIZE_OFFSET = 8;

    /** The file of GNU assembly and of C, which have no lines. Profiles need their names. */
    private static final String NATIVE = "<native>";

    /** These are assembly too, but as the code of func values they count as wrappers. */
    private static final Set<String> REFLECT_STUBS = Set.of("reflect.makeFuncStub", "reflect.methodValueCall");

    private record Source(String function, String file) {}

    /** The column is not written. It gives each inlined call of a line a scope of its own. */
    private record Scope(int source, int caller, int callLine, int callColumn) {}

    private final DebugInfo debugInfo;
    private final Symbol symbol;
    private final String name;

    // Each maps to its index.
    private final Map<Source, Integer> sources = new LinkedHashMap<>();
    private final Map<Scope, Integer> scopes = new LinkedHashMap<>();

    private final Map<String, String> shortNames = new HashMap<>();
    private final ByteWriter rows = new ByteWriter();

    FunctionRecord(DebugInfo debugInfo, Symbol symbol, String name, boolean namesNativeCode, boolean hasOneLine) {
        this.debugInfo = debugInfo;
        this.symbol = symbol;
        this.name = Symbols.withoutConvention(name);
        long previousAddress = symbol.address();
        int previousScope = 0;
        int previousLine = 0;
        int previousColumn = 0;
        for (var row : debugInfo
                .linesBetween(symbol.address(), symbol.address() + symbol.size())
                .entrySet()) {
            if (hasOneLine && (rows.size() > 0 || debugInfo.callAt(row.getKey()) != null)) {
                continue;
            }
            Line line = row.getValue();
            int scope = scopeOf(debugInfo.callAt(row.getKey()), line.file());
            int change = line.number() - previousLine;
            boolean namesScope = scope != previousScope || line.column() != previousColumn;
            // A scope that has no number left counts towards the line before.
            if (scope == NO_CALLER || (!namesScope && change == 0)) {
                continue;
            }
            // The first line also covers what comes before it, such as the stack check.
            long address = rows.size() == 0 ? symbol.address() : row.getKey();
            rows.varint(2 * (address - previousAddress) + (namesScope ? 1 : 0));
            if (namesScope && line.column() == 0) {
                rows.varint(2L * scope);
            } else if (namesScope) {
                rows.varint(2L * scope + 1).varint(line.column());
            }
            rows.varint(withSignLast(change));
            previousAddress = address;
            previousScope = scope;
            previousLine = line.number();
            previousColumn = line.column();
        }
        if (scopes.isEmpty() && (namesNativeCode || REFLECT_STUBS.contains(name))) {
            rows.varint(0).varint(2L * Location.GENERATED.line());
            var _ = scopeOf(null, REFLECT_STUBS.contains(name) ? Location.GENERATED.file() : NATIVE);
        }
    }

    private static long withSignLast(int change) {
        return Integer.toUnsignedLong((change << 1) ^ (change >> 31));
    }

    /** A written record with other numbers for its lines. The addresses in it stay where they are. */
    static byte[] withLines(byte[] record, int[] lines) {
        var input = new ByteReader(record, SIZE_OFFSET);
        if (input.int32() != record.length) {
            throw new IllegalArgumentException("a section has several functions");
        }
        int sourceCount = input.uint16();
        int scopeCount = input.uint16();
        int rowsEnd = record.length - input.int32();
        input.skip((long) ENTRY_SIZE * sourceCount);
        var out = new ByteWriter().bytes(Arrays.copyOf(record, input.position()));
        for (int scope = 0; scope < scopeCount; scope++) {
            out.int32(input.int32()).int32(lines[input.int32()]);
        }
        // After the first row, one that starts with zero is padding.
        for (int line = 0; input.position() < rowsEnd && (line == 0 || record[input.position()] != 0); ) {
            long step = input.varint();
            out.varint(step);
            if ((step & 1) != 0) {
                long scope = input.varint();
                out.varint(scope);
                if ((scope & 1) != 0) {
                    out.varint(input.varint());
                }
            }
            long change = input.varint();
            int previous = line;
            line += (int) ((change >>> 1) ^ -(change & 1));
            out.varint(withSignLast(lines[line] - lines[previous]));
        }
        byte[] changed = out.align(Integer.BYTES)
                .bytes(Arrays.copyOfRange(record, rowsEnd, record.length))
                .toBytes();
        ByteWriter.put(changed, SIZE_OFFSET, changed.length, Integer.BYTES);
        return changed;
    }

    boolean isEmpty() {
        return scopes.isEmpty();
    }

    /** Numbers the body of an inlined call, or else of the function itself. Line directives may spread it over files. */
    private int scopeOf(@Nullable InlinedCall call, String file) {
        int caller =
                call == null ? NO_CALLER : scopeOf(call.caller(), call.line().file());
        if (scopes.size() == NO_CALLER) {
            return NO_CALLER;
        }
        String function = call == null ? name : debugInfo.calleeOf(call);
        var source = new Source(shortNames.computeIfAbsent(function, Symbols::withoutTypeArguments), file);
        Line site = call == null ? new Line(file, 0, 0) : call.line();
        return indexIn(scopes, new Scope(indexIn(sources, source), caller, site.number(), site.column()));
    }

    private static <T> int indexIn(Map<T, Integer> indexes, T item) {
        return indexes.computeIfAbsent(item, _ -> indexes.size());
    }

    /**
     * Appends the record to a section.
     *
     * @param strings the symbol that the offsets of strings are relative to
     */
    void writeTo(
            ByteWriter out, List<Relocation> relocations, int strings, ToIntFunction<String> offsets, byte[] frameMap) {
        rows.align(Integer.BYTES);
        relocations.add(new Relocation(out.size(), symbol.index(), 0));
        out.int32(0).int32(symbol.size());
        out.int32(HEADER_SIZE + (long) ENTRY_SIZE * (sources.size() + scopes.size()) + rows.size() + frameMap.length);
        out.int16(sources.size()).int16(scopes.size()).int32(frameMap.length);
        for (Source source : sources.keySet()) {
            for (String text : List.of(source.function(), source.file())) {
                relocations.add(new Relocation(out.size(), strings, offsets.applyAsInt(text)));
                out.int32(0);
            }
        }
        for (Scope scope : scopes.keySet()) {
            out.int16(scope.source()).int16(scope.caller()).int32(scope.callLine());
        }
        out.bytes(rows.toBytes()).bytes(frameMap);
    }
}
