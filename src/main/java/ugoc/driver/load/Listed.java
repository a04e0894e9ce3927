package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.middle.export.Decoder;
import ugoc.middle.export.Encoder;

/**
 * What {@code go list} says of one package.
 *
 * @param path for a package as the tests of {@code p} see it, the import path and then {@code " [p.test]"}
 * @param patterns the words of the command line that name it
 * @param goFiles the names of those that the build constraints admit, tests among them
 * @param goDebug the default value of {@code GODEBUG}, for a main package
 * @param error why the go command would not build it, or empty
 * @param errorPlace {@code file:line:column}, or empty
 */
record Listed(
        String path,
        Path folder,
        boolean isLibrary,
        @Nullable GoModule module,
        List<String> patterns,
        List<String> goFiles,
        String goDebug,
        String error,
        String errorPlace) {
    static final String FIELDS = "ImportPath,Dir,Standard,Module,Match,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,"
            + "SwigFiles,SwigCXXFiles,BinaryOnly,DefaultGODEBUG,Error";

    private static final Pattern PLACE = Pattern.compile("(.+):([1-9]\\d{0,8}):([1-9]\\d{0,8})");

    static Listed of(JsonObject json) {
        boolean isLibrary = json.has("Standard");
        return new Listed(
                Json.text(json, "ImportPath"),
                Path.of(Json.text(json, "Dir")),
                isLibrary,
                json.has("Module") && !isLibrary ? module(Json.object(json, "Module")) : null,
                Json.texts(json, "Match"),
                all(json, "GoFiles", "CgoFiles", "TestGoFiles", "XTestGoFiles"),
                Json.text(json, "DefaultGODEBUG"),
                // The library's files are ugoc's own choice.
                isLibrary ? "" : error(json),
                Json.text(Json.object(json, "Error"), "Pos"));
    }

    private static List<String> all(JsonObject json, String... fields) {
        return Stream.of(fields)
                .flatMap(name -> Json.texts(json, name).stream())
                .toList();
    }

    private static String error(JsonObject json) {
        List<String> swig = all(json, "SwigFiles", "SwigCXXFiles");
        if (!swig.isEmpty()) {
            return "SWIG is not supported: " + String.join(" ", swig);
        }
        if (json.has("BinaryOnly")) {
            return "binary-only packages are no longer supported";
        }
        return Json.text(Json.object(json, "Error"), "Err")
                .replace("\n\t", "\n")
                .replace("\u00a0", "a non-breaking space");
    }

    private static GoModule module(JsonObject json) {
        JsonObject other = Json.object(json, "Replace");
        return new GoModule(
                Json.text(json, "Path"),
                Json.text(json, "Version"),
                Json.text(json, "GoVersion"),
                Stream.of(Json.text(other, "Path"), Json.text(other, "Version"))
                        .filter(word -> !word.isEmpty())
                        .toList(),
                Json.text(other.isEmpty() ? json : other, "Sum"));
    }

    /** The path without the mark of a variant for tests. */
    String importPath() {
        return isVariant() ? path.substring(0, path.lastIndexOf(" [")) : path;
    }

    boolean isVariant() {
        return path.endsWith(".test]") && path.contains(" [");
    }

    /** Whether there is such a package. An error may still be about its files. */
    boolean isFound() {
        return isLibrary || module != null || path.startsWith(PackageLocation.NAMED_FILES);
    }

    /** The error at its place, if it has one. Places are relative to the folder in which the go command ran. */
    Optional<Refusal> placedError(Path workingFolder) {
        Matcher place = PLACE.matcher(errorPlace.replace(".ugo.go:", ".ugo:"));
        if (!place.matches() || !Files.isRegularFile(workingFolder.resolve(place.group(1)))) {
            return Optional.empty();
        }
        Source source = Source.of(workingFolder.resolve(place.group(1)).normalize());
        SourceFile text = source.addTo(new FileSet());
        int line = Math.min(Integer.parseInt(place.group(2)), text.line(text.end()));
        int position = Math.min(text.lineStart(line) + Integer.parseInt(place.group(3)) - 1, text.end());
        return Optional.of(Refusal.at(source, position - text.base(), error));
    }

    void writeTo(Encoder out) {
        writeTexts(out, List.of(path, folder.toString(), goDebug, error, errorPlace));
        out.flag(isLibrary).flag(module != null);
        if (module != null) {
            writeTexts(out, List.of(module.path(), module.version(), module.goVersion(), module.sum()));
            writeTexts(out, module.replacement());
        }
        writeTexts(out, patterns);
        writeTexts(out, goFiles);
    }

    static Listed readFrom(Decoder in) {
        List<String> own = readTexts(in);
        boolean isLibrary = in.flag();
        GoModule module = null;
        if (in.flag()) {
            List<String> texts = readTexts(in);
            module = new GoModule(texts.get(0), texts.get(1), texts.get(2), readTexts(in), texts.get(3));
        }
        return new Listed(
                own.get(0),
                Path.of(own.get(1)),
                isLibrary,
                module,
                readTexts(in),
                readTexts(in),
                own.get(2),
                own.get(3),
                own.get(4));
    }

    static void writeTexts(Encoder out, List<String> texts) {
        out.list(texts, text -> out.bytes(text.getBytes(UTF_8)));
    }

    static List<String> readTexts(Decoder in) {
        return in.list(() -> new String(in.bytes(), UTF_8));
    }
}
