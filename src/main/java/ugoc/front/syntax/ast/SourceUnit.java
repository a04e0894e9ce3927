package ugoc.front.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ugoc.front.source.SourceFile;

/**
 * One parsed file.
 *
 * @param buildConstraint the expression of the {@code //go:build} line above the package clause
 * @param decls everything but the imports, in source order
 * @param pragmas every pragma of the file, also those that a declaration lists as its own
 */
public record SourceUnit(
        SourceFile file,
        @Nullable String buildConstraint,
        Expr.Name packageName,
        List<Decl.Import> imports,
        List<Decl> decls,
        List<Pragma> pragmas)
        implements Node {
    @Override
    public int start() {
        return file.base();
    }

    @Override
    public int end() {
        return file.end();
    }
}
