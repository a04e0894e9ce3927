package ugoc.back.llvm;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Ugoc;

/**
 * Runs gdb on each {@code .gdb} script. Its first line gives the arguments of {@code ugoc build}. Each line that starts
 * with {@code #>} is a text that gdb must print, in that order, with {@code *} for anything within a line.
 */
class DebuggerTest {
    /** A line that has gdb decline to load the script in the executable, as it does by default. */
    private static final String WITHOUT_SCRIPT = "# without the script";

    @TestFactory
    Stream<DynamicTest> scripts(@TempDir Path folder) throws Exception {
        Ugoc ugoc = Ugoc.in(Golden.RESOURCES.resolve("debug"));
        assumeTrue(
                ugoc.environment().findProgram("gdb").isPresent() || System.getenv("CI") != null,
                "gdb is not installed");
        return Golden.each("debug", ".gdb", script -> {
            List<String> lines = Files.readAllLines(script);
            Path program = folder.resolve(script.getFileName() + ".exe");
            ugoc.run(
                            "build",
                            "-o",
                            program,
                            List.of(lines.getFirst().substring("# ".length()).split(" ")))
                    .succeeded();
            String printed = new Execution(ugoc.command(
                            "gdb",
                            "-nx",
                            "-batch",
                            "-iex",
                            "add-auto-load-safe-path " + (lines.contains(WITHOUT_SCRIPT) ? "/none" : folder),
                            "-x",
                            script.toAbsolutePath(),
                            program))
                    .mergingErrors()
                    .run()
                    .succeeded()
                    .out();
            int done = 0;
            for (String line :
                    lines.stream().filter(line -> line.startsWith("#> ")).toList()) {
                Matcher expected = Pattern.compile(
                                Pattern.quote(line.substring(3)).replace("*", "\\E.*\\Q"))
                        .matcher(printed);
                assertTrue(expected.find(done), "missing " + line + " in\n" + printed);
                done = expected.end();
            }
        });
    }
}
