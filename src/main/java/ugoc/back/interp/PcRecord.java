package ugoc.back.interp;

import static ugoc.middle.contract.PcRecordLayout.ENTRY_SIZE;
import static ugoc.middle.contract.PcRecordLayout.HEADER_SIZE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.function.ToIntFunction;
import ugoc.middle.abi.Symbols;
import ugoc.middle.contract.PcRecordLayout;
import ugoc.middle.export.Encoder;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Location;
import ugoc.middle.ssa.Op;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Value;

/**
 * One function's part of the PC table, from which the runtime makes traces; its {@code trace_pctable.go} has the layout.
 * Here each instruction counts as {@link #INSTRUCTION_SIZE} bytes of code.
 */
final class PcRecord {
    /** Programs step back a few bytes from a return address, and must still be within the call. */
    static final int INSTRUCTION_SIZE = 4;

    private static final int NO_CALLER = 0xFFFF;

    private record Source(String function, String file) {}

    private record Scope(int source, int caller, int callLine, int callColumn) {}

    private final Function function;

    // Each maps to its index.
    private final Map<Source, Integer> sources = new LinkedHashMap<>();
    private final Map<Scope, Integer> scopes = new LinkedHashMap<>();

    private PcRecord(Function function) {
        this.function = function;
    }

    /** A record that has numbers in place of the addresses of its strings, until {@link #link}. */
    static byte[] write(Function function, ToIntFunction<String> strings) {
        var record = new PcRecord(function);
        byte[] rows = record.rows();
        int size = HEADER_SIZE + ENTRY_SIZE * (record.sources.size() + record.scopes.size()) + ((rows.length + 3) & -4);
        var out = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(0).putInt(codeSize(function)).putInt(size);
        out.putShort((short) record.sources.size()).putShort((short) record.scopes.size());
        out.putInt(0); // the size of a frame map
        for (Source source : record.sources.keySet()) {
            out.putInt(strings.applyAsInt(Symbols.withoutTypeArguments(source.function())));
            out.putInt(strings.applyAsInt(source.file()));
        }
        for (Scope scope : record.scopes.keySet()) {
            out.putShort((short) scope.source())
                    .putShort((short) scope.caller())
                    .putInt(scope.callLine());
        }
        return out.put(rows).array();
    }

    static int codeSize(Function function) {
        return INSTRUCTION_SIZE * function.values().size();
    }

    /** Gives the record the addresses of its code and strings, as yet in full. */
    static byte[] link(byte[] record, long entry, IntToLongFunction addressOfString) {
        var linked = ByteBuffer.wrap(record.clone()).order(ByteOrder.LITTLE_ENDIAN);
        for (int at : PcRecordLayout.references(linked)) {
            linked.putInt(at, (int) (at == 0 ? entry : addressOfString.applyAsLong(linked.getInt(at))));
        }
        return linked.array();
    }

    /** Makes those addresses relative, now that the record's own is known. */
    static byte[] placedAt(byte[] linked, long address) {
        var placed = ByteBuffer.wrap(linked).order(ByteOrder.LITTLE_ENDIAN);
        for (int at : PcRecordLayout.references(placed)) {
            placed.putInt(at, (int) (placed.getInt(at) - (address + at)));
        }
        return linked;
    }

    private byte[] rows() {
        var rows = new Encoder();
        // The entry itself stands for the line of the declaration.
        Location previous = shown(function.location());
        int previousScope = scopeOf(previous);
        rows.number(0).signed(previous.line());
        int previousColumn = 0;
        int distance = 0;
        for (Value value : function.values().subList(1, function.values().size())) {
            distance += INSTRUCTION_SIZE;
            Location location = shown(value.location());
            int scope = location.equals(previous) ? previousScope : scopeOf(location);
            int column = value.op() == Op.MACHINE_CALL ? location.column() : 0;
            boolean namesScope = scope != previousScope || column != previousColumn;
            // A scope that has no number left counts towards the line before.
            if (scope != NO_CALLER && (namesScope || location.line() != previous.line())) {
                rows.number(2L * distance + (namesScope ? 1 : 0));
                if (namesScope && column == 0) {
                    rows.number(2L * scope);
                } else if (namesScope) {
                    rows.number(2L * scope + 1).number(column);
                }
                rows.signed(location.line() - (long) previous.line());
                previous = location;
                previousScope = scope;
                previousColumn = column;
                distance = 0;
            }
        }
        return rows.toByteArray();
    }

    /** The wrapper of a {@code go} or {@code defer} statement is no frame of the user's. */
    private Location shown(Location location) {
        return function.is(Trait.WRAPPER) && location.inlined() == null ? Location.GENERATED : location;
    }

    private int scopeOf(Location location) {
        Location.Inlined call = location.inlined();
        int caller = call == null ? NO_CALLER : scopeOf(shown(call.callSite()));
        if (scopes.size() == NO_CALLER) {
            return NO_CALLER;
        }
        var source = new Source(call == null ? function.symbol() : call.callee(), location.file());
        Location site = call == null ? new Location(location.file(), 0, 0) : shown(call.callSite());
        return indexIn(scopes, new Scope(indexIn(sources, source), caller, site.line(), site.column()));
    }

    private static <T> int indexIn(Map<T, Integer> indexes, T item) {
        return indexes.computeIfAbsent(item, _ -> indexes.size());
    }
}
