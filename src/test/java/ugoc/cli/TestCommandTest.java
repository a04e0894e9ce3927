package ugoc.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Execution;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/**
 * Each {@code NAME.args} beside the module in {@code src/test/resources/gotest} holds arguments for {@code test}, and
 * {@code NAME.want} what {@code go test} prints for them. {@code -Dugoc.update=true} asks the go command again.
 */
class TestCommandTest {
    private final Ugoc ugoc = Ugoc.in(Golden.RESOURCES.resolve("gotest"));

    @TestFactory
    Stream<DynamicTest> printsWhatGoPrints() throws Exception {
        return Golden.tests("gotest", ".args", ".want", file -> {
            var words = new ArrayList<>(List.of(Execution.read(file).strip().split(" ")));
            words.addFirst("test");
            Outcome outcome = Boolean.getBoolean("ugoc.update")
                    ? new Execution(ugoc.with("GOFLAGS", "-vet=off -count=1")
                                    .command(Ugoc.goRoot().resolve("bin/go"), words))
                            .run()
                    : ugoc.with("GOFLAGS", "-vet=off -count=1").run(words);
            return withoutMeasurements(outcome.out()) + "exit " + outcome.status() + "\n";
        });
    }

    private static String withoutMeasurements(String output) {
        return output.replaceAll("\"Time\":\"[^\"]*\",|,\"Elapsed\":[\\d.]+", "")
                .replaceAll("\\d+\\.\\d+s", "TIME")
                .replaceAll(" *[\\d.]+ (ns|B|allocs)/op", "N $1/op")
                .replaceAll("(?m)^(goarch|cpu): .*\n", "");
    }

    @Test
    void faultsOfTheSourceGoToStandardError() {
        Project.assertFails(
                1,
                ugoc.run("test", "./broken", "./misdeclared"),
                "# example.com/sums/misdeclared\nmisdeclared/a_test.go:3:1: wrong signature for TestNothing",
                "# example.com/sums/broken [example.com/sums/broken.test]\nbroken/a_test.go:3:9: undefined: absent");
    }

    @Test
    void externalTestsLieInTheFolderOfTheirPackage() {
        // No other test has the library under these paths, and it compiles sooner without optimization.
        Outcome outcome = ugoc.run("test", "-O0", "-trimpath", "-fullpath", "-run", "Mode", ".", "-mode=fail");
        assertTrue(outcome.out().contains(" example.com/sums/external_test.go:"), outcome.out());
    }

    @Test
    void profilesAndTheirExecutableStayInTheWorkingFolder(@TempDir Path folder) throws Exception {
        var project = new Project(folder).module("");
        project.with("a/a_test.go", "package a\nimport \"testing\"\nfunc TestA(*testing.T) {}\n");
        project.with("b/b.go", "package b\n");
        project.run("test", "-cpuprofile=cpu", "-memprofile=mem", "-blockprofile=block", "-mutexprofile=mutex", "./a")
                .succeeded();
        for (String name : List.of("cpu", "mem", "block", "mutex", "a.test")) {
            assertTrue(Files.size(project.path(name)) > 0, name);
        }
        Project.assertFails(
                2,
                project.run("test", "-memprofile=mem", "./..."),
                "cannot use -memprofile flag with multiple packages");
    }

    @Test
    void resultsAreKeptUntilWhatTheTestsReadChanges(@TempDir Path folder) throws Exception {
        var project = new Project(folder).module("").with("a/a_test.go", """
                package a

                import (
                	"os"
                	"testing"
                )

                func TestA(t *testing.T) {
                	if text, _ := os.ReadFile("../input"); string(text) != os.Getenv("WANT") {
                		t.Fail()
                	}
                }
                """);
        Path input = project.with("input", "one").path("input");
        Ugoc own = project.ugoc().with("WANT", "one");
        Predicate<Outcome> isCached =
                outcome -> outcome.succeeded().out().equals("ok  \texample.com/app/a\t(cached)\n");
        Files.setLastModifiedTime(input, FileTime.fromMillis(1000));
        assertFalse(isCached.test(own.run("test", "./a")));
        assertTrue(isCached.test(own.with("UNREAD", "1").run("test", "./a")));
        assertFalse(isCached.test(own.run("test", "-count=1", "./a")));
        assertFalse(isCached.test(own.run("test", "-short", "./a")));
        own.run("test", "-exec", "env", "./a").succeeded();
        assertFalse(isCached.test(own.run("test", "-exec", "env", "./a")));
        assertFalse(own.run("test", "-C", "a").succeeded().out().contains("(cached)"));
        assertEquals(1, own.with("WANT", "two").run("test", "./a").status());
        assertEquals(1, own.with("WANT", "two").run("test", "./a").status());
        assertTrue(isCached.test(own.run("test", "./a")));
        own.with("GOCACHE", folder.resolve("go").toString())
                .run("clean", "-testcache")
                .succeeded();
        assertFalse(isCached.test(own.run("test", "./a")));
        Files.setLastModifiedTime(Files.writeString(input, "two"), FileTime.fromMillis(2000));
        assertEquals(1, own.run("test", "./a").status());
    }

