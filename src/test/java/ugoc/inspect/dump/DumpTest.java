package ugoc.inspect.dump;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

class DumpTest {
    private final Ugoc ugoc = Ugoc.in(Golden.RESOURCES.resolve("dump"));

    /** Each {@code .commands} file has a command on each line. What they print is in the {@code .want} file. */
    @TestFactory
    Stream<DynamicTest> transcripts() throws IOException {
        return Golden.tests("dump", ".commands", ".want", path -> {
            var transcript = new StringBuilder();
            for (String command : Files.readAllLines(path)) {
                Outcome outcome = ugoc.run(List.of(command.split(" ")));
                transcript.append("$ ugoc " + command + "\n" + outcome.out() + outcome.err());
                transcript.append(outcome.status() == 0 ? "" : "exit status " + outcome.status() + "\n");
            }
            return transcript.toString();
        });
    }

    @Test
    void decisionsAreInGcsFormAndComeAgainFromAWarmCache(@TempDir Path folder) throws IOException {
        String report = build(folder.resolve("a"), "-gcflags=-m=2");
        assertEquals(report, build(folder.resolve("a"), "-gcflags=-m -m"));
        // The costs and budgets change whenever the inliner is tuned, and so does what main has inlined.
        String steady = report.replaceAll("cost \\d+", "cost N").replaceAll("(?m)^.*:(89|9\\d):\\d+: .*\n", "");
        Golden.assertMatches(Golden.RESOURCES.resolve("dump/decisions.want"), steady);

        List<String> brief = build(folder.resolve("a"), "-gcflags=-m").lines().toList();
        assertTrue(report.lines().toList().containsAll(brief));
        assertTrue(brief.contains("./decisions.go:18:2: moved to heap: n"));
        assertTrue(brief.stream().noneMatch(line -> line.contains("flow:")));
    }

    @Test
    void watchingDoesNotChangeTheCode(@TempDir Path folder) throws IOException {
        // The two sources differ, so that neither object can come from the other's entry in the cache.
        String source = Files.readString(Golden.RESOURCES.resolve("dump/decisions.go"));
        for (String flags : List.of("-e", "-m=2")) {
            Files.writeString(folder.resolve("a.go"), source + "// " + flags + "\n");
            ugoc.at(folder)
                    .run("build", "--emit=obj", "-gcflags=" + flags, "-o", "a" + flags, "a.go")
                    .succeeded();
        }
        assertArrayEquals(Files.readAllBytes(folder.resolve("a-e")), Files.readAllBytes(folder.resolve("a-m=2")));
    }

    @ParameterizedTest
    @CsvSource({"amd64, imul", "arm64, mul"})
    void assemblyComesWithItsSource(String target, String multiply, @TempDir Path folder) {
        String listing = ugoc.run("dump", "asm", "--target", target, "--func", "square", "decisions.go")
                .succeeded()
                .out();
        assertTrue(
                listing.matches(
                        "(?s)main.square:\n.*// decisions.go:12: func square\\(n int\\).*\n    " + multiply + ".*"),
                listing);
        Path object = folder.resolve("a.o");
        Outcome built =
                ugoc.run("build", "--target", target, "--emit=obj", "-gcflags=-S", "-o", object, "decisions.go");
        assertTrue(built.succeeded().err().contains(listing), built.err());
    }

    @ParameterizedTest
    @CsvSource({"tokens, FUNC", "ast, Func", "types, declaration"})
    void jsonHasPositions(String stage, String kind) {
        String text = ugoc.run("dump", stage, "--json", "--func", "square", "decisions.go")
                .succeeded()
                .out();
        JsonObject file = JsonParser.parseString(text).getAsJsonArray().get(0).getAsJsonObject();
        JsonObject first = file.getAsJsonArray("children").get(0).getAsJsonObject();
        assertEquals("decisions.go", file.get("name").getAsString());
        assertEquals(kind, first.get("kind").getAsString());
        assertEquals(12, first.get("line").getAsInt());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.f | f
            a.(*list[[]a.item]).add | (*list[[]item]).add
            data.Load | data.Load
            math/rand.N[a/b.data.T] | rand.N[a/b.data.T]
            """)
    void namesLoseTheirOwnPackageAndOthersTheirPath(String symbol, String shown) {
        assertEquals(shown, new FunctionName("a", "").shorten(symbol));
    }

    @Test
    void explainReplacesItsOwnPageButNoOtherFile(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("page.html");
        for (int round = 0; round < 2; round++) {
            ugoc.run("explain", "decisions.go", "--func", "square", "-o", page).succeeded();
        }
        Files.writeString(page, "<!DOCTYPE html>\n<p>Mine");
        assertEquals(1, ugoc.run("explain", "decisions.go", "-o", page).status());
        assertEquals("<!DOCTYPE html>\n<p>Mine", Files.readString(page));
    }

    private String build(Path output, String flags) {
        return ugoc.run("build", "--emit=obj", flags, "-o", output, "decisions.go")
                .succeeded()
                .err();
    }
}
