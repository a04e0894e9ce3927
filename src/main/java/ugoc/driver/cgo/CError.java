package ugoc.driver.cgo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import ugoc.driver.load.Refusal;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;

/** An error that clang has found. Those in a preamble name the Go file. */
record CError(String file, int line, int column, String message) {
    /** Shows the errors like any others, with their source lines. */
    static Refusal refusal(List<CError> errors, Path folder) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        var opened = new HashMap<String, Optional<SourceFile>>();
        for (CError error : errors) {
            opened.computeIfAbsent(error.file, name -> open(folder.resolve(name).normalize(), files))
                    .filter(file -> error.line >= 1 && error.line <= file.line(file.end()))
                    .ifPresentOrElse(
                            file -> diagnostics.error(error.positionIn(file), error.message),
                            () -> diagnostics.error(FileSet.NO_POSITION, error.withPlace()));
        }
        return new Refusal(files, diagnostics);
    }

    private static Optional<SourceFile> open(Path path, FileSet files) {
        try {
            return Optional.of(files.add(path.toString(), Files.readAllBytes(path)));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private int positionIn(SourceFile source) {
        return Math.min(source.lineStart(line) + Math.max(column - 1, 0), source.lineEnd(line));
    }

    private String withPlace() {
        return file.isEmpty() ? message : file + ":" + line + ": " + message;
    }
}
