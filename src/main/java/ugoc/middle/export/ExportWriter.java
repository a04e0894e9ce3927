package ugoc.middle.export;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import ugoc.front.types.GoPackage;
import ugoc.middle.ssa.Function;

/** Writes a package's export data: its declarations, then a record for each function. */
public final class ExportWriter {
    private final TypeWriter types;
    private final Map<String, byte[]> functions = new TreeMap<>();

    public ExportWriter(GoPackage goPackage) {
        this.types = new TypeWriter(goPackage);
    }

    /** Adds the function's traits and leaks, and its SSA if importers are to instantiate or inline it. */
    public void add(Function function, boolean withBody) {
        functions.put(function.symbol(), new FunctionEncoder(types).write(function, withBody));
    }

    public byte[] toByteArray() {
        var file = new Encoder().bytes(types.toByteArray());
        file.list(
                functions.entrySet(),
                entry -> file.bytes(entry.getKey().getBytes(StandardCharsets.UTF_8))
                        .bytes(entry.getValue()));
        return file.toByteArray();
    }
}
