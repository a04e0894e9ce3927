package ugoc.driver.load;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.Span;

/** The program, or the request to build it, is at fault. Any other exception is a bug in the compiler. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]+)\"");

    /** The errors of one package, in source order, and the files that their positions refer to. */
    public record Report(FileSet files, List<Diagnostic> errors) {}

    private final transient List<Report> reports;

    public Refusal(List<Report> reports) {
        super(reports.getFirst().errors().getFirst().message());
        this.reports = List.copyOf(reports);
    }

    public Refusal(FileSet files, Diagnostics diagnostics) {
        this(List.of(new Report(files, diagnostics.sorted(files))));
    }

    /** A fault that has no place in the source. */
    public Refusal(String message) {
        this(Diagnostic.error(FileSet.NO_POSITION, message));
    }

    Refusal(Diagnostic placeless) {
        this(List.of(new Report(new FileSet(), List.of(placeless))));
    }

    /** A fault at a byte offset of a file that has not been parsed. */
    public static Refusal at(Source source, int offset, String message) {
        return new Refusal(message).placedAt(source, offset);
    }

    /** This fault, which had no place yet, at a byte offset of a file. */
    Refusal placedAt(Source source, int offset) {
        var files = new FileSet();
        Span span = Span.at(source.addTo(files).base() + offset);
        Diagnostic error = reports.getFirst().errors().getFirst();
        return new Refusal(
                List.of(new Report(files, List.of(new Diagnostic(span, error.message(), null, error.remarks())))));
    }

    /** All the faults of several refusals. */
    public static Refusal combine(List<Refusal> refusals) {
        return new Refusal(refusals.stream()
                .distinct()
                .flatMap(refusal -> refusal.reports.stream())
                .toList());
    }

    /** The same faults, with each of their texts changed. */
    public Refusal reworded(UnaryOperator<String> change) {
        return new Refusal(reports.stream()
                .map(report -> new Report(
                        report.files(),
                        report.errors().stream()
                                .map(error -> error.reworded(change))
                                .toList()))
                .toList());
    }

    /** The path of the import at which the first fault is shown, if it is at one. */
    public Optional<String> faultyImport() {
        int start = reports.getFirst().errors().getFirst().span().start();
        return Optional.ofNullable(reports.getFirst().files().file(start))
                .map(file -> QUOTED.matcher(file.text(start, file.lineEnd(file.line(start)))))
                .filter(Matcher::lookingAt)
                .map(quoted -> quoted.group(1));
    }

    public List<Report> reports() {
        return reports;
    }
}
