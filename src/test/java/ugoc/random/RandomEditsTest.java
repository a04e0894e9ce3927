package ugoc.random;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/** Whatever is done to a program, {@code ugoc check} accepts it or says where it is wrong. */
class RandomEditsTest {
    private static final Pattern TOKEN = Pattern.compile("\\w+|[-+*/%&|^<>=!:]+|\\s+|.");

    @Test
    void damagedProgramsNeverCrashTheFrontEnd(@TempDir Path folder) throws IOException {
        long first = Long.getLong("ugoc.seed", 0);
        for (long seed = first; seed < first + Long.getLong("ugoc.edits", 200); seed++) {
            String source = damage(
                    "package main\n" + Computations.PRELUDE + Computations.function(seed) + "func main() {}\n", seed);
            Files.writeString(folder.resolve("main.go"), source);
            Outcome outcome = Ugoc.in(folder).run("check", "main.go");
            boolean isRefusal = outcome.status() == 1 && outcome.err().contains("main.go:");
            assertTrue(outcome.status() == 0 || isRefusal, "seed " + seed + ": " + outcome.err() + source);
        }
    }

    private static String damage(String source, long seed) {
        var random = new Random(new Random(seed).nextLong());
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(source).results().map(MatchResult::group).toList());
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int here = random.nextInt(tokens.size());
            int there = random.nextInt(tokens.size());
            switch (random.nextInt(4)) {
                case 0 -> tokens.remove(here);
                case 1 -> tokens.add(here, tokens.get(there));
                case 2 -> Collections.swap(tokens, here, there);
                // One name for another mostly parses, and so reaches the checker.
                default -> tokens.set(nextWord(tokens, here), tokens.get(nextWord(tokens, there)));
            }
        }
        return String.join("", tokens);
    }

    private static int nextWord(List<String> tokens, int from) {
        int at = from;
        while (!Character.isLetter(tokens.get(at).charAt(0))) {
            at = (at + 1) % tokens.size();
        }
        return at;
    }
}
