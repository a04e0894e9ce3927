package ugoc.inspect.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import ugoc.driver.load.Refusal;

/** Serves {@code ugoc dump ssa}. */
public final class SsaDump {
    private static final String ALL = "all";

    /** @param title names the pass, if the user did not */
    private record Chosen(String symbol, String title, Snapshot snapshot) {}

    private SsaDump() {}

    /** @param after a pass, {@code PASS:N} for its Nth run, {@code all}, or empty for the last before expansion */
    public static String text(Recording recording, String after) {
        return choose(recording, after).stream()
                .map(chosen -> (chosen.title().isEmpty() ? "" : "// " + chosen.title() + "\n")
                        + chosen.snapshot().text())
                .collect(Collectors.joining("\n"));
    }

    /** One graph in Graphviz's language, with a box around each function. */
    public static String dot(Recording recording, String after) {
        var text = new StringBuilder("digraph ssa {\n  node [shape=box, fontname=monospace];\n");
        int number = 0;
        for (Chosen chosen : choose(recording, after)) {
            String prefix = "f" + number++ + "_";
            text.append("  subgraph cluster_" + prefix + " {\n");
            text.append("    label=\"" + escape((chosen.symbol() + " " + chosen.title()).strip()) + "\";\n");
            List<Row> rows = chosen.snapshot().rows();
            for (int start = 1, end = 2; start < rows.size(); end++) {
                if (end == rows.size() || !rows.get(end).text().startsWith(" ")) {
                    block(rows.subList(start, end), prefix, text);
                    start = end;
                }
            }
            text.append("  }\n");
        }
        return text.append("}\n").toString();
    }

    private static void block(List<Row> rows, String prefix, StringBuilder text) {
        String name = prefix + rows.getFirst().text().split(":", 2)[0];
        text.append("    " + name + " [label=\"");
        rows.forEach(row -> text.append(escape(row.text())).append("\\l"));
        text.append("\"];\n");
        String terminator = rows.getLast().text();
        int arrow = terminator.lastIndexOf(" -> ");
        String[] targets =
                arrow < 0 ? new String[0] : terminator.substring(arrow + 4).split(", ", -1);
        for (int i = 0; i < targets.length; i++) {
            String label = terminator.startsWith("    branch ") ? " [label=" + (i == 0) + "]" : "";
            text.append("    " + name + " -> " + prefix + targets[i] + label + ";\n");
        }
    }

    private static String escape(String text) {
        return text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    }

    private static List<Chosen> choose(Recording recording, String after) {
        var chosen = new ArrayList<Chosen>();
        List<Recording.History> functions = recording.functions();
        for (Recording.History function : functions) {
            List<Snapshot> snapshots = function.snapshots();
            if (after.equals(ALL)) {
                for (int i = 0; i < snapshots.size(); i++) {
                    if (i == 0
                            || !snapshots
                                    .get(i)
                                    .text()
                                    .equals(snapshots.get(i - 1).text())) {
                        chosen.add(new Chosen(function.symbol(), "after " + runName(snapshots, i), snapshots.get(i)));
                    }
                }
            } else {
                find(snapshots, after).ifPresent(snapshot -> chosen.add(new Chosen(function.symbol(), "", snapshot)));
            }
        }
        if (chosen.isEmpty() && !functions.isEmpty()) {
            String passes = functions.stream()
                    .flatMap(function -> function.snapshots().stream())
                    .map(Snapshot::pass)
                    .distinct()
                    .collect(Collectors.joining(", "));
            throw new Refusal("no pass " + after + " ran; these did: " + passes);
        }
        return chosen;
    }

    private static Optional<Snapshot> find(List<Snapshot> snapshots, String after) {
        if (after.isEmpty()) {
            return snapshots.reversed().stream()
                    .filter(snapshot -> !snapshot.pass().equals(Recording.EXPANSION))
                    .findFirst();
        }
        for (int i = 0; i < snapshots.size(); i++) {
            if (runName(snapshots, i).equals(after.replaceFirst(":1$", ""))) {
                return Optional.of(snapshots.get(i));
            }
        }
        return Optional.empty();
    }

    /** {@code folding} for the first run of that pass, {@code folding:2} for the second. */
    public static String runName(List<Snapshot> snapshots, int index) {
        String pass = snapshots.get(index).pass();
        long earlier = snapshots.subList(0, index).stream()
                .filter(snapshot -> snapshot.pass().equals(pass))
                .count();
        return earlier == 0 ? pass : pass + ":" + (earlier + 1);
    }
}
