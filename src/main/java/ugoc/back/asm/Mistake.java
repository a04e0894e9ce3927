package ugoc.back.asm;

import ugoc.front.source.Diagnostic;

/** Abandons a statement that is at fault. It becomes a diagnostic, and never leaves this package. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    Mistake(int position, String message) {
        this(Diagnostic.error(position, message));
    }

    Mistake(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
