package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Locale;
import ugoc.driver.gotest.TestEvents;

/** Shows one package's test run as the go command does: as text, at once or only if it fails, or as JSON. */
final class TestReport {
    private static final String NO_TESTS = "testing: warning: no tests to run\n";

    enum Style {
        STREAMED,
        ONLY_ON_FAILURE,
        JSON
    }

    private final String importPath;
    private final Style style;
    private final Session session;
    private final TestEvents events;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private boolean endsInNewline = true;
    private boolean ranNoTests;

    TestReport(String importPath, Style style, Session session) {
        this.importPath = importPath;
        this.style = style;
        this.session = session;
        this.events = new TestEvents(importPath, session.out());
    }

    void noTestFiles() {
        start();
        finish("?   \t" + importPath + "\t[no test files]\n", "skip", Duration.ZERO, "");
    }

    /** @param stage "setup" or "build" */
    void notBuilt(String stage, String errors) {
        String build = importPath + " [" + importPath + ".test]";
        String message = "# " + (stage.equals("setup") ? importPath : build) + "\n" + errors;
        if (style == Style.JSON) {
            TestEvents.buildFailed(build, message, session.out());
        } else {
            session.err().print(message);
        }
        start();
        finish("FAIL\t" + importPath + " [" + stage + " failed]\n", "fail", Duration.ZERO, build);
    }

    /** Relays an executable's output until it ends. */
    void follow(InputStream output) throws IOException {
        start();
        var line = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        for (int count = output.read(chunk); count > 0; count = output.read(chunk)) {
            if (style != Style.JSON) {
                (style == Style.STREAMED ? session.out() : held).write(chunk, 0, count);
            }
            for (int index = 0; index < count; index++) {
                line.write(chunk[index]);
                if (chunk[index] == '\n') {
                    takeLine(line);
                }
            }
        }
        endsInNewline = line.size() == 0;
        takeLine(line);
    }

    private void takeLine(ByteArrayOutputStream line) {
        String text = line.toString(UTF_8);
        ranNoTests |= text.equals(NO_TESTS);
        if (style == Style.JSON && !text.isEmpty()) {
            events.accept(text);
        }
        line.reset();
    }

    /** @param showsStatus whether a failure gets a line for the exit status even when the tests have said more */
    void exited(int status, Duration elapsed, boolean showsStatus) throws IOException {
        String rest = "\t" + importPath + "\t" + String.format(Locale.ROOT, "%.3fs", elapsed.toMillis() / 1000.0);
        if (status == 0) {
            String lineEnd = endsInNewline || style != Style.STREAMED ? "" : "\n";
            finish(lineEnd + "ok  " + rest + (ranNoTests ? " [no tests to run]\n" : "\n"), "pass", elapsed, "");
            return;
        }
        held.writeTo(session.out());
        boolean saidNothing = style == Style.ONLY_ON_FAILURE && held.size() == 0;
        String reason = showsStatus || saidNothing || status > 128 ? describe(status) + "\n" : "";
        finish((endsInNewline ? "" : "\n") + reason + "FAIL" + rest + "\n", "fail", elapsed, "");
    }

    /** Java reports a death by signal as 128 plus its number. These are not statuses that a test would choose. */
    private static String describe(int status) {
        return switch (status - 128) {
            case 9 -> "signal: killed";
            case 11 -> "signal: segmentation fault";
            case 15 -> "signal: terminated";
            default -> "exit status " + status;
        };
    }

    private void start() {
        if (style == Style.JSON) {
            events.start();
        }
    }

    private void finish(String summary, String action, Duration elapsed, String failedBuild) {
        if (style == Style.JSON) {
            events.finish(summary, action, elapsed, failedBuild);
        } else {
            session.out().print(summary);
        }
    }
}
