package ugoc.driver.load;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import ugoc.driver.cache.Digest;

/** The flag {@code -overlay}, by which editors show the build their unsaved files. ugoc's own {@link Overlay} is another thing. */
public final class Replacements {
    private Replacements() {}

    /** Reads the flag's file, for {@link LoadOptions#replacements}. */
    public static Map<Path, String> read(Path workingFolder, String file) {
        var replacements = new TreeMap<Path, String>();
        try {
            JsonElement all = JsonParser.parseString(Folders.readText(workingFolder.resolve(file)));
            Json.object(all.getAsJsonObject(), "Replace").asMap().forEach((name, value) -> {
                String content = value.isJsonNull() ? "" : value.getAsString();
                replacements.put(
                        workingFolder.resolve(name).normalize(),
                        content.isEmpty() ? "" : workingFolder.resolve(content).toString());
            });
        } catch (JsonParseException | IllegalStateException | UnsupportedOperationException _) {
            throw new Refusal(
                    "-overlay: " + file + " is not JSON of the form {\"Replace\": {\"file\": \"other file\"}}");
        }
        return replacements;
    }

    /** The names in a folder, as they seem to be. */
    static List<String> list(Path folder, Map<Path, String> replacements) {
        var names = new TreeSet<>(Folders.list(folder));
        replacements.forEach((file, content) -> {
            if (folder.equals(file.getParent())) {
                names.add(Folders.name(file));
                if (content.isEmpty()) {
                    names.remove(Folders.name(file));
                }
            }
        });
        return List.copyOf(names);
    }

    static FileHeader header(Path file, Map<Path, String> replacements) {
        String content = replacements.get(file);
        if (content == null) {
            return FileHeader.read(file);
        }
        byte[] bytes = FileHeader.read(Path.of(content)).source().read();
        return FileHeader.scan(new Source(file, Digest.of(bytes), bytes), bytes);
    }

    /** Embedded files, C and the headers of assembly are read from the disk, so a build that would miss a replacement is refused. */
    static void checkHonoured(LoadedPackage loaded, Map<Path, String> replacements) {
        Path folder = loaded.location().folder();
        boolean readsOthers = !loaded.embeds().isEmpty()
                || loaded.cFiles().isPresent()
                || loaded.assemblyFiles().exist();
        for (Path file : replacements.keySet()) {
            String name = Folders.name(file);
            boolean isEmbedded = loaded.embeds().values().stream()
                    .anyMatch(files -> files.containsKey(folder.relativize(file).toString()));
            boolean isOther = readsOthers
                    ? !name.matches(".*\\.(go|s)|go\\.(mod|sum|work|work\\.sum)")
                    : name.endsWith(".syso") && folder.equals(file.getParent());
            if (file.startsWith(folder) && (isEmbedded || isOther)) {
                throw loaded.refusal("-overlay of " + file
                        + " is not supported: only Go source, assembly and module files can be replaced");
            }
        }
    }
}
