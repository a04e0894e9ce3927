package ugoc.front.syntax;

import java.util.SortedMap;
import java.util.TreeMap;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.SourceFile;
import ugoc.front.source.Span;

/** The errors of one file. Only the first on each line is kept, since a second one nearly always follows from it. */
final class SyntaxErrors {
    /** With this many errors the file is hardly Go, and looking further would only take time. */
    private static final int MAX_ERRORS = 1000;

    /** Thrown to give up on a file, after the reason has been reported. */
    static final class Abandoned extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final SourceFile file;
    private final SortedMap<Integer, Diagnostic> byLine = new TreeMap<>();

    SyntaxErrors(SourceFile file) {
        this.file = file;
    }

    void report(Diagnostic diagnostic) {
        byLine.putIfAbsent(file.line(diagnostic.span().start()), diagnostic);
        if (byLine.size() >= MAX_ERRORS) {
            throw new Abandoned();
        }
    }

    void error(Span span, String message) {
        report(Diagnostic.error(span, message));
    }

    /** Reports a reason to read no further, and returns the exception to throw. */
    Abandoned abandon(Diagnostic diagnostic) {
        report(diagnostic);
        return new Abandoned();
    }

    Abandoned abandonAsTooLarge(String limit) {
        return abandon(Diagnostic.error(file.base(), "file is too large: the limit is " + limit)
                .withHelp("split it into several files, or keep its data in a file for //go:embed"));
    }

    boolean isEmpty() {
        return byLine.isEmpty();
    }

    boolean hasErrorSince(int position) {
        return !byLine.tailMap(file.line(position)).isEmpty();
    }

    void passOn(Diagnostics diagnostics) {
        if (!isEmpty() && Encoding.endsLinesWithCarriageReturns(file)) {
            diagnostics.report(Encoding.carriageReturnError(file));
        } else {
            byLine.values().forEach(diagnostics::report);
        }
    }
}
