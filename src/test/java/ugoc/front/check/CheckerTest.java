package ugoc.front.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.DiagnosticRenderer;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.syntax.ast.Stmt;
import ugoc.front.types.Constant;
import ugoc.testing.Golden;

class CheckerTest {
    private static final Pattern EXPECTED = Pattern.compile("// ERROR \"(.*)\"$");

    /** A line marked {@code // ERROR "text"} must get one error that contains the text, and any other line none. */
    @TestFactory
    Stream<DynamicTest> errorsAreOnTheMarkedLines() throws IOException {
        return Golden.each("check/errors", ".go", input -> {
            Map<Integer, String> expected = new TreeMap<>();
            List<String> lines = Files.readAllLines(input);
            for (int i = 0; i < lines.size(); i++) {
                Matcher marker = EXPECTED.matcher(lines.get(i));
                if (marker.find()) {
                    expected.put(i + 1, marker.group(1));
                }
            }
            Checked checked = Checked.of(input);
            List<String> faults = new ArrayList<>();
            for (Diagnostic diagnostic : checked.diagnostics().sorted(checked.files())) {
                int line = checked.files().position(diagnostic.span().start()).line();
                String text = expected.remove(line);
                if (text == null || !diagnostic.message().contains(text)) {
                    faults.add(line + ": unexpected: " + diagnostic.message());
                }
            }
            expected.forEach((line, text) -> faults.add(line + ": missing: " + text));
            assertEquals(List.of(), faults);
        });
    }

    @TestFactory
    Stream<DynamicTest> diagnosticsGiveAdvice() throws IOException {
        return Golden.tests("check/diagnostics", ".go", ".txt", input -> {
            Checked checked = Checked.of(input);
            var renderer = new DiagnosticRenderer(checked.files(), false);
            return checked.diagnostics().sorted(checked.files()).stream()
                    .map(renderer::render)
                    .collect(Collectors.joining());
        });
    }

    /** The order of initialization, and then the types in the assignments of function bodies. */
    @TestFactory
    Stream<DynamicTest> factsAreRecorded() throws IOException {
        return Golden.tests("check/facts", ".go", ".txt", input -> {
            CheckedPackage checked = Checked.of(input).valid();
            SourceUnit unit = checked.files().getFirst();
            var out = new StringBuilder();
            checked.initializers()
                    .forEach(each ->
                            out.append("initialize ").append(each.variables()).append('\n'));
            Nodes.walk(unit, node -> {
                if (node instanceof Stmt.Assign assign) {
                    describe(assign.values().getFirst(), "", checked, out);
                }
                return true;
            });
            return out.toString();
        });
    }

    private static void describe(Expr expr, String indent, CheckedPackage checked, StringBuilder out) {
        Constant value = checked.constantOf(expr);
        String text = checked.files().getFirst().file().text(expr.start(), expr.end());
        out.append(indent + text + ": " + checked.typeOf(expr) + (value == null ? "" : " = " + value) + "\n");
        if (value == null) {
            Nodes.children(expr).forEach(child -> describe((Expr) child, indent + "  ", checked, out));
        }
    }
}
