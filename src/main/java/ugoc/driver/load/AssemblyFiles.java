package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The assembly that a package brings with it.
 *
 * @param go the files in Go's own assembly language
 * @param headers what those may include, directly or not, by the name in the {@code #include}
 * @param gnu the files for clang, and the {@code .syso} objects for the linker
 * @param exist whether the folder has any assembly file, even an unused one, and so may declare functions without a body
 */
public record AssemblyFiles(List<Source> go, SortedMap<String, Source> headers, List<Source> gnu, boolean exist) {
    static final AssemblyFiles NONE = new AssemblyFiles(List.of(), new TreeMap<>(), List.of(), false);

    private static final String SPACE = "(?:[ \\t\\r\\f]|/\\*(?s:.*?)\\*/)*+";
    private static final Pattern INCLUDE = Pattern.compile("#" + SPACE + "include" + SPACE + "\"([^\"\\n\\x00]+)\"");

    /**
     * As with the go command, a package that uses cgo has only GNU assembly. Elsewhere that command ignores {@code .S}
     * and {@code .sx} files. ugoc takes the first kind, but only in the user's own modules.
     */
    static AssemblyFiles of(
            PackageLocation location,
            List<FileHeader> admitted,
            List<Source> objects,
            boolean usesCgo,
            boolean exist,
            GoTree tree) {
        var go = new ArrayList<Source>();
        var gnu = new ArrayList<Source>();
        for (FileHeader file : admitted) {
            if (file.name().endsWith(".s") && !usesCgo) {
                go.add(file.source());
            } else if (usesCgo
                    || (file.name().endsWith(".S")
                            && location.module() != null
                            && location.module().isMain())) {
                gnu.add(file.source());
            }
        }
        gnu.addAll(objects);
        List<Path> folders = List.of(location.folder(), tree.root().resolve("pkg/include"));
        return new AssemblyFiles(go, findHeaders(go, folders), gnu, exist || !objects.isEmpty());
    }

    /** Conditions are not looked at, so a file that is missing may well not be needed. */
    private static SortedMap<String, Source> findHeaders(List<Source> files, List<Path> folders) {
        var headers = new TreeMap<String, Source>();
        for (var pending = new ArrayDeque<>(files); !pending.isEmpty(); ) {
            for (String name : includedNames(new String(pending.remove().read(), UTF_8))) {
                for (Path folder : folders) {
                    if (!headers.containsKey(name) && Files.isRegularFile(folder.resolve(name))) {
                        Source header = Source.of(folder.resolve(name));
                        headers.put(name, header);
                        pending.add(header);
                    }
                }
            }
        }
        return headers;
    }

    /** Every build reads every file, and generated ones are long. {@code indexOf} is many times faster than a pattern. */
    private static List<String> includedNames(String text) {
        var names = new ArrayList<String>();
        Matcher include = INCLUDE.matcher(text);
        for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
            if (include.region(at, text.length()).lookingAt()) {
                names.add(include.group(1));
            }
        }
        return names;
    }
}
