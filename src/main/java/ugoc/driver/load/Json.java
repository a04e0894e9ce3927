package ugoc.driver.load;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;

/** Reads the go command's JSON, in which a field with a zero value is absent or null. */
final class Json {
    private Json() {}

    static String text(JsonObject object, String name) {
        return object.has(name) ? object.get(name).getAsString() : "";
    }

    static JsonObject object(JsonObject object, String name) {
        return object.get(name) instanceof JsonObject inner ? inner : new JsonObject();
    }

    static List<String> texts(JsonObject object, String name) {
        return elements(object, name).stream().map(JsonElement::getAsString).toList();
    }

    static List<JsonObject> objects(JsonObject object, String name) {
        return elements(object, name).stream().map(JsonElement::getAsJsonObject).toList();
    }

    private static List<JsonElement> elements(JsonObject object, String name) {
        return object.get(name) instanceof JsonArray array ? array.asList() : List.of();
    }
}
