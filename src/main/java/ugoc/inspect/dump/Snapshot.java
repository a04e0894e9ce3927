package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import ugoc.middle.ssa.Block;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Value;

/** A function's SSA as one pass left it. */
public record Snapshot(String pass, List<Row> rows) {
    /** @param text the function as printed: a line for its header, for each block and for each instruction */
    static Snapshot of(String pass, Function function, String text) {
        Iterator<String> lines = text.lines().iterator();
        var rows = new ArrayList<>(List.of(new Row(lines.next(), Origin.chain(function.location()), "header")));
        for (Block block : function.blocks()) {
            rows.add(new Row(lines.next(), List.of(), block.toString()));
            for (Value value : block.values()) {
                rows.add(new Row(lines.next(), Origin.chain(value.location()), "%" + value.id()));
            }
        }
        return new Snapshot(pass, rows);
    }

    String text() {
        return rows.stream().map(row -> row.text() + "\n").collect(Collectors.joining());
    }
}
