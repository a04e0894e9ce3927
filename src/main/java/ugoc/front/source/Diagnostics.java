package ugoc.front.source;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects diagnostics, from any number of threads. One that is reported twice is kept once. */
public final class Diagnostics {
    private final Set<Diagnostic> reported = new LinkedHashSet<>();

    public synchronized void report(Diagnostic diagnostic) {
        reported.add(diagnostic);
    }

    public void error(Span span, String message) {
        report(Diagnostic.error(span, message));
    }

    public void error(int position, String message) {
        report(Diagnostic.error(position, message));
    }

    public boolean hasErrors() {
        return count() > 0;
    }

    public synchronized int count() {
        return reported.size();
    }

    /** Everything reported so far, in the order of reporting. */
    public synchronized List<Diagnostic> all() {
        return List.copyOf(reported);
    }

    /** Everything reported so far, by file name and then from top to bottom. */
    public List<Diagnostic> sorted(FileSet files) {
        Comparator<Diagnostic> byFile = Comparator.comparing(diagnostic -> {
            SourceFile file = files.file(diagnostic.span().start());
            return file == null ? "" : file.name();
        });
        return all().stream()
                .sorted(byFile.thenComparingInt(diagnostic -> diagnostic.span().start()))
                .toList();
    }
}
