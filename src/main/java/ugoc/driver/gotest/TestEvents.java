package ugoc.driver.gotest;

import com.google.gson.JsonObject;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns the output of a test executable into the JSON events of {@code go test -json}. Under {@code -test.v=test2json},
 * package testing starts each line of its own with a mark, which tells it from what the tests print.
 */
public final class TestEvents {
    private static final String MARK = "\u0016";
    private static final Pattern UPDATE =
            Pattern.compile("=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS)(?: +(\\S*)(?: (.*))?)?\\n");
    private static final Pattern RESULT =
            Pattern.compile(" *--- (PASS|FAIL|SKIP|BENCH): (.*?)(?: \\(([\\d.]+)s\\))?\\n");

    private final String importPath;
    private final PrintStream out;
    private String test = "";
    private @Nullable JsonObject pendingResult;

    public TestEvents(String importPath, PrintStream out) {
        this.importPath = importPath;
        this.out = out;
    }

    /** Reports why a package, or its test, did not compile. */
    public static void buildFailed(String build, String errors, PrintStream out) {
        for (String line : errors.split("(?<=\n)")) {
            JsonObject event = buildEvent(build, "build-output");
            event.addProperty("Output", line);
            out.println(event);
        }
        out.println(buildEvent(build, "build-fail"));
    }

    private static JsonObject buildEvent(String build, String action) {
        var event = new JsonObject();
        event.addProperty("ImportPath", build);
        event.addProperty("Action", action);
        return event;
    }

    public void start() {
        out.println(event("start"));
    }

    /** Takes one line with its line end, which the last may lack. */
    public void accept(String line) {
        // A test's own output may stop in the middle of a line.
        for (String part : line.split("(?=" + MARK + ")")) {
            if (part.startsWith(MARK)) {
                acceptMarked(part.substring(MARK.length()));
            } else {
                output(part);
            }
        }
    }

    private void acceptMarked(String line) {
        flushResult();
        Matcher update = UPDATE.matcher(line);
        Matcher result = RESULT.matcher(line);
        if (update.matches()) {
            test = Objects.requireNonNullElse(update.group(2), "");
            acceptUpdate(
                    update.group(1).toLowerCase(Locale.ROOT), Objects.requireNonNullElse(update.group(3), ""), line);
        } else if (result.matches()) {
            test = result.group(2);
            output(line);
            // What follows, such as a panic's trace, still belongs to this test.
            pendingResult = event(result.group(1).toLowerCase(Locale.ROOT));
            if (result.group(3) != null) {
                pendingResult.addProperty("Elapsed", Double.parseDouble(result.group(3)));
            }
        } else {
            test = "";
            output(line);
        }
    }

    private void acceptUpdate(String action, String detail, String line) {
        if (action.equals("name")) {
            return;
        }
        JsonObject event = event(action);
        if (action.equals("attr")) {
            String[] parts = detail.split(" ", 2);
            event.addProperty("Key", parts[0]);
            event.addProperty("Value", parts.length > 1 ? parts[1] : "");
        } else if (action.equals("artifacts")) {
            event.addProperty("Path", detail);
        }
        // No event of a test may come while it is paused.
        if (action.equals("pause")) {
            output(line);
            out.println(event);
        } else {
            out.println(event);
            output(line);
        }
    }

    /**
     * Ends the package's events.
     *
     * @param action "pass", "fail" or "skip"
     * @param failedBuild the name given to {@link #buildFailed}, or empty
     */
    public void finish(String summary, String action, Duration elapsed, String failedBuild) {
        flushResult();
        test = "";
        for (String line : summary.split("(?<=\n)")) {
            output(line);
        }
        JsonObject event = event(action);
        event.addProperty("Elapsed", elapsed.toMillis() / 1000.0);
        if (!failedBuild.isEmpty()) {
            event.addProperty("FailedBuild", failedBuild);
        }
        out.println(event);
    }

    private void flushResult() {
        if (pendingResult != null) {
            out.println(pendingResult);
            pendingResult = null;
            test = "";
        }
    }

    private void output(String text) {
        JsonObject event = event("output");
        event.addProperty("Output", text);
        out.println(event);
    }

    private JsonObject event(String action) {
        var event = new JsonObject();
        event.addProperty("Time", DateTimeFormatter.ISO_INSTANT.format(Instant.now()));
        event.addProperty("Action", action);
        event.addProperty("Package", importPath);
        if (!test.isEmpty()) {
            event.addProperty("Test", test);
        }
        return event;
    }
}
