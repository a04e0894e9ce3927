package ugoc.front.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.Constant;
import ugoc.testing.Ugoc;

/**
 * Runs the cases of Go's own type checker, in place. Errors must be on the marked lines and on no others, and what a
 * case asserts of constants must hold. {@code check/reference-differences.txt} lists the exceptions.
 */
class ReferenceCasesTest {
    private static final Pattern MARK = Pattern.compile("^(?!\\s*//).*(/\\*|//) *ERRORx? [\"`]");
    private static final Pattern VERSION = Pattern.compile("^// *-lang=(\\S+)");
    private static final Pattern OTHER_MODE = Pattern.compile("^//.*-(gotypesalias=0|fakeImportC)");

    @Test
    void errorsAreOnTheSameLines() throws IOException {
        Path root = Ugoc.goRoot().resolve("src/internal/types/testdata");
        List<Path> cases;
        // Deeper down are packages of several files.
        try (Stream<Path> walk = Files.walk(root, 2)) {
            cases = walk.filter(path -> path.toString().endsWith(".go"))
                    .sorted()
                    .toList();
        }
        assertTrue(cases.size() > 300);
        List<String> differences = new ArrayList<>();
        for (Path path : cases) {
            String source = Files.readString(path);
            Set<Integer> lines = OTHER_MODE.matcher(source).find() ? Set.of() : differingLines(source);
            if (!lines.isEmpty()) {
                differences.add(root.relativize(path) + " " + lines);
            }
        }
        List<String> known = Files.readAllLines(Path.of("src/test/resources/check/reference-differences.txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .sorted()
                .toList();
        assertEquals(String.join("\n", known), String.join("\n", differences));
    }

    private static SortedSet<Integer> differingLines(String source) {
        // Go's test harness has assert built in.
        String declared = source.contains("func assert(") ? source : source + "\nfunc assert(bool) bool\n";
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        SourceUnit unit = Parser.parse(files.add("case.go", declared.getBytes(StandardCharsets.UTF_8)), diagnostics);
        // Nothing is checked after a syntax error, nor about what comes from a package that is not there.
        boolean seesAll = !diagnostics.hasErrors();
        SortedSet<Integer> failing = new TreeSet<>();
        if (seesAll) {
            Matcher flag = VERSION.matcher(source);
            LanguageVersion version =
                    flag.find() ? Objects.requireNonNull(LanguageVersion.parse(flag.group(1))) : LanguageVersion.LATEST;
            var options = new Checker.Options(version, false, true, false);
            CheckedPackage checked = Checker.check("p", List.of(unit), options, _ -> null, diagnostics);
            falseAssertions(unit, checked)
                    .forEach(call -> failing.add(files.position(call.start()).line()));
        }
        for (Diagnostic diagnostic : diagnostics.all()) {
            if (diagnostic.message().startsWith("could not import")) {
                seesAll = false;
            } else if (!diagnostic.message().matches("assert\\(.* is not constant")) {
                failing.add(files.position(diagnostic.span().start()).line());
            }
        }
        List<String> lines = source.lines().toList();
        for (int line = 1; line <= lines.size(); line++) {
            if (MARK.matcher(lines.get(line - 1)).find() && !failing.remove(line) && seesAll) {
                failing.add(line);
            }
        }
        return failing;
    }

    private static List<Expr> falseAssertions(SourceUnit unit, CheckedPackage checked) {
        List<Expr> calls = new ArrayList<>();
        Nodes.walk(unit, node -> {
            if (node instanceof Expr.Call call
                    && call.callee() instanceof Expr.Name name
                    && name.text().equals("assert")
                    && call.arguments().size() == 1
                    && Constant.of(false)
                            .equals(checked.constantOf(call.arguments().getFirst()))) {
                calls.add(call);
            }
            return true;
        });
        return calls;
    }
}
