package ugoc.driver.cgo;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The Go types that stand for C's. All files of a package share them, although each has its own preamble. */
final class SharedTypes {
    static final String PREFIX = "_Ctype_";
    static final String VOID = PREFIX + "void";

    private final Map<String, String> complete = new TreeMap<>(Map.of(VOID, "[0]byte"));
    private final Map<String, String> incomplete = new TreeMap<>();
    private final Map<String, String> anonymous = new HashMap<>();
    private @Nullable String conflict;

    /**
     * Returns the Go name.
     *
     * @param definition what follows the name in a type declaration
     */
    String declare(String cName, String definition) {
        String earlier = complete.putIfAbsent(PREFIX + cName, definition);
        if (earlier != null && !earlier.equals(definition) && conflict == null) {
            conflict = cName;
        }
        return PREFIX + cName;
    }

    /** Declares a type whose members some other file may know. */
    String declareIncomplete(String cName, String definition) {
        incomplete.put(PREFIX + cName, definition);
        return PREFIX + cName;
    }

    /** Names a struct without a tag. Two files that include it get the same name, because it has the same description. */
    String declareAnonymous(String typedefName, String definition) {
        String tag = anonymous.computeIfAbsent(typedefName + " " + definition, _ -> "struct___" + anonymous.size());
        return declare(tag, definition);
    }

    /** Whether a Go name stands for a struct or union whose members no file knows. */
    boolean isIncomplete(String name) {
        String definition = complete.get(name);
        return definition == null
                ? incomplete.containsKey(name)
                : definition.startsWith("= ") && isIncomplete(definition.substring("= ".length()));
    }

    /** The first name to which two files have given different meanings. */
    Optional<String> conflict() {
        return Optional.ofNullable(conflict);
    }

    String goSource() {
        var all = new TreeMap<>(incomplete);
        all.putAll(complete);
        var text = new StringBuilder();
        all.forEach((name, definition) -> text.append("type " + name + " " + definition + "\n"));
        return text.toString();
    }
}
