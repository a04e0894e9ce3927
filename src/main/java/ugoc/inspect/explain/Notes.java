package ugoc.inspect.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.inspect.dump.IrListing;
import ugoc.inspect.dump.Origin;
import ugoc.inspect.dump.Recording;
import ugoc.inspect.dump.Remark;
import ugoc.inspect.dump.Row;
import ugoc.middle.contract.RuntimeFunction;

/** What the page says beside the source: the optimizer's remarks, and what can be read from LLVM's result. */
final class Notes {
    private static final Pattern VECTOR = Pattern.compile("<(\\d+) x (\\w+)>");
    private static final Pattern CHECKED_OPERATION = Pattern.compile(" = (index|index_address|slice) (?!.*!in_bounds)");

    enum Tone {
        GAIN,
        COST,
        PLAIN
    }

    /** @param detail is shown, with the path, when the line is selected */
    record Note(Origin at, Tone tone, String text, String detail, List<Remark.Step> path) {
        Note(Origin at, Tone tone, String text, String detail) {
            this(at, tone, text, detail, List.of());
        }
    }

    private final Recording recording;
    private final IrListing optimized;
    private final Set<Note> notes = new LinkedHashSet<>();
    private final Set<Origin> checked = new HashSet<>();

    private Notes(Recording recording, IrListing optimized) {
        this.recording = recording;
        this.optimized = optimized;
    }

    static List<Note> of(Recording recording, IrListing optimized) {
        var found = new Notes(recording, optimized);
        recording.remarks().all().forEach(remark -> found.notes.add(found.note(remark)));
        for (Recording.History function : recording.functions()) {
            List<Row> rows = optimized.functions().getOrDefault(function.symbol(), List.of());
            found.addBoundsChecks(rows);
            found.addVectorLoops(rows);
        }
        recording.functions().forEach(found::addRemovedChecks);
        return new ArrayList<>(found.notes);
    }

    private Note note(Remark remark) {
        Origin at = Origin.of(remark.at());
        String reason = remark.reason();
        return switch (remark.kind()) {
            case CAN_INLINE ->
                new Note(at, Tone.PLAIN, remark.text().replaceFirst(".* with cost", "can inline, cost"), "");
            case CANNOT_INLINE -> new Note(at, Tone.PLAIN, "cannot inline", reason);
            case INLINED -> new Note(at, Tone.GAIN, "inlined " + callee(remark), "");
            case NOT_INLINED ->
                optimized.inlinedCalls().contains(new IrListing.InlinedCall(at, remark.subject()))
                        ? new Note(at, Tone.GAIN, "LLVM inlined " + callee(remark), "ugoc left the call: " + reason)
                        : new Note(at, Tone.PLAIN, "not inlined: " + callee(remark), reason);
            case PARAMETER -> new Note(at, Tone.PLAIN, remark.text(), "");
            case IN_FRAME -> new Note(at, Tone.GAIN, remark.text(), "");
            case ON_HEAP -> new Note(at, Tone.COST, remark.text(), reason, remark.path());
            case ESCAPES_FREELY ->
                new Note(at, Tone.PLAIN, remark.subject() + " escapes without allocating", reason, remark.path());
        };
    }

    private String callee(Remark remark) {
        return recording.names().shorten(remark.subject());
    }

    private void addBoundsChecks(List<Row> rows) {
        for (Row row : rows) {
            if (row.text().contains(RuntimeFunction.PANIC_BOUNDS.symbol())) {
                ownOrigin(row).ifPresent(at -> {
                    checked.add(at);
                    String where = at.equals(row.origins().getFirst()) ? "" : " in inlined code";
                    notes.add(new Note(
                            at,
                            Tone.COST,
                            "bounds check" + where,
                            "neither ugoc nor LLVM could prove the index in range"));
                });
            }
        }
    }

    private void addRemovedChecks(Recording.History function) {
        for (Row row : function.isGeneric()
                ? List.<Row>of()
                : function.snapshots().getFirst().rows()) {
            if (CHECKED_OPERATION.matcher(row.text()).find()) {
                ownOrigin(row)
                        .filter(at -> !checked.contains(at))
                        .ifPresent(at -> notes.add(new Note(at, Tone.GAIN, "no bounds check", "")));
            }
        }
    }

    /** LLVM's vectorizer names the block of each loop that it makes. The jump back has the line of the loop. */
    private void addVectorLoops(List<Row> rows) {
        boolean isVectorBody = false;
        String lanes = "";
        for (Row row : rows) {
            Matcher vector = VECTOR.matcher(row.text());
            if (!row.text().startsWith(" ")) {
                isVectorBody = row.text().startsWith("vector.body");
                lanes = "";
            } else if (isVectorBody && lanes.isEmpty() && vector.find()) {
                lanes = vector.group(1) + " × " + vector.group(2);
            } else if (!lanes.isEmpty() && row.text().startsWith("  br ")) {
                String text = "vectorized, " + lanes;
                ownOrigin(row).ifPresent(at -> notes.add(new Note(at, Tone.GAIN, text, "")));
            }
        }
    }

    private Optional<Origin> ownOrigin(Row row) {
        return row.origins().stream()
                .filter(recording.sources().lines()::containsKey)
                .findFirst();
    }
}
