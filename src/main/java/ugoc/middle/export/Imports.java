package ugoc.middle.export;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Lazy;
import ugoc.front.types.Universe;
import ugoc.middle.ssa.Function;
import ugoc.middle.ssa.Library;

/** One compilation's own copy of the packages that it imports, directly or not. */
public final class Imports implements Library {
    /** Where export data comes from. */
    @FunctionalInterface
    public interface Source {
        byte[] exportData(String packagePath);
    }

    private record Opened(TypeReader types, Lazy<Map<String, byte[]>> functions) {}

    private final Source source;
    private final Map<String, Opened> packages = new HashMap<>();

    public Imports(Source source) {
        this.source = source;
    }

    public GoPackage goPackage(String path) {
        return path.equals("unsafe") ? Universe.UNSAFE : open(path).types().goPackage();
    }

    @Override
    public @Nullable Function find(String packagePath, String symbol) {
        Opened opened = open(packagePath);
        byte[] record = opened.functions().get().get(symbol);
        return record == null ? null : new FunctionDecoder(record, opened.types()).read(symbol);
    }

    private Opened open(String path) {
        Opened opened = packages.get(path);
        if (opened == null) {
            var file = new Decoder(source.exportData(path), 0);
            opened = new Opened(new TypeReader(file.bytes(), this::goPackage), Lazy.from(() -> index(file)));
            packages.put(path, opened);
        }
        return opened;
    }

    private static Map<String, byte[]> index(Decoder file) {
        var records = new HashMap<String, byte[]>();
        for (int count = file.index(); count > 0; count--) {
            records.put(new String(file.bytes(), StandardCharsets.UTF_8), file.bytes());
        }
        return records;
    }
}
