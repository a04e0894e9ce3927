package ugoc.middle.ssa;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import ugoc.testing.Golden;

/** Every function in these files is malformed in one way. */
class VerifierTest {
    @TestFactory
    Stream<DynamicTest> complaints() throws IOException {
        return Golden.tests(
                "verifier",
                ".ssa",
                ".want",
                path -> TextParser.parse("input", Files.readString(path)).stream()
                        .map(function -> assertThrows(
                                IllegalStateException.class, () -> Verifier.verify(function, levelOf(path), "parsing")))
                        .map(complaint -> complaint.getMessage() + "\n")
                        .collect(Collectors.joining()));
    }

    private static Level levelOf(Path file) {
        return file.endsWith("expanded.ssa") ? Level.LOW : Level.HIGH;
    }
}
