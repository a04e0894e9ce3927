package ugoc.source;

/** Turns a diagnostic into the text a person reads. */
public final class DiagnosticRenderer {
    private final FileSet files;

    public DiagnosticRenderer(FileSet files, boolean colour) {
        this.files = files;
    }

    /** The whole message, ending in a newline. */
    public String render(Diagnostic diagnostic) {
        return files.position(diagnostic.span().start()) + ": " + diagnostic.message() + "\n";
    }
}
