package ugoc.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Tests whose expected output is a file. {@code -Dugoc.update=true} rewrites those files from the actual output, and
 * {@code -Dugoc.only=TEXT} keeps the inputs whose path contains the text.
 */
public final class Golden {
    public static final Path RESOURCES = Path.of("src/test/resources");

    private Golden() {}

    /** A stage of the compiler, seen as a function from a file to text. */
    public interface Stage {
        String run(Path input) throws Exception;
    }

    /** A test of one file. */
    public interface Check {
        void run(Path input) throws Exception;
    }

    /**
     * One test for each {@code NAME + inputSuffix} under {@code src/test/resources/folder}: what the stage makes of it
     * must equal {@code NAME + outputSuffix}.
     */
    public static Stream<DynamicTest> tests(String folder, String inputSuffix, String outputSuffix, Stage stage)
            throws IOException {
        return each(folder, inputSuffix, input -> {
            String name = input.getFileName().toString();
            String stem = name.substring(0, name.length() - inputSuffix.length());
            assertMatches(input.resolveSibling(stem + outputSuffix), stage.run(input));
        });
    }

    /** One test for each file under {@code src/test/resources/folder} whose name ends in the suffix. */
    public static Stream<DynamicTest> each(String folder, String suffix, Check check) throws IOException {
        Path root = RESOURCES.resolve(folder);
        List<Path> inputs;
        try (Stream<Path> files = Files.walk(root)) {
            inputs = files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
        assertFalse(inputs.isEmpty(), "no " + suffix + " files under " + root);
        return inputs.stream()
                .filter(Golden::isSelected)
                .map(input -> DynamicTest.dynamicTest(root.relativize(input).toString(), () -> check.run(input)));
    }

    public static boolean isSelected(Path input) {
        return input.toString().contains(System.getProperty("ugoc.only", ""));
    }

    public static void assertMatches(Path expected, String actual) throws IOException {
        if (Boolean.getBoolean("ugoc.update")) {
            Files.writeString(expected, actual);
        }
        assertTrue(Files.exists(expected), expected + " is missing; -Dugoc.update=true writes it");
        assertEquals(Files.readString(expected), actual, expected + " differs; -Dugoc.update=true rewrites it");
    }
}
