package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

class CachingTest {
    private static final String MINIMAL = "--runtime=minimal";

    private Project project;

    @BeforeEach
    void createProject(@TempDir Path folder) throws IOException {
        project = new Project(folder)
                .module("")
                .with(
                        "main.go",
                        "package main\n\nimport \"example.com/app/upper\"\n\nfunc main() { println(upper.N) }\n")
                .with("upper/upper.go", "package upper\n\nimport \"example.com/app/lower\"\n\nconst N = lower.N + 1\n")
                .with("lower/lower.go", "package lower\n\nconst N = 1\n");
    }

    private String compiled(Object... arguments) {
        return project.run("build", "-v", List.of(arguments)).succeeded().err();
    }

    @Test
    void editedHelloCompilesNoLibraryPackage() throws IOException {
        String hello = "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(%d) }\n";
        project.with("main.go", hello.formatted(1)).run("build").succeeded();
        project.with("main.go", hello.formatted(2));
        assertEquals("example.com/app\n", compiled());
    }

    @Test
    void unchangedProgramIsNeitherCompiledNorLinked() {
        assertTrue(compiled(MINIMAL, "-x").contains("ld.lld"));
        assertEquals("", compiled(MINIMAL, "-x"));
    }

    @Test
    void changeReachesIndirectImporters() throws Exception {
        assertEquals("2\n", project.output(MINIMAL));
        assertEquals(
                "8\n",
                project.with("lower/lower.go", "package lower\n\nconst N = 7\n").output(MINIMAL));
    }

    @Test
    void changeThatImportersCannotSeeSparesThem() throws IOException {
        compiled(MINIMAL);
        project.with("lower/lower.go", "package lower\n\nconst N = 1 // a remark\n");
        assertEquals("example.com/app/lower\n", compiled(MINIMAL));
    }

    @Test
    void editIsSeenThoughSizeAndTimeStayTheSame() throws Exception {
        Path file = project.path("lower/lower.go");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertEquals("2\n", project.output(MINIMAL));
        project.with("lower/lower.go", "package lower\n\nconst N = 4\n");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertEquals("5\n", project.output(MINIMAL));
    }

    @Test
    void embeddedFileIsAnInput() throws Exception {
        project.with(
                "main.go",
                "package main\n\nimport _ \"embed\"\n\n//go:embed \"a b.txt\"\nvar s string\n\nfunc main() { print(s) }\n");
        assertEquals("one", project.with("a b.txt", "one").output(MINIMAL));
        assertEquals("two", project.with("a b.txt", "two").output(MINIMAL));
    }

    @Test
    void tagsAndTheTargetAreInputs() throws Exception {
        project.with("lower/lower.go", "//go:build !big\n\npackage lower\n\nconst N = 1\n")
                .with("lower/big.go", "//go:build big\n\npackage lower\n\nconst N = 99\n");
        assertEquals("2\n", project.output(MINIMAL));
        assertEquals("100\n", project.output(MINIMAL, "-tags=big"));
        // Byte 18 of an ELF file names its machine.
        for (Map.Entry<String, Integer> target :
                Map.of("amd64", 62, "arm64", 183).entrySet()) {
            project.run("build", MINIMAL, "--target", target.getKey()).succeeded();
            assertEquals(target.getValue(), Files.readAllBytes(project.path("app"))[18] & 0xff);
        }
    }

    @Test
    void goTreeIsAnInputThoughSizeAndTimeStayTheSame() throws Exception {
        project.with("go/src/fmt/fmt.go", "package fmt\n")
                .with("main.go", "package a\n\nimport \"sizes\"\n\nvar _ [sizes.N]int\n");
        Ugoc ugoc = project.with("go/VERSION", "go1.26.0")
                .ugoc()
                .with("GOROOT", project.path("go").toString());
        Files.createSymbolicLink(project.path("go/bin"), Ugoc.goRoot().resolve("bin"));
        Path file = project.with("go/src/sizes/a.go", "package sizes\n\nconst N = +1\n")
                .path("go/src/sizes/a.go");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        // Only a file that has settled is known by its times.
        Thread.sleep(Duration.ofMillis(2100));
        ugoc.run("check").succeeded();
        Files.setLastModifiedTime(Files.writeString(file, "package sizes\n\nconst N = -1\n"), FileTime.fromMillis(0));
        Project.assertFails(1, ugoc.run("check"), "invalid array length");
    }

    @Test
    void compilerFlagsApplyToThePackagesThatTheyName() {
        compiled(MINIMAL);
        assertEquals("example.com/app\n", compiled(MINIMAL, "-gcflags=-l"));
        assertTrue(compiled(MINIMAL, "-gcflags=./lower=-N").startsWith("example.com/app/lower\n"));
    }

    @Test
    void damagedEntriesAreMadeAgain() throws Exception {
        Ugoc ugoc = project.ugoc().with("UGOC_CACHE", "cache");
        ugoc.run("build", MINIMAL, "-O0").succeeded();
        byte[] sound = Files.readAllBytes(project.path("app"));
        try (Stream<Path> files = Files.walk(project.path("cache"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] entry = Files.readAllBytes(file);
                entry[entry.length / 2] ^= 1;
                Files.write(file, entry.length % 2 == 0 ? entry : Arrays.copyOf(entry, entry.length / 2));
            }
        }
        ugoc.run("build", MINIMAL, "-O0").succeeded();
        assertArrayEquals(sound, Files.readAllBytes(project.path("app")));
    }

    @Test
    void buildsAtOnceOnAnEmptyCacheAgree() throws Exception {
        Ugoc ugoc = project.ugoc().with("UGOC_CACHE", "cache");
        try (ExecutorService pool = Executors.newCachedThreadPool()) {
            List<Future<Outcome>> builds = IntStream.range(0, 8)
                    .mapToObj(index -> pool.submit(() -> ugoc.run("build", MINIMAL, "-O0", "-o", "app" + index)))
                    .toList();
            for (int index = 0; index < builds.size(); index++) {
                builds.get(index).get().succeeded();
                assertEquals(-1, Files.mismatch(project.path("app0"), project.path("app" + index)));
            }
        }
    }
}
