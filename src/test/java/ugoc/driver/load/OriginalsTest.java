package ugoc.driver.load;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.platform.target.Architecture;
import ugoc.platform.target.Target;
import ugoc.testing.Golden;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** {@code -Dugoc.update=true} adds the digests of the Go tree in use to the overlay's records. */
class OriginalsTest {
    private static final Path OVERLAY = Path.of("src/main/go/overlay");

    @TestFactory
    Stream<DynamicTest> recordIsComplete() throws IOException {
        try (Stream<Path> files = Files.walk(OVERLAY)) {
            return files.filter(Files::isDirectory).filter(Folders::hasGoFiles).sorted().toList().stream()
                    .map(folder -> DynamicTest.dynamicTest(folder.toString(), () -> checkRecord(folder)));
        }
    }

    private static void checkRecord(Path folder) throws IOException {
        List<FileHeader> overlay = headers(folder);
        Set<String> replaced = Overlay.replacedNames(parse(overlay));
        Predicate<String> isDropped = FileHeader.arguments(overlay, "ugoc:drop").stream()
                .map(Glob::of)
                .reduce(_ -> false, Predicate::or);
        List<String> forced = FileHeader.arguments(overlay, "ugoc:use");
        var lines = new TreeSet<String>();
        for (FileHeader file : headers(Ugoc.goRoot().resolve("src").resolve(OVERLAY.relativize(folder)))) {
            boolean isWhole = isDropped.test(file.name()) && !forced.contains(file.name());
            Originals.find(parse(List.of(file)).getFirst(), name -> isWhole || replaced.contains(name))
                    .forEach(original -> lines.add(original.line()));
        }
        Set<String> inTree = lines.stream().map(OriginalsTest::nameIn).collect(Collectors.toSet());
        replaced.stream()
                .filter(name -> !inTree.contains(name))
                .forEach(name -> lines.add(name + " " + Originals.NONE));
        // Other releases' digests stay.
        Path record = folder.resolve(Originals.FILE);
        if (Files.exists(record)) {
            Files.readAllLines(record).stream()
                    .filter(line -> inTree.contains(nameIn(line)) || replaced.contains(nameIn(line)))
                    .forEach(lines::add);
        }
        Golden.assertMatches(record, lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
    }

    private static String nameIn(String line) {
        return line.substring(0, line.indexOf(' '));
    }

    /** The files that some choice of tags could bring into a build for either architecture. */
    private static List<FileHeader> headers(Path folder) {
        var headers = new ArrayList<FileHeader>();
        for (String name : Folders.list(folder)) {
            if (name.endsWith(".go")
                    && !name.endsWith("_test.go")
                    && Stream.of(Architecture.values())
                            .anyMatch(target ->
                                    BuildTags.of(Target.baseline(target)).admitName(name))) {
                headers.add(FileHeader.read(folder.resolve(name)));
            }
        }
        headers.removeIf(header -> header.packageName().equals("main"));
        return headers;
    }

    private static List<SourceUnit> parse(List<FileHeader> headers) {
        return LoadedPackage.parse(headers, new FileSet(), new Diagnostics());
    }

    @Test
    void treeWithAChangedOriginalIsRefused(@TempDir Path folder) throws Exception {
        var project = new Project(folder)
                .with("go/VERSION", "go1.26.99")
                .with("go/src/fmt/fmt.go", "package fmt\n")
                .with("a.go", "package a\n\nimport _ \"math\"\n");
        project.shell(
                        "cd \"$1\" && cp -rL --parents --no-preserve=mode math/*.go math/bits internal/{cpu,goarch} \"$2\"",
                        Ugoc.goRoot().resolve("src"),
                        project.path("go/src"))
                .succeeded();
        Ugoc ugoc = project.ugoc().with("GOROOT", project.path("go").toString()).targeting(Architecture.AMD64);
        String signature = "func FMA(x, y, z float64) float64 {";
        edit(project, "fma.go", signature, "func FMA(\n\tx, y, z float64, // remark\n) float64 { /* another */\n\n");
        ugoc.run("check", "a.go").succeeded();

        String clean = Files.readString(project.path("go/src/math/exp_amd64.go"));
        project.with("go/src/math/exp_amd64.go", clean + "\nfunc init() {}\n");
        Project.assertFails(1, ugoc.run("check", "a.go"), "exp_amd64.go:", "this Go tree has changed init");

        project.with("go/src/math/exp_amd64.go", clean);
        edit(project, "fma.go", "/* another */", "x++");
        Project.assertFails(1, ugoc.run("check", "a.go"), "fma.go:", "this Go tree has changed FMA");
    }

    private static void edit(Project project, String name, String old, String text) throws IOException {
        String before = Files.readString(project.path("go/src/math/" + name));
        assertTrue(before.contains(old));
        project.with("go/src/math/" + name, before.replace(old, text));
    }
}
