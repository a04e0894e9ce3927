package ugoc.driver.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RevisionTest {
    private static final String COMMIT = "0123456789abcdef";

    /** A tag with a star is the commit's own, and the others are its ancestors'. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.org/m | '' | release v2.0.0 v1.2 | v0.0.0-19700101000000-0123456789ab
            a.org/m | '' | v1.0.0* v1.0.0-rc.1* v1.1.0 | v1.0.0
            a.org/m | '' | v1.0.0-rc.9 v1.0.0-rc.10 v1.0.0-beta | v1.0.0-rc.10.0.19700101000000-0123456789ab
            a.org/m/v2 | '' | v1.5.0* | v2.0.0-19700101000000-0123456789ab
            a.org/m/v2 | v2 | v2.3.4* | v2.3.4
            a.org/m/sub | sub | v1.0.0* sub/v0.2.9 | v0.2.10-0.19700101000000-0123456789ab
            gopkg.in/m.v3 | '' | v3.0.1* | v3.0.1
            """)
    void versionFollowsTheTags(String module, String folder, String tags, String version) {
        List<String> lines = Stream.of(tags.split(" "))
                .map(tag -> tag.endsWith("*") ? tag.replace("*", " " + COMMIT) : tag + " fedcba")
                .toList();
        assertEquals(version, Revision.versionOf(module, folder, lines, COMMIT, Instant.EPOCH));
    }
}
