package ugoc.inspect.dump;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.platform.target.Architecture;
import ugoc.testing.Golden;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/** Keeps the tour true. After {@code -Dugoc.update=true}, read whether its prose still fits the listings. */
class TourTest {
    private static final Path TOUR = Path.of("docs/tour.md");
    private static final Pattern LISTING = Pattern.compile("(?s)(```console\n\\$ (cat|ugoc) ([^\n]*)\n).*?```");
    private static final Pattern CLASS = Pattern.compile("`([a-z]+)\\.([A-Z][A-Za-z]+)`");

    @Test
    void eachListingIsWhatItsCommandPrints(@TempDir Path folder) throws IOException {
        String source = Files.readString(Files.copy(Path.of("examples/tour.go"), folder.resolve("tour.go")));
        Ugoc ugoc = Ugoc.in(folder).targeting(Architecture.AMD64);
        String fresh = LISTING.matcher(Files.readString(TOUR)).replaceAll(listing -> {
            Outcome outcome = listing.group(2).equals("cat")
                    ? new Outcome(0, source, "")
                    : ugoc.run(List.of(listing.group(3).split(" "))).succeeded();
            return Matcher.quoteReplacement(listing.group(1) + outcome.out() + outcome.err() + "```");
        });
        Golden.assertMatches(TOUR, fresh);
    }

    @Test
    void eachClassThatItNamesExists() throws IOException {
        List<Path> named = CLASS.matcher(Files.readString(TOUR))
                .results()
                .map(name -> Path.of(name.group(1), name.group(2) + ".java"))
                .toList();
        assertFalse(named.isEmpty());
        try (Stream<Path> walk = Files.walk(Path.of("src/main/java"))) {
            List<Path> files = walk.toList();
            named.forEach(name -> assertTrue(files.stream().anyMatch(file -> file.endsWith(name)), name + " is gone"));
        }
    }
}
