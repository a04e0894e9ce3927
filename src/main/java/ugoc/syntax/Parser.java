package ugoc.syntax;

import ugoc.source.Diagnostics;
import ugoc.source.SourceFile;
import ugoc.syntax.ast.SourceUnit;

/** Parses Go files. Any number of threads may do so at once. */
public final class Parser {
    private Parser() {}

    /** Parses a file. If errors were reported the tree is incomplete, and must not be checked. */
    public static SourceUnit parse(SourceFile file, Diagnostics diagnostics) {
        throw new UnsupportedOperationException("the grammar is not written yet");
    }
}
