package ugoc.front.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.SourceUnit;

/** One file, checked as a package of its own. */
public record Checked(FileSet files, Diagnostics diagnostics, CheckedPackage result) {
    public static Checked of(Path input) throws IOException {
        return of(input.getFileName().toString(), Files.readString(input), _ -> null);
    }

    public static Checked of(String path, String source, Importer importer) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        SourceUnit unit = Parser.parse(files.add(path, source.getBytes(StandardCharsets.UTF_8)), diagnostics);
        assertEquals(List.of(), diagnostics.all(), "syntax errors");
        var options = Checker.Options.user(LanguageVersion.LATEST);
        return new Checked(files, diagnostics, Checker.check(path, List.of(unit), options, importer, diagnostics));
    }

    public CheckedPackage valid() {
        assertEquals(List.of(), diagnostics.all());
        return result;
    }
}
