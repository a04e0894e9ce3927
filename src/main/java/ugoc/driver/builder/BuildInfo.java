package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ugoc.driver.load.GoModule;
import ugoc.driver.load.LoadedPackage;
import ugoc.front.types.Constant.StringValue;

/** The text from which {@code debug.ReadBuildInfo} learns how a program was built. */
final class BuildInfo {
    /** The library skips 16 bytes at each end. These are gc's, by which tools find the text in an executable. */
    private static final byte[] OPENING = HexFormat.of().parseHex("3077af0c9274080241e1c107e6d618e6");

    private static final byte[] CLOSING = HexFormat.of().parseHex("f932433186182072008242104116d8f2");

    static final String DEVELOPMENT = "(devel)";

    private BuildInfo() {}

    static byte[] of(LoadedPackage main, List<String> settings, String goDebug, @Nullable Revision revision) {
        var text = new StringBuilder("path\t" + main.importPath() + "\n");
        GoModule own = main.location().module();
        if (own != null) {
            text.append(describe("mod", own, revision == null ? DEVELOPMENT : revision.version()));
        }
        var dependencies = new TreeMap<String, GoModule>();
        for (LoadedPackage loaded : LoadedPackage.closure(List.of(main))) {
            GoModule module = loaded.location().module();
            if (module != null && !module.equals(own)) {
                dependencies.put(module.path(), module);
            }
        }
        dependencies.values().forEach(module -> text.append(describe("dep", module, DEVELOPMENT)));
        var all = new ArrayList<>(settings);
        if (!goDebug.isEmpty()) {
            all.add((int) settings.stream().filter(flag -> flag.startsWith("-")).count(), "DefaultGODEBUG=" + goDebug);
        }
        if (revision != null) {
            all.addAll(revision.settings());
        }
        for (String setting : all) {
            String[] parts = setting.split("=", 2);
            text.append("build\t")
                    .append(parts[0])
                    .append('=')
                    .append(quoteIfNeeded(parts[1]))
                    .append('\n');
        }
        byte[] body = text.toString().getBytes(UTF_8);
        return ByteBuffer.allocate(OPENING.length + body.length + CLOSING.length)
                .put(OPENING)
                .put(body)
                .put(CLOSING)
                .array();
    }

    private static String describe(String kind, GoModule module, String mainVersion) {
        String line = kind + "\t" + module.path() + "\t" + (module.isMain() ? mainVersion : module.version());
        List<String> replacement = module.replacement();
        if (!replacement.isEmpty()) {
            line += "\n=>\t" + replacement.getFirst() + "\t"
                    + (replacement.size() > 1 ? replacement.get(1) : DEVELOPMENT);
        }
        return line + "\t" + module.sum() + "\n";
    }

    private static String quoteIfNeeded(String value) {
        return value.matches("[^\\s\"`]*") ? value : StringValue.quote(value);
    }
}
