package ugoc.pipeline;

import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;

/** A stage has reported errors, so the later ones cannot run. */
public final class InvalidPackage extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient FileSet files;
    private final transient Diagnostics diagnostics;

    InvalidPackage(FileSet files, Diagnostics diagnostics) {
        this.files = files;
        this.diagnostics = diagnostics;
    }

    public FileSet files() {
        return files;
    }

    public Diagnostics diagnostics() {
        return diagnostics;
    }
}
