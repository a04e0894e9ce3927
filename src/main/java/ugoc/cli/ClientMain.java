package ugoc.cli;

import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import ugoc.driver.load.Environment;
import ugoc.driver.server.Client;
import ugoc.driver.server.Request;

/** The entry point for the commands that build, which the server runs if it can. */
public final class ClientMain {
    private static final Duration DEFAULT_PATIENCE = Duration.ofMinutes(15);

    private ClientMain() {}

    public static void main(String[] line) {
        List<String> words = List.of(line);
        Session session = Session.ofProcess();
        Environment environment = session.environment();
        String seconds = environment.find("UGOC_SERVER").orElse(Long.toString(DEFAULT_PATIENCE.toSeconds()));
        if (!seconds.matches("\\d{1,9}")) {
            session.err().println("UGOC_SERVER must be off or a number of seconds; have " + seconds);
            Main.exit(Main.WRONG_USAGE, session);
        }
        OptionalInt status = OptionalInt.empty();
        if (!namesOwnFiles(words + environment.find("GOFLAGS").orElse(""))) {
            var request = new Request(
                    words,
                    environment.folder(),
                    environment.variables(),
                    session.isTerminal(),
                    Duration.ofSeconds(Long.parseLong(seconds)));
            status = new Client(session.out(), session.err(), session.handoff().orElse(OutputStream.nullOutputStream()))
                    .run(request, environment.serversFolder(), "ugoc.cli.ServerMain");
        }
        if (status.isPresent()) {
            // Nothing is left to clean up, and System.exit would first search every jar for a logger.
            Runtime.getRuntime().halt(Main.checked(status.getAsInt(), session));
        }
        Main.exit(Main.run(words, session), session);
    }

    /** Names such as {@code /dev/stdout} mean other files to the server. */
    private static boolean namesOwnFiles(String line) {
        return line.contains("/dev/std")
                || line.contains("/dev/fd")
                || line.contains("/dev/tty")
                || line.contains("/proc/");
    }
}
