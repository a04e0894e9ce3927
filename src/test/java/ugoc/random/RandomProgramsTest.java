package ugoc.random;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Generated programs print the same as under gc, however they are compiled or interpreted and wherever the collector
 * runs. {@code scripts/fuzz} sets these for a long run:
 *
 * <pre>
 * -Dugoc.seed=S       the first seed
 * -Dugoc.programs=N   how many programs run under stress
 * -Dugoc.checked=C    how many of the first also run in the checking mode, rounded up to a batch
 * </pre>
 */
class RandomProgramsTest {
    private static final long FIRST = Long.getLong("ugoc.seed", 0);
    private static final long END = FIRST + Long.getLong("ugoc.programs", 2 * Program.BATCH);
    private static final long CHECKED_END = FIRST + Long.getLong("ugoc.checked", Program.BATCH);

    /** The interpreter is too slow for more than one batch in so many. */
    private static final int INTERPRETED = 16;

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> agreeWithGc() {
        return LongStream.range(FIRST / Program.BATCH, Math.ceilDiv(END, Program.BATCH))
                .mapToObj(number -> DynamicTest.dynamicTest("batch " + number, () -> compare(number)));
    }

    private void compare(long number) throws Exception {
        long first = Math.max(number * Program.BATCH, FIRST);
        List<Program> programs = LongStream.range(first, Math.min((number + 1) * Program.BATCH, END))
                .mapToObj(Program::of)
                .toList();
        var batch = new Batch(programs, Files.createDirectory(folder.resolve("batch" + number)));
        Build build = Build.of(number);
        for (int processors : new int[] {1, 2, 8}) {
            batch.compareStressed(build, "gcstress=1,gccheckmark=1", processors);
        }
        if (first < CHECKED_END) {
            batch.compareStressed(build, "gcstress=2", 1);
            batch.compareStressed(build, "gcstress=2,gccheckmark=1", 1);
        }
        if (number % INTERPRETED == 0) {
            batch.compareInterpreted(build);
        }
        batch.failures().forEach(System.out::println);
        assertTrue(
                batch.failures().isEmpty(),
                () -> batch.failures().stream()
                        .map(failure -> failure.lines().findFirst().orElseThrow())
                        .toList()
                        .toString());
    }
}
