package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import ugoc.driver.load.Environment;
import ugoc.testing.Ugoc;

class ProgressPrinterTest {
    private static String shown(boolean isTerminal, Duration patience) {
        Environment environment = Ugoc.in(Path.of("")).environment();
        var bytes = new ByteArrayOutputStream();
        var stream = new PrintStream(bytes, true, UTF_8);
        var progress = new ProgressPrinter(
                new Arguments(List.of("build"), environment),
                new Session(environment, stream, stream, isTerminal),
                patience);
        progress.compiling("io");
        progress.advanced(1, 2);
        progress.advanced(2, 2);
        return bytes.toString(UTF_8);
    }

    @Test
    void longBuildKeepsOneLineAndErasesIt() {
        assertEquals("\r\u001b[Kcompiled 1 of 2 packages: io\r\u001b[K", shown(true, Duration.ZERO));
    }

    @Test
    void shortBuildsAndLogsGetNone() {
        assertEquals("", shown(true, Duration.ofHours(1)));
        assertEquals("", shown(false, Duration.ZERO));
    }
}
