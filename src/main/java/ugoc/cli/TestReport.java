package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import ugoc.driver.gotest.TestEvents;

/** Shows one package's test run as the go command does: as text, at once or only if it fails, or as JSON. */
final class TestReport {
    private static final String NO_TESTS = "testing: warning: no tests to run\n";

    enum Style {
        STREAMED,
        ONLY_ON_FAILURE,
        JSON
    }

    private static final Pattern RUNNING_BENCHMARK = Pattern.compile("Benchmark\\S* *\t");

    private final String importPath;
    private final Style style;
    private final boolean showsCoverage;
    private final Session session;
    private final TestEvents events;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private boolean isSilent = true;
    private String percentage = "";
    private String remark = "";
    private String failedBuild = "";

    TestReport(String importPath, Style style, boolean showsCoverage, Session session) {
        this.showsCoverage = showsCoverage;
        this.importPath = importPath;
        this.style = style;
        this.session = session;
        this.events = new TestEvents(importPath, session.out());
    }

    void noTestFiles(boolean hasUncoveredStatements) {
        start();
        if (hasUncoveredStatements) {
            finish("\t" + importPath + "\t\tcoverage: 0.0% of statements\n", "pass", Duration.ZERO);
        } else {
            finish("?   \t" + importPath + "\t[no test files]\n", "skip", Duration.ZERO);
        }
    }

    /**
     * Says why a package that the tests need is refused.
     *
     * @param build the go command's name for that package
     * @param heading the lines above the errors
     * @param errors empty if they have been shown already
     */
    void refused(String build, String heading, String errors) {
        failedBuild = build;
        if (errors.isEmpty()) {
            return;
        }
        if (style == Style.JSON) {
            events.buildFailed(build, heading + errors);
        } else {
            session.err().print(heading + errors);
        }
    }

    /** @param stage "setup" or "build" */
    void notBuilt(String stage) {
        start();
        finish("FAIL\t" + importPath + " [" + stage + " failed]\n", "fail", Duration.ZERO);
    }

    /** Where an executable's output is to be written, which then goes to {@code copy} too. */
    OutputStream follow(OutputStream copy) {
        start();
        return new OutputStream() {
            @Override
            public void write(int unit) throws IOException {
                write(new byte[] {(byte) unit}, 0, 1);
            }

            @Override
            public void write(byte[] chunk, int start, int count) throws IOException {
                copy.write(chunk, start, count);
                if (style != Style.JSON) {
                    (style == Style.STREAMED ? session.out() : held).write(chunk, start, count);
                }
                for (int index = start; index < start + count; index++) {
                    line.write(chunk[index]);
                    if (chunk[index] == '\n') {
                        takeLine();
                    }
                }
                // A benchmark's name is shown while it runs.
                if (style == Style.JSON
                        && RUNNING_BENCHMARK.matcher(line.toString(UTF_8)).matches()) {
                    takeLine();
                }
            }
        };
    }

    private void takeLine() {
        String text = line.toString(UTF_8);
        isSilent = false;
        if (text.equals(NO_TESTS)) {
            remark = " [no tests to run]";
        } else if (showsCoverage && text.startsWith("coverage: ")) {
            percentage = "\t" + text.strip();
        }
        if (style == Style.JSON) {
            events.accept(text);
        }
        line.reset();
    }

    /** The output was that of an earlier run, which passed. */
    void wasCached() {
        passed("\t" + importPath + "\t(cached)" + percentage + remark, Duration.ZERO);
    }

    private void passed(String rest, Duration elapsed) {
        String lineEnd = line.size() == 0 || style == Style.ONLY_ON_FAILURE ? "" : "\n";
        finish(lineEnd + "ok  " + rest + "\n", "pass", elapsed);
    }

    /** @param isInteractive whether the go command would not have seen the output, and so could not refer to it */
    void exited(int status, Duration elapsed, boolean isInteractive) throws IOException {
        String rest = "\t" + importPath + "\t" + String.format(Locale.ROOT, "%.3fs", elapsed.toMillis() / 1000.0);
        if (status == 0) {
            passed(rest + (isInteractive ? "" : percentage + remark), elapsed);
            return;
        }
        held.writeTo(session.out());
        String reason = isInteractive || (isSilent && line.size() == 0) || status > 128 ? describe(status) + "\n" : "";
        String mark = style == Style.JSON ? TestEvents.MARK : "";
        finish((line.size() == 0 ? "" : "\n") + reason + mark + "FAIL" + rest + "\n", "fail", elapsed);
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

    private void finish(String summary, String action, Duration elapsed) {
        if (style == Style.JSON) {
            events.accept(line.toString(UTF_8) + summary);
            events.finish(action, elapsed, failedBuild);
        } else {
            session.out().print(summary);
        }
    }
}
