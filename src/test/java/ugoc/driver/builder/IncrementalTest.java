package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.cache.Cache;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** An edit sends few shards through LLVM, and the executable is the one that a cache without them would give. */
class IncrementalTest {
    private static final int FUNCTIONS = 90;

    /** Only the program is optimized, as each test has a cache of its own. */
    private static final List<String> BUILD = List.of("build", "--runtime=minimal", "-gcflags=std=-N");

    private static final String STEP = """

            func step#(values []int) int {
            	sum := small(#)
            	for _, value := range values {
            		sum += values[value%len(values)] / (value + #) + len(names[value])
            	}
            	return largest(sum, #)
            }
            """;

    private Project project;
    private Ugoc ugoc;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder.resolve("app"))
                .module("")
                .with("steps.go", "package main\n" + forEachFunction(STEP))
                .with("helpers.go", """
                        package main

                        import "runtime"

                        const scale = 3

                        type pair struct {
                        	low, high int
                        }

                        var names = map[int]string{1: "one"}

                        func small(n int) int {
                        	return pair{low: n, high: scale}.sum()
                        }

                        func (p pair) sum() int {
                        	return p.low * p.high
                        }

                        func largest[T int | float64](a, b T) T {
                        	return max(a, b)
                        }

                        func line() int {
                        	_, _, line, _ := runtime.Caller(1)
                        	return line
                        }
                        """)
                .with(
                        "main.go",
                        "package main\n\nfunc main() {\n\tsum := 0\n\tdefer func() { println(sum, line()) }()\n"
                                + forEachFunction("\tsum += step#([]int{1, 2})\n") + "}\n");
        ugoc = project.ugoc().with("UGOC_CACHE", folder.resolve("cache").toString());
    }

    private static String forEachFunction(String text) {
        return IntStream.range(0, FUNCTIONS)
                .mapToObj(index -> text.replace("#", Integer.toString(index)))
                .collect(Collectors.joining());
    }

    private long shards() throws IOException {
        try (Stream<Path> files = Files.walk(ugoc.environment().cacheFolder())) {
            return files.filter(file -> file.toString().endsWith(".shard")).count();
        }
    }

    /** Returns how many shards the build after the edit has compiled. */
    private long edit(String file, String before, String after) throws IOException {
        long known = shards();
        project.with(file, Files.readString(project.path(file)).replace(before, after));
        ugoc.run(BUILD).succeeded();
        return shards() - known;
    }

    private String output() throws Exception {
        return ugoc.program(project.path("app")).run().succeeded().err();
    }

    @Test
    void editsCompileWhatTheyChange() throws Exception {
        ugoc.run(BUILD).succeeded();
        assertTrue(shards() > 5, shards() + " shards");
        String sum = output().split(" ", -1)[0];
        assertEquals(sum + " 5\n", output());

        assertEquals(0, edit("main.go", "func main", "\n".repeat(300) + "func main"));
        assertEquals(0, edit("helpers.go", "\tretur", "\t// a remark\n\tretur"));
        assertEquals(sum + " 305\n", output());

        // Its own shard, and that of main, which borrows it.
        assertEquals(2, edit("steps.go", "sum := small(40)", "sum := small(40)\n\tsum += 1000"));
        assertEquals((Integer.parseInt(sum) + 1000) + " 305\n", output());

        compareWithCold(project.folder(), BUILD, 8);
    }

    /** The package is changed in place, and so should be a copy. CONTRIBUTING.md has the command. */
    @Test
    @EnabledIfSystemProperty(named = "ugoc.package", matches = ".+")
    void realPackage() throws IOException {
        Path folder = Path.of(System.getProperty("ugoc.package"));
        // The library need not be compiled again.
        Path known = Files.createDirectories(project.ugoc().environment().cacheFolder());
        ugoc = ugoc.at(folder)
                .with("UGOC_CACHE", linkedCopy(known, "warm cache").toString());
        compareWithCold(folder, List.of("test", "-c"), Integer.getInteger("ugoc.edits", 200));
    }

    private void compareWithCold(Path folder, List<String> build, int count) throws IOException {
        Path warm = project.path("warm");
        Path cold = project.path("cold");
        var edits = new RandomEdits(folder, new Random(1));
        ugoc.run(build, "-o", warm).succeeded();
        // This keeps the library, and packages that no later edit brings back.
        Path seed = linkedCopy(ugoc.environment().cacheFolder(), "seed");
        new Cache(seed, "").clear(".shard");
        for (int done = 0; done < count; ) {
            String description = edits.next();
            if (ugoc.run(build, "-o", warm).status() != 0) {
                edits.undo();
                continue;
            }
            Path cache = linkedCopy(seed, "other cache");
            ugoc.with("UGOC_CACHE", cache.toString()).run(build, "-o", cold).succeeded();
            assertEquals(-1, Files.mismatch(warm, cold), "after edit " + done++ + ": " + description);
            AtomicFile.deleteTree(cache);
        }
    }

    private Path linkedCopy(Path cache, String name) throws IOException {
        Path copy = project.folder().resolveSibling(name);
        boolean canLink = Files.getFileStore(cache).equals(Files.getFileStore(project.folder()));
        try (Stream<Path> files = Files.walk(cache)) {
            for (Path file : files.toList()) {
                Path target = copy.resolve(cache.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(target);
                } else if (canLink) {
                    Files.createLink(target, file);
                } else {
                    Files.copy(file, target);
                }
            }
        }
        return copy;
    }
}
