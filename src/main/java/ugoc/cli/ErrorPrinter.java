package ugoc.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.driver.builder.CompilerBug;
import ugoc.driver.load.Refusal;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.DiagnosticRenderer;
import ugoc.front.source.FileSet;

/** Tells the user what went wrong. */
final class ErrorPrinter {
    private static final int LIMIT = 10;

    private final Session session;
    private final boolean showsAll;
    private final boolean showsTraces;

    ErrorPrinter(Session session, boolean showsAll, boolean showsTraces) {
        this.session = session;
        this.showsAll = showsAll;
        this.showsTraces = showsTraces;
    }

    void print(Refusal refusal) {
        session.err().print(render(refusal, session.hasColour()));
    }

    String render(Refusal refusal, boolean colour) {
        return render(refusal, colour, DiagnosticRenderer::render);
    }

    /** For tools, which take each line for an error. */
    String renderHeadings(Refusal refusal) {
        return render(refusal, false, DiagnosticRenderer::renderHeading);
    }

    private String render(Refusal refusal, boolean colour, BiFunction<DiagnosticRenderer, Diagnostic, String> form) {
        var text = new StringBuilder();
        for (Refusal.Report report : refusal.reports()) {
            var renderer = new DiagnosticRenderer(report.files(), colour);
            List<Diagnostic> errors = report.errors();
            int shown = showsAll ? errors.size() : Math.min(errors.size(), LIMIT);
            for (Diagnostic error : errors.subList(0, shown)) {
                text.append(error.span().start() == FileSet.NO_POSITION ? "ugoc: " : "");
                text.append(shortenPaths(form.apply(renderer, error)));
            }
            if (shown < errors.size()) {
                text.append("ugoc: too many errors; 'ugoc check -e' shows all ")
                        .append(errors.size())
                        .append('\n');
            }
        }
        return text.toString();
    }

    /** The stages know files by their whole path, so that nothing they make depends on the working folder. */
    private String shortenPaths(String message) {
        Pattern position = Pattern.compile(Pattern.quote(session.environment().folder() + "/") + "([^:\\n]+:\\d)");
        return position.matcher(message)
                .replaceAll(
                        found -> Matcher.quoteReplacement((found.group(1).contains("/") ? "" : "./") + found.group(1)));
    }

    void print(UncheckedIOException failure) {
        String reason =
                switch (requireNonNull(failure.getCause())) {
                    case NoSuchFileException e -> withFile(failure, e, "no such file or directory");
                    case AccessDeniedException e -> withFile(failure, e, "permission denied");
                    case FileSystemException e ->
                        withFile(failure, e, Objects.requireNonNullElse(e.getReason(), "a file is in the way"));
                    case IOException e -> String.valueOf(e.getMessage());
                };
        session.err().println("ugoc: " + failure.getMessage() + ": " + reason);
    }

    private static String withFile(UncheckedIOException failure, FileSystemException cause, String reason) {
        String file = String.valueOf(cause.getFile());
        return String.valueOf(failure.getMessage()).contains(file) ? reason : file + ": " + reason;
    }

    void printBug(Throwable bug) {
        String message = bug instanceof CompilerBug ? String.valueOf(bug.getMessage()) : bug.toString();
        session.err()
                .println("ugoc: internal compiler error, a bug in ugoc: "
                        + message.lines().findFirst().orElse("") + (showsTraces ? "" : " (-v shows the trace)"));
        if (showsTraces) {
            bug.printStackTrace(session.err());
        }
    }
}
