package ugoc.inspect.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.inspect.dump.AssemblyListing;
import ugoc.inspect.dump.IrListing;
import ugoc.inspect.dump.Origin;
import ugoc.inspect.dump.Recording;
import ugoc.inspect.dump.Row;
import ugoc.inspect.dump.Snapshot;
import ugoc.inspect.dump.Sources;
import ugoc.inspect.dump.SsaDump;
import ugoc.middle.profile.Profile;
import ugoc.pipeline.CodeForm;
import ugoc.platform.target.Target;

/**
 * What the page's script reads, as records that become JSON. The lines of all files are numbered from 0 in one run. A
 * listing is a list of indices into one table of rows, since most rows outlast many passes.
 */
final class PageData {
    record Root(
            String title,
            String settings,
            List<File> files,
            List<Note> notes,
            List<Function> functions,
            List<Entry> rows,
            Heat.@Nullable Summary profile) {}

    record File(String name, int firstLine, String text) {}

    record Note(int line, String tone, String text, String detail, List<Step> path) {}

    record Step(int line, String code, String action) {}

    /** @param sampled for each row of the assembly; none if the samples do not fit it, and null if there are none */
    record Function(
            String name,
            int line,
            boolean isGeneric,
            List<Pass> passes,
            List<Integer> ir,
            List<Integer> optimized,
            List<Integer> assembly,
            @Nullable List<SampledCode.Instruction> sampled) {}

    /** @param rows none if the pass changed nothing */
    record Pass(String name, List<Integer> rows) {}

    /**
     * @param lines the row's own line first, then those of the inlined calls that it came through
     * @param from the place in another package that the row was inlined from, if any
     */
    record Entry(String text, List<Integer> lines, String key, String from) {}

    private static final int NO_LINE = -1;

    private final Recording recording;
    private final Map<Origin, Sources.Line> lines;
    private final Map<SourceFile, Integer> firstLines = new HashMap<>();
    private final Map<Entry, Integer> rows = new LinkedHashMap<>();

    private PageData(Recording recording) {
        this.recording = recording;
        this.lines = recording.sources().lines();
    }

    static Root of(Recording recording, String title, String settings, Optional<Profile> profile, Target target) {
        var data = new PageData(recording);
        var optimized = new IrListing(recording.text(CodeForm.OPTIMIZED_IR));
        List<File> files = data.files();
        List<Note> notes =
                Notes.of(recording, optimized).stream().map(data::note).toList();
        Heat.Summary heat = profile.map(new Heat(recording, data::number)::of).orElse(null);
        // Only in a CPU profile does an address stand for one instruction.
        List<Function> functions = data.functions(
                optimized,
                profile.filter(read -> read.kind().equals("cpu"))
                        .map(read -> SampledCode.of(read, recording, target))
                        .orElse(Map.of()));
        return new Root(title, settings, files, notes, functions, List.copyOf(data.rows.keySet()), heat);
    }

    private List<File> files() {
        var files = new ArrayList<File>();
        int next = 0;
        for (SourceUnit unit : recording.sources().checked().files()) {
            SourceFile file = unit.file();
            files.add(new File(Sources.baseName(file.name()), next, file.text(file.base(), file.end())));
            firstLines.put(file, next);
            next += file.line(file.end());
        }
        return files;
    }

    private Note note(Notes.Note note) {
        List<Step> path = note.path().stream()
                .map(step -> new Step(number(Origin.of(step.at())), step.code(), step.action()))
                .toList();
        return new Note(
                number(note.at()), note.tone().name().toLowerCase(Locale.ROOT), note.text(), note.detail(), path);
    }

    private List<Function> functions(IrListing optimized, Map<String, List<SampledCode.Instruction>> sampled) {
        var ir = new IrListing(recording.text(CodeForm.IR));
        Map<String, List<Row>> assembly = AssemblyListing.functions(recording);
        return recording.functions().stream()
                .map(history -> new Function(
                        recording.names().shorten(history.symbol()),
                        number(Origin.of(history.start())),
                        history.isGeneric(),
                        passes(history.snapshots()),
                        listing(ir.functions().getOrDefault(history.symbol(), List.of())),
                        listing(optimized.functions().getOrDefault(history.symbol(), List.of())),
                        listing(assembly.getOrDefault(history.symbol(), List.of())),
                        sampled.get(history.symbol())))
                .toList();
    }

    private List<Pass> passes(List<Snapshot> snapshots) {
        var passes = new ArrayList<Pass>();
        for (int i = 0; i < snapshots.size(); i++) {
            boolean isSame =
                    i > 0 && snapshots.get(i).rows().equals(snapshots.get(i - 1).rows());
            passes.add(new Pass(
                    SsaDump.runName(snapshots, i),
                    isSame ? List.of() : listing(snapshots.get(i).rows())));
        }
        return passes;
    }

    private List<Integer> listing(List<Row> listing) {
        return listing.stream()
                .map(row -> rows.computeIfAbsent(entry(row), _ -> rows.size()))
                .toList();
    }

    private Entry entry(Row row) {
        List<Integer> own = row.origins().stream()
                .filter(lines::containsKey)
                .map(this::number)
                .distinct()
                .toList();
        String from = row.origins().stream()
                .limit(1)
                .filter(origin -> origin.line() > 0 && !lines.containsKey(origin))
                .map(origin -> Sources.baseName(origin.file()) + ":" + origin.line())
                .findFirst()
                .orElse("");
        return new Entry(row.text(), own, row.key(), from);
    }

    private int number(Origin origin) {
        Sources.Line line = lines.get(origin);
        return line == null ? NO_LINE : firstLines.getOrDefault(line.file(), 0) + line.number() - 1;
    }
}
