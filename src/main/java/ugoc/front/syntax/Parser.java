package ugoc.front.syntax;

import java.util.List;
import java.util.function.Function;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.grammar.GoParser;

/** Parses Go files. Any number of threads may do so at once; each needs 32 MB of stack for the deepest nesting. */
public final class Parser {
    /** The size of the largest file that is accepted. */
    public static final int MAX_FILE_BYTES = 32 << 20;

    /** How many tokens a file may have. While the file is parsed, each takes about 400 bytes. */
    public static final int MAX_TOKENS = 5_000_000;

    /** How deep expressions, types and statements may lie within one another. */
    public static final int MAX_NESTING = 10_000;

    /** How many operators, calls and selectors may stand in a row. Each one makes the tree a level deeper. */
    public static final int MAX_CHAIN = 100_000;

    private Parser() {}

    /** Parses a file. If errors were reported the tree is incomplete, and must not be checked. */
    public static SourceUnit parse(SourceFile file, Diagnostics diagnostics) {
        return parse(file, diagnostics, selector -> selector);
    }

    /** Parses a file, and lets the caller put something else in the place of each {@code x.name}. */
    public static SourceUnit parse(SourceFile file, Diagnostics diagnostics, Function<Expr.Selector, Expr> selectors) {
        return parse(file, Tokenizer.Extent.WHOLE_FILE, diagnostics, selectors);
    }

    /** Parses no further than the imports, which is enough to find the packages that a file needs. */
    public static SourceUnit parseHeader(SourceFile file, Diagnostics diagnostics) {
        return parse(file, Tokenizer.Extent.HEADER, diagnostics, selector -> selector);
    }

    private static SourceUnit parse(
            SourceFile file,
            Tokenizer.Extent extent,
            Diagnostics diagnostics,
            Function<Expr.Selector, Expr> selectors) {
        var errors = new SyntaxErrors(file);
        try {
            Tokenizer.Result scanned = Tokenizer.tokenize(file, extent, errors);
            GoParser.SourceFileContext tree = new BoundedParser(file, scanned.tokens(), errors).sourceFile();
            var pragmas = new Pragmas(file, scanned.pragmas(), errors);
            SourceUnit unit = new AstBuilder(file, pragmas, errors, selectors).declarations.sourceUnit(tree);
            if (extent == Tokenizer.Extent.WHOLE_FILE && errors.isEmpty()) {
                pragmas.checkPlacement(unit);
            }
            return unit;
        } catch (SyntaxErrors.Abandoned _) {
            var noName = new Expr.Name(file.base(), file.base(), "_");
            return new SourceUnit(file, null, noName, List.of(), List.of(), List.of());
        } finally {
            errors.passOn(diagnostics);
        }
    }
}
