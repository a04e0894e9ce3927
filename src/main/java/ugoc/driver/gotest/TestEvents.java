package ugoc.driver.gotest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the output of a test executable into the JSON events of {@code go test -json}. Under {@code -test.v=test2json},
 * package testing starts each line of its own with a mark, which tells it from what the tests print.
 */
public final class TestEvents {
    public static final String MARK = "\u0016";

    private static final Pattern UPDATE =
            Pattern.compile("=== (RUN|PAUSE|CONT|NAME|ATTR|ARTIFACTS)(?: +(\\S*)(?: (.*))?)?\\n");
    private static final Pattern RESULT =
            Pattern.compile("((?:    )*)--- (PASS|FAIL|SKIP|BENCH): (.*?)(?: \\(([\\d.]+)s\\))?\\n");
    private static final Pattern VERDICT = Pattern.compile("(PASS|FAIL(\\t.*)?)\\n");

    /** Go's encoder escapes these for the sake of HTML, and gson's does not. */
    private static final Pattern ESCAPED = Pattern.compile("[<>&]");

    /** A longer line becomes several events. */
    private static final int MAX_OUTPUT_BYTES = 1024;

    private final String importPath;
    private final PrintStream out;
    private String test = "";

    /** Results wait for the output that follows them, such as a panic's trace. Each is a subtest of the one before. */
    private final List<JsonObject> pendingResults = new ArrayList<>();

    public TestEvents(String importPath, PrintStream out) {
        this.importPath = importPath;
        this.out = out;
    }

    /** Reports why a package, or its test, did not compile. */
    public void buildFailed(String build, String errors) {
        for (String line : errors.split("(?<=\n)")) {
            JsonObject event = buildEvent(build, "build-output");
            event.addProperty("Output", line);
            print(event);
        }
        print(buildEvent(build, "build-fail"));
    }

    private static JsonObject buildEvent(String build, String action) {
        var event = new JsonObject();
        event.addProperty("ImportPath", build);
        event.addProperty("Action", action);
        return event;
    }

    public void start() {
        print(event("start"));
    }

    /** Takes whole lines, but for the end of the last. */
    public void accept(String lines) {
        // A test's own output may stop in the middle of a line.
        for (String part : lines.split("(?=" + MARK + ")|(?<=\n)")) {
            if (part.startsWith(MARK)) {
                acceptMarked(part.substring(MARK.length()));
            } else {
                output(part);
            }
        }
    }

    private void acceptMarked(String line) {
        Matcher update = UPDATE.matcher(line);
        Matcher result = RESULT.matcher(line);
        if (update.matches()) {
            flushResults(0);
            test = Objects.requireNonNullElse(update.group(2), "");
            acceptUpdate(
                    update.group(1).toLowerCase(Locale.ROOT), Objects.requireNonNullElse(update.group(3), ""), line);
            return;
        }
        if (result.matches() && result.group(1).length() / 4 <= pendingResults.size()) {
            flushResults(result.group(1).length() / 4);
            test = result.group(3);
            JsonObject event = event(result.group(2).toLowerCase(Locale.ROOT));
            if (result.group(4) != null) {
                addElapsed(event, new BigDecimal(result.group(4)));
            }
            pendingResults.add(event);
        } else if (VERDICT.matcher(line).matches()) {
            flushResults(0);
        }
        output(line);
    }

    private void acceptUpdate(String action, String detail, String line) {
        if (action.equals("name")) {
            return;
        }
        JsonObject event = event(action);
        if (action.equals("attr")) {
            String[] parts = detail.split(" ", 2);
            event.addProperty("Key", parts[0]);
            if (parts.length > 1 && !parts[1].isEmpty()) {
                event.addProperty("Value", parts[1]);
            }
        } else if (action.equals("artifacts")) {
            event.addProperty("Path", detail);
        }
        // No event of a test may come while it is paused.
        if (action.equals("pause")) {
            output(line);
            print(event);
        } else {
            print(event);
            output(line);
        }
    }

    /**
     * Ends the package's events.
     *
     * @param action "pass", "fail" or "skip"
     * @param failedBuild the name given to {@link #buildFailed}, or empty
     */
    public void finish(String action, Duration elapsed, String failedBuild) {
        flushResults(0);
        JsonObject event = event(action);
        addElapsed(event, BigDecimal.valueOf(elapsed.toMillis(), 3));
        if (!failedBuild.isEmpty()) {
            event.addProperty("FailedBuild", failedBuild);
        }
        print(event);
    }

    /** In the fewest digits, as Go writes a number. */
    private static void addElapsed(JsonObject event, BigDecimal seconds) {
        event.addProperty("Elapsed", new BigDecimal(seconds.stripTrailingZeros().toPlainString()));
    }

    private void flushResults(int kept) {
        test = "";
        while (pendingResults.size() > kept) {
            JsonObject event = pendingResults.removeLast();
            event.addProperty("Time", now());
            print(event);
        }
    }

    private void output(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        int start = 0;
        while (start < bytes.length) {
            int end = Math.min(start + MAX_OUTPUT_BYTES, bytes.length);
            while (end < bytes.length && (bytes[end] & 0xC0) == 0x80) {
                end--;
            }
            JsonObject event = event("output");
            event.addProperty("Output", new String(bytes, start, end - start, UTF_8));
            print(event);
            start = end;
        }
    }

    private JsonObject event(String action) {
        var event = new JsonObject();
        event.addProperty("Time", now());
        event.addProperty("Action", action);
        event.addProperty("Package", importPath);
        if (!test.isEmpty()) {
            event.addProperty("Test", test);
        }
        return event;
    }

    private static String now() {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(OffsetDateTime.now(ZoneId.systemDefault()));
    }

    private void print(JsonObject event) {
        out.println(ESCAPED.matcher(event.toString())
                .replaceAll(
                        found -> "\\\\u00" + Integer.toHexString(found.group().charAt(0))));
    }
}
