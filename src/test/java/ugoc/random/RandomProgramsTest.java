package ugoc.random;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Ugoc;

/**
 * Generated programs print the same however they are compiled or interpreted, and the same as under gc. {@code -Dugoc.programs=N} and
 * {@code -Dugoc.seed=S} choose how many and from which seed; {@code scripts/fuzz} sets them for a long run.
 */
class RandomProgramsTest {
    /** Many programs share an executable, to spare starting the compilers. */
    private static final int BATCH = 25;

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> agreeWithGc() {
        long first = Long.getLong("ugoc.seed", 0);
        return LongStream.iterate(
                        first, seed -> seed < first + Long.getLong("ugoc.programs", BATCH), seed -> seed + BATCH)
                .mapToObj(seed -> DynamicTest.dynamicTest("seeds from " + seed, () -> compare(seed)));
    }

    private void compare(long firstSeed) throws Exception {
        var source = new StringBuilder(ProgramGenerator.PRELUDE);
        var main = new StringBuilder("func main() {\n");
        for (long seed = firstSeed; seed < firstSeed + BATCH; seed++) {
            source.append(ProgramGenerator.function(seed));
            main.append("run(" + seed + ", program" + seed + ")\n");
        }
        Path batch = Files.createDirectory(folder.resolve("from" + firstSeed));
        Files.writeString(batch.resolve("main.go"), source.append(main).append("}\n"));

        Ugoc ugoc = Ugoc.in(batch);
        String expected = new Execution(ugoc.command(Ugoc.goRoot().resolve("bin/go"), "run", "main.go"))
                .run()
                .succeeded()
                .err();
        for (String level : List.of("-O0", "-O2")) {
            ugoc.run("build", level, "--runtime=minimal", "-o", "program", "main.go")
                    .succeeded();
            assertAlike(expected, ugoc.program(Path.of("program")).run().err(), level, firstSeed);
        }
        for (String passes : List.of("--no-passes", "--no-passes=false")) {
            assertAlike(
                    expected, ugoc.inMemory("interp", passes, "main.go").run().err(), "interp " + passes, firstSeed);
        }
    }

    private static void assertAlike(String expected, String actual, String how, long firstSeed) {
        List<String> wanted = List.of(expected.split("seed "));
        List<String> got = List.of(actual.split("seed "));
        for (int i = 1; i <= BATCH; i++) {
            long seed = firstSeed + i - 1;
            assertEquals(
                    wanted.get(i),
                    i < got.size() ? got.get(i) : "",
                    () -> how + ":\n" + ProgramGenerator.function(seed));
        }
    }
}
