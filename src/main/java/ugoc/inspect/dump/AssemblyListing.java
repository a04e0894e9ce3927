package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.pipeline.CodeForm;

/** The instructions and labels of each function in an {@link CodeForm#LISTING}, without the directives around them. */
public final class AssemblyListing {
    private static final Pattern FUNCTION = Pattern.compile("\t\\.type\t(.*),@function");
    private static final Pattern ORIGIN = Pattern.compile("(" + LlvmText.QUOTED + "):(\\d+)");
    private static final Pattern BLOCK_LABEL = Pattern.compile("\\.LBB\\d+_(?=\\d)");
    private static final Pattern DATA = Pattern.compile("\t\\.(byte|long|word)\t.*");

    private AssemblyListing() {}

    /** By symbol. */
    public static Map<String, List<Row>> functions(Recording recording) {
        var functions = new HashMap<String, List<Row>>();
        List<String> lines = recording.text(CodeForm.LISTING).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher declaration = FUNCTION.matcher(lines.get(i));
            if (declaration.matches()) {
                String name = declaration.group(1);
                String symbol = name.startsWith("\"")
                        ? name.substring(1, name.length() - 1).replaceAll("\\\\(.)", "$1")
                        : name;
                functions.put(LlvmText.symbol(symbol), body(lines.subList(i, lines.size()), name + ":"));
            }
        }
        return functions;
    }

    /** The functions of the source, with a line of it before each run of instructions that came from there. */
    public static String print(Recording recording) {
        Map<String, List<Row>> functions = functions(recording);
        Map<Origin, Sources.Line> lines = recording.sources().lines();
        var parts = new ArrayList<String>();
        for (Recording.History function : recording.functions()) {
            List<Row> rows = functions.get(function.symbol());
            if (rows == null) {
                parts.add("// " + function.symbol() + " has no code of its own: it is "
                        + (function.isGeneric() ? "generic\n" : "inlined or unused\n"));
                continue;
            }
            var text = new StringBuilder(function.symbol() + ":\n");
            Sources.Line shown = null;
            for (Row row : rows) {
                Sources.Line line = row.origins().stream()
                        .map(lines::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(shown);
                if (line != null && !line.equals(shown)) {
                    text.append("  // ")
                            .append(line)
                            .append(": ")
                            .append(line.text().strip())
                            .append('\n');
                }
                shown = line;
                text.append(row.text()).append('\n');
            }
            parts.add(text.toString());
        }
        return String.join("\n", parts);
    }

    private static List<Row> body(List<String> lines, String label) {
        var rows = new ArrayList<Row>();
        List<Origin> origins = List.of();
        for (String line : lines.subList(lines.indexOf(label) + 1, lines.size())) {
            if (line.startsWith(".Lfunc_end") || line.startsWith("\t.size\t")) {
                break;
            } else if (line.startsWith("\t.origin")) {
                origins = ORIGIN.matcher(line)
                        .results()
                        .map(found -> new Origin(LlvmText.unquote(found.group(1)), Integer.parseInt(found.group(2))))
                        .toList();
            } else if (BLOCK_LABEL.matcher(line).lookingAt()) {
                rows.add(new Row(shortenLabels(line), List.of()));
            } else if (rows.isEmpty() && DATA.matcher(line).matches()) {
                // LLVM is given the stack check as bytes.
                rows.add(new Row("    // stack check", List.of()));
            } else if (line.length() > 1 && line.charAt(0) == '\t' && Character.isLetter(line.charAt(1))) {
                String[] parts = shortenLabels(line).strip().split("\t", 2);
                String text = parts.length == 1 ? parts[0] : "%-7s %s".formatted(parts[0], parts[1].replace('\t', ' '));
                rows.add(new Row("    " + text, origins));
            }
        }
        return rows;
    }

    /** LLVM's labels count the functions before this one, so an edit elsewhere would change them. */
    private static String shortenLabels(String line) {
        return BLOCK_LABEL.matcher(line).replaceAll(".L");
    }
}
