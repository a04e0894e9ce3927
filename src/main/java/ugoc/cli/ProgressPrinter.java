package ugoc.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import ugoc.driver.builder.Progress;
import ugoc.driver.load.Host;

/** Serves {@code -v} and {@code -x}, and on a terminal keeps a line up to date while a build takes long. */
final class ProgressPrinter implements Progress {
    private static final Duration PATIENCE = Duration.ofMillis(1500);
    private static final String ERASE_LINE = "\r\u001b[K";
    private static final int PATH_WIDTH = 40;

    private final Host host;
    private final PrintStream err;
    private final boolean namesPackages;
    private final boolean showsCommands;
    private final boolean keepsLine;
    private final Instant silentUntil;
    private String latest = "";
    private boolean isLineShown;

    ProgressPrinter(Arguments arguments, Session session) {
        this(arguments, session, PATIENCE);
    }

    ProgressPrinter(Arguments arguments, Session session, Duration patience) {
        silentUntil = Instant.now().plus(patience);
        host = session.environment().host();
        err = session.err();
        showsCommands = arguments.has(Flags.COMMANDS);
        namesPackages = showsCommands || (arguments.has(Flags.VERBOSE) && arguments.command() != Command.TEST);
        keepsLine = session.isTerminal() && !namesPackages;
    }

    @Override
    public synchronized void compiling(String importPath) {
        latest = importPath;
        if (namesPackages) {
            err.println((showsCommands ? "# compile " : "") + latest);
        }
    }

    @Override
    public synchronized void advanced(int done, int total) {
        if (done == total) {
            err.print(isLineShown ? ERASE_LINE : "");
            isLineShown = false;
            latest = "";
        } else if (keepsLine && !latest.isEmpty() && !Instant.now().isBefore(silentUntil)) {
            String path = latest.substring(Math.max(0, latest.length() - PATH_WIDTH));
            err.print(ERASE_LINE + "compiled " + done + " of " + total + " packages: " + path);
            isLineShown = true;
        }
    }

    @Override
    public void checkWanted() {
        host.checkAlive();
    }

    @Override
    public void running(List<String> command) {
        if (showsCommands) {
            err.println(command.stream().map(ProgressPrinter::quoteForShell).collect(Collectors.joining(" ")));
        }
    }

    private static String quoteForShell(String word) {
        return word.matches("[\\w./=,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
