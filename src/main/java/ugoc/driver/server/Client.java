package ugoc.driver.server;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import ugoc.driver.load.Host;
import ugoc.driver.server.Connection.Kind;
import ugoc.driver.server.Connection.Message;

/** Has the server run one command, after starting it if need be. Every class that it loads delays every build. */
public final class Client {
    /** For a server to start, or to greet. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final Duration POLLING = Duration.ofMillis(5);

    private static final List<String> SERVER_OPTIONS = List.of(
            // A large package keeps much SSA alive, and every thread of ours waits while that is copied.
            "-XX:+UseParallelGC",
            "-XX:+UseTransparentHugePages",
            "-XX:+UseCompactObjectHeaders",
            "-Xmn400m",
            "-XX:MinHeapFreeRatio=20",
            "-XX:MaxRAMPercentage=75",
            // After a large build, the collection of a server that rests gives the heap back.
            "-XX:+UseAdaptiveSizePolicyWithSystemGC",
            "-XX:MaxHeapFreeRatio=70",
            "-XX:-UsePerfData",
            // Java's second compiler would take a fifth of a cold build. It inlines less, and starts three times later.
            "-XX:FreqInlineSize=60",
            "-XX:InlineSmallCode=600",
            "-XX:MaxInlineLevel=6",
            "-XX:Tier4InvocationThreshold=15000",
            "-XX:Tier4MinInvocationThreshold=1800",
            "-XX:Tier4CompileThreshold=45000",
            "-XX:Tier4BackEdgeThreshold=120000",
            "-XX:+UnlockDiagnosticVMOptions",
            // An installed start-up cache holds a little machine code, which was made for another processor.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:-AOTAdapterCaching",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Xlog:disable",
            "-Dpicocli.disable.closures=true",
            "-Dpicocli.converters.excludes=.*",
            "--enable-native-access=ALL-UNNAMED");

    private final PrintStream out;
    private final PrintStream err;
    private final OutputStream handoff;
    private boolean hasShown;

    public Client(PrintStream out, PrintStream err, OutputStream handoff) {
        this.out = out;
        this.err = err;
        this.handoff = handoff;
    }

    /**
     * Returns the exit status, or nothing if the caller must run the command itself.
     *
     * @param folder where this user's servers listen
     * @param server the name of the server's main class
     */
    public OptionalInt run(Request request, Path folder, String server) {
        try {
            Place place = Place.in(folder);
            try (Connection connection = connect(place, server)) {
                if (!awaitGreeting(connection).equals(place.description())) {
                    return OptionalInt.empty();
                }
                connection.send(Kind.REQUEST, 0, request.encode());
                return OptionalInt.of(follow(connection));
            }
        } catch (IOException _) {
            // A test must not run beside its second run.
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            if (hasShown) {
                err.println("ugoc: the server has died; starting again without it");
            }
            return OptionalInt.empty();
        }
    }

    private static Connection connect(Place place, String server) throws IOException {
        Path socket = place.socket();
        try {
            return Place.connect(socket);
        } catch (IOException _) {
            Process started = start(place, server);
            Instant deadline = Instant.now().plus(PATIENCE);
            while (true) {
                // One that finds another server in its place ends at once.
                boolean isLastTry = !started.isAlive() || Instant.now().isAfter(deadline);
                try {
                    return Place.connect(socket);
                } catch (IOException e) {
                    if (isLastTry) {
                        throw e;
                    }
                    LockSupport.parkNanos(POLLING.toNanos());
                }
            }
        }
    }

    private static Process start(Place place, String server) throws IOException {
        var words = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        words.addAll(SERVER_OPTIONS);
        for (String name : Place.PROPERTIES) {
            if (System.getProperty(name) != null) {
                words.add("-D" + name + "=" + System.getProperty(name));
            }
        }
        words.add("-XX:AOTCache=" + Place.code().resolveSibling("ugoc.aot"));
        words.addAll(
                List.of("-cp", Place.code().toString(), server, place.folder().toString()));
        // It must hold nothing of the caller's, who may wait for a pipe to close or want to unmount the folder.
        var command = new ProcessBuilder(words)
                .directory(new File("/"))
                .redirectInput(new File("/dev/null"))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        command.environment().keySet().retainAll(Place.VARIABLES);
        return command.start();
    }

    /** A server that has been stopped still seems to accept a connection. */
    private static String awaitGreeting(Connection connection) throws IOException {
        Thread watch = Thread.ofPlatform().daemon().start(() -> {
            try {
                Thread.sleep(PATIENCE);
                connection.close();
            } catch (InterruptedException | IOException _) {
                // The greeting has come.
            }
        });
        try {
            return connection.receive().text();
        } finally {
            watch.interrupt();
        }
    }

    private int follow(Connection connection) throws IOException {
        while (true) {
            Message message = connection.receive();
            switch (message.kind()) {
                case OUT, ERR -> {
                    hasShown = true;
                    (message.kind() == Kind.OUT ? out : err).writeBytes(message.content());
                }
                case HANDOFF -> handoff.write(message.content());
                case JOB -> Thread.ofPlatform().daemon().start(() -> runJob(message, connection));
                case STATUS -> {
                    return Integer.parseInt(message.text());
                }
                case GREETING, REQUEST, FAILURE -> throw new IOException("the server has sent " + message.kind());
            }
        }
    }

    private static void runJob(Message job, Connection connection) {
        int number = job.job();
        try {
            try {
                int status = Host.THIS_PROCESS.run(
                        Request.decodeJob(job.content()),
                        connection.stream(Kind.OUT, number),
                        connection.stream(Kind.ERR, number));
                connection.send(Kind.STATUS, number, Integer.toString(status));
            } catch (IOException | RuntimeException e) {
                connection.send(Kind.FAILURE, number, String.valueOf(e.getMessage()));
            }
        } catch (IOException _) {
            // The server has gone, which the main thread finds too.
        }
    }
}
