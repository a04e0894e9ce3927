package ugoc.driver.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheProgramTest {
    /** Keeps each body in its working folder. */
    private static final String HELPER = """
            echo '{"ID":0,"KnownCommands":["get","put","close"]}'
            while read -r line; do
                [[ $line =~ \\"ID\\":([0-9]+) ]] && id=${BASH_REMATCH[1]}
                [[ $line =~ \\"ActionID\\":\\"([^\\"]+) ]] && file=$PWD/${BASH_REMATCH[1]//\\//_}.body
                [[ $line == *\\"put\\"* ]] && read -r body && base64 -d <<<"${body//\\"/}" >"$file"
                [[ -f $file ]] && found='"DiskPath":"'$file'"' || found='"Miss":true'
                echo '{"ID":'$id,$found'}'
            done
            """;

    private static final Digest KEY = Digest.of(new byte[0]);

    private final ByteArrayOutputStream warnings = new ByteArrayOutputStream();

    @TempDir
    private Path folder;

    /** With an empty cache, finds an entry, or else makes one. */
    private String build(String script, String suffix, String made) throws IOException {
        var command = new ProcessBuilder("bash", "-c", script).directory(folder.toFile());
        try (var program = new CacheProgram(command, new PrintStream(warnings, true, UTF_8))) {
            var cache = new Cache(Files.createTempDirectory(folder, ""), "", new RecentEntries(), Optional.of(program));
            if (cache.readShared(KEY, suffix).isEmpty()) {
                cache.writeShared(KEY, suffix, made.getBytes(UTF_8));
            }
            return new String(cache.read(KEY, suffix).orElseThrow(), UTF_8);
        }
    }

    private List<Path> bodies() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".body")).toList();
        }
    }

    @Test
    void entriesReachOtherMachinesUnlessTheyAreWrong() throws IOException {
        assertEquals("first", build(HELPER, ".a", "first"));
        assertEquals("first", build(HELPER, ".a", "second"));
        assertEquals("other", build(HELPER, ".b", "other"));

        List<Path> bodies = bodies();
        byte[] swapped = Files.readAllBytes(bodies.getFirst());
        Files.write(bodies.getFirst(), Files.readAllBytes(bodies.getLast()));
        Files.write(bodies.getLast(), swapped);
        assertEquals("third", build(HELPER, ".a", "third"));
        for (Path body : bodies) {
            Files.writeString(body, "short");
        }
        assertEquals("fourth", build(HELPER, ".a", "fourth"));
        assertEquals("", warnings.toString(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "exit 1 | GOCACHEPROG",
                "echo nonsense; read | does not speak",
                "echo '{\"KnownCommands\":[\"get\"]}'; read; exit | GOCACHEPROG",
                "echo '{\"KnownCommands\":[\"get\"]}'; read; read | does not answer"
            })
    void brokenHelperCostsOnlyTime(String script, String warning) throws IOException {
        assertEquals("own", build(script, ".a", "own"));
        assertTrue(warnings.toString(UTF_8).contains(warning), warnings.toString(UTF_8));
    }
}
