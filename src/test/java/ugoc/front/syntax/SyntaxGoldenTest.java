package ugoc.front.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.testing.Golden;

class SyntaxGoldenTest {
    @TestFactory
    Stream<DynamicTest> tokens() throws IOException {
        return Golden.tests(
                "syntax/tokens",
                ".go",
                ".tokens",
                path -> TokenPrinter.print(new FileSet().add("a.go", Files.readAllBytes(path)), new Diagnostics()));
    }

    @TestFactory
    Stream<DynamicTest> trees() throws IOException {
        return Golden.tests("syntax/ast", ".go", ".ast", path -> {
            Parsed parsed = Parsed.of(path);
            assertEquals("", parsed.renderedErrors());
            return AstPrinter.print(parsed.unit());
        });
    }

    @TestFactory
    Stream<DynamicTest> errors() throws IOException {
        return Golden.tests(
                "syntax/errors", ".go", ".errors", path -> Parsed.of(path).renderedErrors());
    }
}
