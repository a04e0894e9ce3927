package ugoc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestFactory;
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.load.BuildTags;
import ugoc.driver.load.Words;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/**
 * Builds and runs each program under {@code src/test/resources/programs}, for both targets. A program is {@code
 * NAME.go}, or a folder {@code NAME} with a {@code main.go}. {@code NAME.want} is its standard output, and {@code
 * NAME.stdin} its input. Comments above its package clause may say more:
 *
 * <pre>
 * // args: a b          its arguments
 * // flags: -tags=x     more build flags
 * // exit: 2            its exit status
 * // stderr: text       must appear on standard error
 * // rss: 64            the most megabytes that may be resident
 * // env: GODEBUG=x     variables for every run
 * // again: GODEBUG=x   variables for a second run on the host, which must behave the same
 * // needs: host root   it cannot run under an emulator, or as an ordinary user
 * // needs: time        it runs on the other target only with -Dugoc.all=true
 * // error: 12 text     check refuses it, and an error on line 12 contains the text
 * //go:build amd64      the targets that it is for
 * </pre>
 */
@Order(1) // It takes longest.
class ProgramsTest {
    private static final Path PROGRAMS = Golden.RESOURCES.resolve("programs").toAbsolutePath();
    private static final List<String> MORE_FLAGS =
            Stream.ofNullable(System.getProperty("ugoc.flags")).toList();

    /** {@code -Dugoc.target=amd64} keeps to one target, and {@code -Dugoc.flags=-buildmode=pie} adds a flag. */
    @TestFactory
    Stream<DynamicTest> programs() throws IOException {
        List<Path> programs = find(PROGRAMS).stream().filter(Golden::isSelected).toList();
        // The tests that run beside these compile the host's library meanwhile.
        return Arrays.stream(Architecture.values())
                .sorted(Comparator.comparing(Architecture.host()::equals))
                .filter(architecture -> architecture.goName().contains(System.getProperty("ugoc.target", "")))
                .flatMap(architecture -> programs.stream()
                        .map(program -> DynamicTest.dynamicTest(
                                PROGRAMS.relativize(program) + " on " + architecture.goName(),
                                () -> test(program, architecture))));
    }

    private static List<Path> find(Path path) throws IOException {
        if (path.toString().endsWith(".go") || Files.exists(path.resolve("main.go"))) {
            return List.of(path);
        }
        var programs = new ArrayList<Path>();
        if (Files.isDirectory(path)) {
            try (Stream<Path> children = Files.list(path)) {
                for (Path child : children.sorted().toList()) {
                    programs.addAll(find(child));
                }
            }
        }
        return programs;
    }

    private static void test(Path program, Architecture architecture) throws Exception {
        boolean isFolder = Files.isDirectory(program);
        var header = new Header(Files.readString(isFolder ? program.resolve("main.go") : program));
        assumeTrue(header.lines("go:build").stream().allMatch(BuildTags.of(Target.baseline(architecture))::satisfy));
        assumeTrue(!program.startsWith(PROGRAMS.resolve("cgo")) || Ugoc.canUseC(architecture));
        Ugoc ugoc = Ugoc.in(isFolder ? program : program.getParent()).targeting(architecture);
        String source = isFolder ? "." : program.getFileName().toString();
        if (!header.lines(" error:").isEmpty()) {
            assertRefused(ugoc.run("check", "-e", header.words(" flags:"), source), header);
            return;
        }
        assumeTrue(Ugoc.canRun(architecture));
        List<String> needs = header.words(" needs:");
        assumeTrue(!needs.contains("host") || architecture == Architecture.host());
        assumeTrue(!needs.contains("time") || architecture == Architecture.host() || Boolean.getBoolean("ugoc.all"));
        assumeTrue(!needs.contains("root") || System.getProperty("user.name").equals("root"));
        Path scratch = Files.createTempDirectory("ugoc-program");
        try {
            Path executable = scratch.resolve("program");
            ugoc.run("build", "-o", executable, MORE_FLAGS, header.words(" flags:"), source)
                    .succeeded();
            Ugoc runner = with(ugoc.at(Files.createDirectory(scratch.resolve("empty"))), header.words(" env:"));
            Execution execution = run(runner, executable, program, header);
            if (architecture == Architecture.host()) {
                for (String limit : header.lines(" rss:")) {
                    long peak = execution.peakMegabytes();
                    assertTrue(peak <= Long.parseLong(limit), peak + " MB resident");
                }
                for (String setting : header.lines(" again:")) {
                    run(with(runner, List.of(setting.split(" "))), executable, program, header);
                }
            }
        } finally {
            AtomicFile.deleteTree(scratch);
        }
    }

    private static Ugoc with(Ugoc runner, List<String> variables) {
        Ugoc result = runner;
        for (String variable : variables) {
            String[] parts = variable.split("=", 2);
            result = result.with(parts[0], parts[1]);
        }
        return result;
    }

    private static Execution run(Ugoc runner, Path executable, Path program, Header header) throws Exception {
        Execution execution = runner.program(executable, header.words(" args:"));
        if (Files.exists(sibling(program, ".stdin"))) {
            execution.input(sibling(program, ".stdin"));
        }
        assertBehaves(execution.run(), header, Execution.read(sibling(program, ".want")));
        return execution;
    }

    private static void assertBehaves(Outcome outcome, Header header, String wanted) {
        assertEquals(header.lines(" exit:").stream().findFirst().orElse("0"), "" + outcome.status(), outcome.err());
        assertEquals(wanted, outcome.out(), outcome.err());
        for (String text : header.lines(" stderr:")) {
            assertTrue(outcome.err().contains(text), "standard error lacks " + text + ":\n" + outcome.err());
        }
    }

    private static void assertRefused(Outcome outcome, Header header) {
        assertEquals(1, outcome.status(), outcome.err());
        for (String error : header.lines(" error:")) {
            String[] parts = error.split(" ", 2);
            assertTrue(
                    outcome.err()
                            .lines()
                            .anyMatch(line -> line.contains(".go:" + parts[0] + ":") && line.contains(parts[1])),
                    "no error " + error + " in:\n" + outcome.err());
        }
    }

    private static Path sibling(Path program, String suffix) {
        return program.resolveSibling(program.getFileName().toString().replaceFirst("\\.go$", "") + suffix);
    }

    private record Header(String source) {
        List<String> lines(String key) {
            return source.lines()
                    .takeWhile(line -> !line.startsWith("package "))
                    .filter(line -> line.startsWith("//" + key + " "))
                    .map(line -> line.substring(key.length() + 2).strip())
                    .toList();
        }

        List<String> words(String key) {
            return Words.ofFlagValue(String.join(" ", lines(key)));
        }
    }
}
