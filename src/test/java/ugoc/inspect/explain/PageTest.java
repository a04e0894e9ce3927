package ugoc.inspect.explain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import ugoc.platform.target.Architecture;
import ugoc.testing.Golden;
import ugoc.testing.Project;
import ugoc.testing.Ugoc;

/** Uses the page as a person would. {@code -Dugoc.update=true} also takes the picture for the README. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PageTest {
    @TempDir
    static Path folder;

    private static Browser browser;
    private static Path tour;

    @BeforeAll
    static void start() throws IOException {
        browser = new Browser(folder);
        tour = explain(Path.of("examples/tour.go").toAbsolutePath());
    }

    @AfterAll
    static void stop() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void pageNeitherFailsNorFetches() {
        assertEquals(List.of(), browser.events("Runtime.exceptionThrown"));
        assertEquals(1, browser.events("Network.requestWillBeSent").size(), "only the page itself");
    }

    @Test
    void selectingASourceLineMarksItInEveryPane() throws IOException {
        browser.open(tour);
        browser.click(line(27));
        assertEquals(List.of("\treturn t.values[i]"), browser.texts("#source .marked .code"));
        assertEquals(List.of("(*table).at"), browser.texts("#function :checked"));
        assertSome("#ssa .marked", "index");
        assertSome("#ir .marked", "runtime.panicBounds");
        assertSome("#assembly .marked", "runtime.panicBounds");
        assertSome("#graph .marked", "b0");
        assertNone("#ssa .marked", "parameter");
        assertNone("#assembly .marked", "pushq");
    }

    @Test
    void inlinedCodeBelongsToItsOwnLineAndToTheCall() throws IOException {
        browser.open(tour);
        browser.click(line(11));
        assertSome("#ssa .marked", "multiply");
        assertSome("#assembly .marked", "pmuludq");
        assertNone("#assembly .marked", "retq");
        browser.click("#assembly [data-number='6']");
        assertEquals(
                List.of("func square(n int32) int32 { return n * n }", "\t\tsum += square(value)"),
                browser.texts("#source .marked .code"));
        assertEquals(List.of("sumOfSquares"), browser.texts("#function :checked"));
    }

    @Test
    void theSourceShowsTheDecisions() throws IOException {
        browser.open(tour);
        assertSome(line(10) + " .note", "vectorized, 4 × i32");
        assertSome(line(11) + " .note", "inlined square");
        assertSome(line(19) + " .note", "moved to heap: t");
        assertSome(line(19) + " .detail li", "return &t");
        assertSome(line(21) + " .note", "no bounds check");
        assertEquals(List.of("bounds check"), browser.texts(line(27) + " .note.cost"));

        browser.open(explain(Golden.RESOURCES.resolve("dump/decisions.go").toAbsolutePath()));
        assertSome(line(32) + " .detail", "not inlined: keep — marked go:noinline");
        assertSome(line(30) + " .detail li", "call parameter of keep");
    }

    @Test
    void theKeyboardIsEnough() throws IOException {
        browser.open(tour);
        browser.press("1", "ArrowDown", "ArrowDown", "ArrowDown");
        assertEquals(List.of("\tvar sum int32"), browser.texts("#source .marked .code"));
        for (int step = 0; step < 30; step++) {
            browser.press("[");
        }
        assertEquals(List.of("lowering"), browser.texts("#pass :checked"));
        browser.press("]");
        assertEquals(List.of("promotion"), browser.texts("#pass :checked"));
        assertSome("#ssa .added", "phi {\"sum\"}");
        assertSome("#ssa .removed", "allocate {\"sum\"}");
        browser.press("5", "End");
        assertEquals(List.of("\treturn sum"), browser.texts("#source .marked .code"));
        String width = "document.getElementById('assembly').clientWidth";
        int narrow = browser.evaluate(width).getAsInt();
        browser.press("z");
        assertTrue(browser.evaluate(width).getAsInt() > 2 * narrow);
        browser.press("z", "n");
        assertSome("#source .marked .code", "t := table{");
    }

    @Test
    void theThemeFollowsTheSystemUntilItIsChosen() throws IOException {
        String background = "getComputedStyle(document.body).backgroundColor";
        browser.prefer("dark");
        browser.open(tour);
        var dark = browser.evaluate(background);
        browser.prefer("light");
        assertNotEquals(dark, browser.evaluate(background));
        if (Boolean.getBoolean("ugoc.update")) {
            browser.click(line(11));
            browser.evaluate("choosePass(state.function.passes.findIndex(pass => pass.name == 'inlining'))");
            browser.screenshot(Path.of("docs/explain.png"));
        }
        browser.click("#theme");
        assertEquals(dark, browser.evaluate(background));
    }

    @Test
    void theProgramsTextStaysText() throws IOException {
        String text = "</script><!-- <b id=injected>{{page.js}} $1 \\\\ é";
        String statement = "\tprintln(\"" + text + "\")";
        Path file = folder.resolve("<b id=injected>\"'&amp;.go");
        Files.writeString(file, "\uFEFFpackage main\r\n\r\nfunc größe() {\r\n" + statement + "\r\n}\r\n");
        browser.open(explain(file));
        browser.click(line(4));
        assertEquals(List.of(statement), browser.texts("#source .marked .code"));
        assertEquals(List.of(file.getFileName().toString()), browser.texts("#file option"));
        assertSome("#ssa .marked", "</script>");
        assertSome("#assembly .marked", "runtime.print");
        assertEquals(List.of(), browser.texts("#injected"));
    }

    @Test
    void aLargePackageShowsOneFunctionAtATime() throws IOException {
        Path module = Files.createDirectory(folder.resolve("large"));
        Files.writeString(module.resolve("go.mod"), "module large\n\ngo 1.26\n");
        for (String name : List.of("a", "b")) {
            var source = new StringBuilder("package large\n");
            for (int i = 0; i < 100; i++) {
                source.append("""

                        func %s%d(s []int, i int) int {
                        	if i < 0 {
                        		return 0
                        	}
                        	for s[i] > %d {
                        		i--
                        	}
                        	return i
                        }
                        """.formatted(name, i, i));
            }
            Files.writeString(module.resolve(name + ".go"), source);
        }
        Path page = module.resolve("large.html");
        Ugoc.in(module)
                .targeting(Architecture.AMD64)
                .run("explain", "--runtime=minimal")
                .succeeded();
        browser.open(page);
        browser.evaluate("file.selectedIndex = 1; file.dispatchEvent(new Event('change'))");
        browser.click(line(997));
        assertEquals(List.of("b99"), browser.texts("#function :checked"));
        assertSome("#ssa .marked", "constant {99}");
        assertTrue(browser.texts("#ssa .row").size() < 100);
    }

    @Test
    void aProfileOpensOnItsHottestFunction() throws Exception {
        var project = new Project(Files.createDirectory(folder.resolve("hot")));
        project.with("hot.go", Files.readString(Path.of("examples/hot.go"))).output("hot.go");
        project.run("explain", "--profile", "cpu.pprof", "hot.go").succeeded();
        browser.open(project.path("hot.html"));
        assertEquals(List.of("chase"), browser.texts("#function :checked"));
        assertSome("#hottest .row", "chase1 bounds check");
        assertSome("#hottest .row", "rank1 allocation");
        assertSome(line(50) + " .heat", "%");
        assertSome("#assembly .heat", "%");
        assertEquals(List.of("bounds check"), browser.texts("#assembly .note"));

        // A profile from other code still has its lines, but is never laid over the instructions.
        project.run("explain", "--profile", "cpu.pprof", "-gcflags=-N -l", "hot.go")
                .succeeded();
        browser.open(project.path("hot.html"));
        browser.click(line(22));
        assertSome("#size", "do not fit");
        assertNone("#assembly .heat", "%");

        project.with("other.go", "package other\nfunc f() {}\n");
        Project.assertFails(
                1, project.run("explain", "--profile", "cpu.pprof", "other.go"), "no sample of the profile");
        Project.assertFails(1, project.run("explain", "--profile", "hot.go", "hot.go"), "not a whole profile");
    }

    private static Path explain(Path source) {
        Path page = folder.resolve(source.getFileName() + ".html");
        Ugoc.in(folder)
                .targeting(Architecture.AMD64)
                .run("explain", "--runtime=minimal", source, "-o", page)
                .succeeded();
        return page;
    }

    private static String line(int number) {
        return "#source [data-number='" + number + "']";
    }

    private static void assertSome(String selector, String part) throws IOException {
        List<String> texts = browser.texts(selector);
        assertTrue(texts.stream().anyMatch(text -> text.contains(part)), "no " + part + " in " + texts);
    }

    private static void assertNone(String selector, String part) throws IOException {
        List<String> texts = browser.texts(selector);
        assertFalse(texts.stream().anyMatch(text -> text.contains(part)), part + " is in " + texts);
    }
}
