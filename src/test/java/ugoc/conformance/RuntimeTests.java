package ugoc.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Decl;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/**
 * The tests of package runtime that any program could hold. The others use what gc's runtime exports for them alone, or
 * the library's internal packages, and share files with these. So the files are laid out as a module, and whatever does
 * not compile there is blanked until the rest does. Lines keep their numbers, which some tests check.
 */
final class RuntimeTests {
    private static final String CLAUSE = "\npackage runtime_test\n";
    private static final Pattern OUT_OF_REACH =
            Pattern.compile("^(//go:linkname .*|(import |\t)(\\w+ )?\"(\\w+/)?internal/.*)", Pattern.MULTILINE);
    private static final Pattern ERROR = Pattern.compile("^(?:\\./)?(\\S+_test\\.go):(\\d+):", Pattern.MULTILINE);

    private RuntimeTests() {}

    static void layOut(Path goRoot, Ugoc ugoc, Path module) throws IOException {
        // With this path, functions have the names that the tests expect in traces.
        Files.writeString(module.resolve("go.mod"), "module runtime_test\n\ngo 1.26\n");
        try (DirectoryStream<Path> files = Files.newDirectoryStream(goRoot.resolve("src/runtime"), "*_test.go")) {
            for (Path file : files) {
                String text = Files.readString(file);
                if (text.contains(CLAUSE)) {
                    Files.writeString(
                            module.resolve(file.getFileName()),
                            OUT_OF_REACH.matcher(text).replaceAll("").replace(CLAUSE, "\npackage tests\n"));
                }
            }
        }
        boolean hasChanged;
        do {
            Outcome outcome = ugoc.at(module).run("test", "-c", "-gcflags=-e");
            Map<String, Set<Integer>> errors = ERROR.matcher(outcome.err())
                    .results()
                    .collect(groupingBy(
                            error -> error.group(1), mapping(error -> Integer.valueOf(error.group(2)), toSet())));
            hasChanged = false;
            for (var entry : errors.entrySet()) {
                hasChanged |= blank(module.resolve(entry.getKey()), entry.getValue());
            }
        } while (hasChanged);
    }

    /** Empties these lines, and the declarations around them with their comments. */
    private static boolean blank(Path path, Set<Integer> faulty) throws IOException {
        List<String> before = Files.readAllLines(path);
        var lines = new ArrayList<>(before);
        SourceFile file = new FileSet().add(path.toString(), Files.readAllBytes(path));
        for (Decl declaration : Parser.parse(file, new Diagnostics()).decls()) {
            int first = file.line(declaration.start());
            int last = file.line(declaration.end());
            if (faulty.stream().anyMatch(line -> first <= line && line <= last)) {
                Collections.fill(lines.subList(first - 1, last), "");
                for (int above = first - 2; lines.get(above).startsWith("//"); above--) {
                    lines.set(above, "");
                }
            }
        }
        faulty.forEach(line -> lines.set(line - 1, ""));
        Files.write(path, lines, UTF_8);
        return !lines.equals(before);
    }
}
