package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A module of LLVM IR cut into its functions, with each instruction's {@code !dbg} traced to lines of source. */
public final class IrListing {
    private static final Pattern DEFINITION = Pattern.compile("define [^@]*@(" + LlvmText.QUOTED + "|[^(]*)\\(");
    private static final Pattern LOCATION = Pattern.compile(",? !dbg (!\\d+)");
    private static final Pattern FIELD = Pattern.compile("(\\w+): (" + LlvmText.QUOTED + "|[^,)]*)");

    /** A call of which the module has the callee's code in place. */
    public record InlinedCall(Origin site, String callee) {}

    /** The fields of each node of debug information, by its name. */
    private final Map<String, Map<String, String>> nodes = new HashMap<>();

    private final Map<String, List<Row>> functions = new HashMap<>();
    private final Set<InlinedCall> inlinedCalls = new HashSet<>();

    public IrListing(String module) {
        module.lines().filter(line -> line.startsWith("!")).forEach(this::addNode);
        List<Row> rows = null;
        for (String line : module.lines().toList()) {
            Matcher definition = DEFINITION.matcher(line);
            if (definition.lookingAt()) {
                rows = new ArrayList<>();
                functions.put(LlvmText.symbol(LlvmText.unquote(definition.group(1))), rows);
            }
            if (rows != null && !line.isEmpty()) {
                Matcher location = LOCATION.matcher(line);
                List<Origin> origins = location.find() ? trace(location.group(1)) : List.of();
                rows.add(new Row(location.replaceFirst("").replaceFirst(" +; preds", "  ; preds"), origins));
                rows = line.equals("}") ? null : rows;
            }
        }
    }

    /** By symbol. */
    public Map<String, List<Row>> functions() {
        return functions;
    }

    public Set<InlinedCall> inlinedCalls() {
        return inlinedCalls;
    }

    private void addNode(String line) {
        var fields = new HashMap<String, String>();
        FIELD.matcher(line).results().forEach(field -> fields.put(field.group(1), field.group(2)));
        nodes.put(line.substring(0, line.indexOf(' ')), fields);
    }

    private List<Origin> trace(String location) {
        var origins = new ArrayList<Origin>();
        String callee = "";
        for (String link = location; !field(link, "line").isEmpty(); link = field(link, "inlinedAt")) {
            String file = LlvmText.unquote(field(enclosing(link, "file"), "filename"));
            origins.add(new Origin(file, Integer.parseInt(field(link, "line"))));
            if (!callee.isEmpty()) {
                inlinedCalls.add(new InlinedCall(origins.getLast(), callee));
            }
            callee = LlvmText.unquote(enclosing(link, "name"));
        }
        return origins;
    }

    /** The field of the node, or of the nearest scope around it that has one. */
    private String enclosing(String node, String name) {
        return node.isEmpty() || !field(node, name).isEmpty()
                ? field(node, name)
                : enclosing(field(node, "scope"), name);
    }

    private String field(String node, String name) {
        return nodes.getOrDefault(node, Map.of()).getOrDefault(name, "");
    }
}
