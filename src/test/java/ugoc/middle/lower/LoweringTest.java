package ugoc.middle.lower;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.Checker;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.middle.ssa.Level;
import ugoc.middle.ssa.Printer;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Verifier;
import ugoc.testing.Golden;

class LoweringTest {
    @TestFactory
    Stream<DynamicTest> goldenFiles() throws IOException {
        return Golden.tests("lower", ".go", ".ssa", input -> {
            var diagnostics = new Diagnostics();
            Unit unit = lower(Files.readString(input), LoweringOptions.DEFAULT, diagnostics);
            assertEquals(List.of(), diagnostics.all());
            unit.functions().forEach(function -> Verifier.verify(function, Level.HIGH, "lowering"));
            return Printer.print(unit);
        });
    }

    @Test
    void goStatementNeedsAScheduler() {
        var minimal =
                new LoweringOptions(false, true, LoweringOptions.DEFAULT.embeddedFiles(), name -> name, false, null);
        var diagnostics = new Diagnostics();
        lower("package p\nfunc f() { go f() }\n", minimal, diagnostics);
        assertEquals(
                List.of("cannot start a goroutine: the minimal runtime has no scheduler"),
                diagnostics.all().stream().map(Diagnostic::message).toList());
    }

    private static Unit lower(String source, LoweringOptions options, Diagnostics diagnostics) {
        var files = new FileSet();
        SourceUnit file = Parser.parse(files.add("p.go", source.getBytes(UTF_8)), diagnostics);
        CheckedPackage checked = Checker.check("p", List.of(file), Checker.Options.LIBRARY, _ -> null, diagnostics);
        assertEquals(List.of(), diagnostics.all());
        return Lowering.lower(checked, files, options, diagnostics);
    }
}