    @Test
    void editedTestFilesGiveAnotherListOfTests(@TempDir Path folder) throws Exception {
        String example = "package a\n\nfunc Example%s() {\n\t// Output:%s\n}\n";
        var project = new Project(folder).module("").with("a_test.go", example.formatted("_first", ""));
        project.run("test").succeeded();
        project.with("a_test.go", example.formatted("_first", " more"));
        assertTrue(project.run("test").out().contains("--- FAIL: Example_first"));
        project.with("b_test.go", example.formatted("_second", ""));
        String names = project.run("test", "-list", ".").succeeded().out();
        assertTrue(names.startsWith("Example_first\nExample_second\n"), names);
    }

    @Test
    void lettersAndSpacesAreThoseOfGo(@TempDir Path folder) throws Exception {
        var project = new Project(folder).module("").with("a_test.go", """
                package a

                import (
                	"fmt"
                	"testing"
                )

                func Testª(t *testing.T) {}

                func Testé(t *testing.T) {}

                func Example() {
                	fmt.Print("a\\x1f")
                	// Output: a%c
                }
                """.formatted(0x1f));
        String output = project.run("test", "-vet=off", "-v").succeeded().out();
        assertTrue(output.contains("--- PASS: Testª") && output.contains("--- PASS: Example"), output);
        assertFalse(output.contains("Testé"), output);
    }

    @Test
    void packagesRunAtOnceAndAreShownInOrder(@TempDir Path folder) throws Exception {
        String test = """
                package p

                import (
                	"os"
                	"testing"
                	"time"
                )

                func TestMeet(t *testing.T) {
                	os.WriteFile("../%s", nil, 0o666)
                	for _, err := os.Stat("../second"); err != nil; _, err = os.Stat("../second") {
                		time.Sleep(100 * time.Millisecond)
                	}
                	t.Log("met")
                }
                """;
        String output = new Project(folder)
                .module("")
                .with("a/a_test.go", test.formatted("first"))
                .with("b/b_test.go", test.formatted("second"))
                .run("test", "-p=2", "-v", "-timeout=1m", "./...")
                .succeeded()
                .out();
        String part =
                "=== RUN   TestMeet\n    #_test.go:14: met\n--- PASS: TestMeet (TIME)\nPASS\nok  \texample.com/app/#\tTIME\n";
        assertEquals(part.replace("#", "a") + part.replace("#", "b"), withoutMeasurements(output));
    }

    @Test
    void testsOfTheRuntimeAreRefused() {
        Project.assertFails(1, ugoc.run("test", "runtime"), "need gc's runtime");
    }

    @Test
    void timeoutNamesTheRunningTest() {
        Outcome outcome = ugoc.run("test", "-timeout", "50ms", "-run", "Mode", ".", "-mode=hang");
        assertEquals(1, outcome.status());
        assertTrue(outcome.out().contains("test timed out after 50ms\n\trunning tests:\n\t\tTestMode"), outcome.out());
    }

    @Test
    void compiledTestsRunLater(@TempDir Path folder) throws Exception {
        assertEquals("", ugoc.run("test", "-c", "-o", folder, ".").succeeded().out());
        Execution tests = ugoc.program(folder.resolve("sums.test"));
        assertEquals("set up\nPASS\n", tests.run().succeeded().out());
    }
}
