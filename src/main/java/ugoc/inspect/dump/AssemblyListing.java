package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.back.elf.SymbolTable;
import ugoc.back.llvm.AssemblyCheck;
import ugoc.back.llvm.CodeOptions;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.pipeline.CodeForm;
import ugoc.platform.target.Target;

/** The instructions and labels of each function in an {@link CodeForm#LISTING}, without the directives around them. */
public final class AssemblyListing {
    private static final Pattern FUNCTION = Pattern.compile("\t\\.type\t(.*),@function");
    private static final Pattern ORIGIN = Pattern.compile("(" + LlvmText.QUOTED + "):(\\d+)");
    private static final Pattern BLOCK_LABEL = Pattern.compile("\\.LBB\\d+_(?=\\d)");
    private static final Pattern DATA = Pattern.compile("\t\\.(byte|long|word)\t.*");

    private static final Pattern NOT_CODE = Pattern.compile("\t\\.(origin|file|loc|cfi_\\w+)\\b");
    private static final Pattern LOCAL_LABEL = Pattern.compile("(?<![\\w.])\\.L");

    /** @param lines from the function's declaration to its end */
    private record Body(List<String> lines, List<Row> rows, Set<Integer> linesOfRows) {}

    private AssemblyListing() {}

    /** By symbol. */
    public static Map<String, List<Row>> functions(Recording recording) {
        var functions = new HashMap<String, List<Row>>();
        bodies(recording).forEach((symbol, body) -> functions.put(symbol, body.rows()));
        return functions;
    }

    /**
     * For each row of some functions, how many bytes lie before it in its function, and then the function's size. Only
     * the assembler knows how long an instruction is, so it is given the text with a label before each row.
     */
    public static Map<String, List<Long>> offsets(Recording recording, Set<String> symbols, Target target) {
        Map<String, Body> bodies = bodies(recording);
        bodies.keySet().retainAll(symbols);
        var text = new ArrayList<String>();
        var labels = new HashMap<String, List<String>>();
        bodies.forEach((symbol, body) -> {
            text.add(".section .text.%d,\"ax\",@progbits".formatted(text.size()));
            // Each shard counts its labels from zero.
            String local = "local" + text.size() + ".";
            List<String> own = labels.computeIfAbsent(symbol, _ -> new ArrayList<>());
            for (int i = 0; i <= body.lines().size(); i++) {
                if (i == body.lines().size() || body.linesOfRows().contains(i)) {
                    own.add("row." + text.size());
                    text.add(own.getLast() + ":");
                }
                if (i < body.lines().size()
                        && !NOT_CODE.matcher(body.lines().get(i)).lookingAt()) {
                    // The data that local labels name is left out, which the assembler allows only for other names.
                    text.add(LOCAL_LABEL.matcher(body.lines().get(i)).replaceAll(local));
                }
            }
        });
        Map<String, Long> places = SymbolTable.offsets(AssemblyCheck.objectOf(
                List.of(String.join("\n", text)), new CodeOptions(target, OptimizationLevel.O2, false, false)));
        var offsets = new HashMap<String, List<Long>>();
        labels.forEach((symbol, own) -> offsets.put(
                symbol,
                own.stream()
                        .map(label -> places.getOrDefault(label, 0L) - places.getOrDefault(own.getFirst(), 0L))
                        .toList()));
        return offsets;
    }

    private static Map<String, Body> bodies(Recording recording) {
        var bodies = new HashMap<String, Body>();
        List<String> lines = recording.text(CodeForm.LISTING).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher declaration = FUNCTION.matcher(lines.get(i));
            if (declaration.matches()) {
                String name = declaration.group(1);
                String symbol = name.startsWith("\"")
                        ? name.substring(1, name.length() - 1).replaceAll("\\\\(.)", "$1")
                        : name;
                bodies.put(LlvmText.symbol(symbol), body(lines.subList(i, lines.size()), name + ":"));
            }
        }
        return bodies;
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
                        + (function.isGeneric() ? "generic\n" : "inlined, unused or shared\n"));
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

    private static Body body(List<String> lines, String label) {
        var rows = new ArrayList<Row>();
        List<Origin> origins = List.of();
        var linesOfRows = new HashSet<Integer>();
        int index = lines.indexOf(label) + 1;
        for (; index < lines.size(); index++) {
            String line = lines.get(index);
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
            if (rows.size() > linesOfRows.size()) {
                linesOfRows.add(index);
            }
        }
        return new Body(lines.subList(0, index), rows, linesOfRows);
    }

    /** LLVM's labels count the functions before this one, so an edit elsewhere would change them. */
    private static String shortenLabels(String line) {
        return BLOCK_LABEL.matcher(line).replaceAll(".L");
    }
}
