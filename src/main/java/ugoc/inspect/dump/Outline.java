package ugoc.inspect.dump;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;

/** One entry of an early stage's dump with those below it, as a line of text and as the fields of a JSON object. */
public final class Outline {
    private final String line;
    private final JsonObject fields = new JsonObject();
    private final List<Outline> children = new ArrayList<>();

    Outline(String line) {
        this.line = line;
    }

    static Outline ofFile(SourceFile file) {
        String name = Sources.baseName(file.name());
        return new Outline("file " + name).with("kind", "file").with("name", name);
    }

    /** Leaves the field out if the value is empty. */
    Outline with(String field, String value) {
        if (!value.isEmpty()) {
            fields.addProperty(field, value);
        }
        return this;
    }

    Outline at(SourceFile file, int position) {
        return at("line", "column", file.physicalPosition(position));
    }

    Outline until(SourceFile file, int position) {
        return at("endLine", "endColumn", file.physicalPosition(position));
    }

    void add(Outline child) {
        children.add(child);
    }

    boolean isEmpty() {
        return children.isEmpty();
    }

    static String place(SourceFile file, int position) {
        Position place = file.physicalPosition(position);
        return place.line() + ":" + place.column();
    }

    public static String text(List<Outline> outlines) {
        var text = new StringBuilder();
        outlines.forEach(outline -> outline.print(text, 0));
        return text.toString();
    }

    public static String json(List<Outline> outlines) {
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(array(outlines)) + "\n";
    }

    private Outline at(String lineField, String columnField, Position place) {
        fields.addProperty(lineField, place.line());
        fields.addProperty(columnField, place.column());
        return this;
    }

    private void print(StringBuilder text, int depth) {
        text.repeat("  ", depth).append(line.stripTrailing()).append('\n');
        children.forEach(child -> child.print(text, depth + 1));
    }

    private static JsonArray array(List<Outline> outlines) {
        var array = new JsonArray();
        for (Outline outline : outlines) {
            if (!outline.isEmpty()) {
                outline.fields.add("children", array(outline.children));
            }
            array.add(outline.fields);
        }
        return array;
    }
}
