package ugoc.driver.gotest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class TestEventsTest {
    @Test
    void eventsHaveGosSpelling() {
        var out = new ByteArrayOutputStream();
        var events = new TestEvents("p", new PrintStream(out, true, UTF_8));
        events.accept("<&>" + "é".repeat(511) + "\n");
        events.finish("pass", Duration.ofSeconds(10), "");
        assertEquals("""
                {"Action":"output","Package":"p","Output":"\\u003c\\u0026\\u003e%s"}
                {"Action":"output","Package":"p","Output":"é\\n"}
                {"Action":"pass","Package":"p","Elapsed":10}
                """.formatted("é".repeat(510)), out.toString(UTF_8).replaceAll("\"Time\":\"[^\"]*\",", ""));
    }
}
