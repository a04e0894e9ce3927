package ugoc.front.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import ugoc.front.source.DiagnosticRenderer;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.ast.SourceUnit;

/** One file, parsed for a test. */
record Parsed(FileSet files, Diagnostics diagnostics, SourceUnit unit) {
    static Parsed of(Path path) throws IOException {
        return of(path.getFileName().toString(), Files.readAllBytes(path));
    }

    static Parsed of(String text) {
        return of("a.go", text.getBytes(UTF_8));
    }

    static Parsed of(String name, byte[] bytes) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        return new Parsed(files, diagnostics, Parser.parse(files.add(name, bytes), diagnostics));
    }

    /** Each error as "line: message". */
    List<String> errors() {
        return diagnostics.sorted(files).stream()
                .map(error -> files.position(error.span().start()).line() + ": " + error.message())
                .toList();
    }

    String renderedErrors() {
        var renderer = new DiagnosticRenderer(files, false);
        return diagnostics.sorted(files).stream().map(renderer::render).collect(Collectors.joining());
    }
}
