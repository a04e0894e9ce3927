package ugoc.driver.server;

import java.io.IOException;
import java.net.ConnectException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import ugoc.driver.server.Connection.Kind;
import ugoc.platform.linux.Libc;

/**
 * Runs the commands of any number of clients at once. It leaves when it has long had none, when its jar or its socket is
 * replaced or removed, and when a command goes on although its client has ended. None of that cuts a client's command short.
 */
public final class Server {
    /** What a server does. */
    public interface Commands {
        /** Returns the exit status. */
        int run(Request request, Caller caller);

        /** Lets go of what only a quick next command would gain from. */
        void rest();
    }

    private static final String LOCK = "lock";
    private static final Duration TICK = Duration.ofMillis(500);

    /** For the first client to come, and for a command without one to end. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private static final Duration BEFORE_RESTING = Duration.ofMinutes(2);

    private final Place place;
    private final Commands commands;
    private final String code;
    private final Set<Caller> callers = new HashSet<>();
    private Instant lastWanted = Instant.now();
    private Duration patience = GRACE;
    private boolean isRested = true;

    private Server(Place place, Commands commands) throws IOException {
        this.place = place;
        this.commands = commands;
        this.code = Place.identify(Place.code());
    }

    /** Returns when the process should end. */
    public static void serve(Path folder, Commands commands) throws IOException, InterruptedException {
        // The terminal's signals are for the client that happened to start this process.
        var _ = Libc.call("setsid");
        new Server(Place.in(folder), commands).serve();
    }

    private void serve() throws IOException, InterruptedException {
        try (var listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            String socket;
            try (FileChannel _ = lock()) {
                removeDeadSockets();
                if (Files.exists(place.socket())) {
                    return;
                }
                listener.bind(UnixDomainSocketAddress.of(place.socket()));
                socket = Place.identify(place.socket());
            }
            Thread.ofPlatform().daemon().start(() -> accept(listener));
            while (isStill(place.socket(), socket) && isStill(Place.code(), code) && isNeeded()) {
                restIfIdle();
                Thread.sleep(TICK);
            }
            if (isStill(place.socket(), socket)) {
                Files.deleteIfExists(place.socket());
            }
        }
        while (hasClients()) {
            Thread.sleep(TICK);
        }
    }

    /** Keeps two servers from starting in one place, until it is closed. */
    private FileChannel lock() throws IOException {
        var file = FileChannel.open(place.folder().resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        var _ = file.lock();
        return file;
    }

    private void removeDeadSockets() throws IOException {
        try (Stream<Path> files = Files.list(place.folder())) {
            for (Path socket : files.filter(file -> !file.endsWith(LOCK)).toList()) {
                try {
                    Place.connect(socket).close();
                } catch (ConnectException _) {
                    Files.deleteIfExists(socket);
                } catch (IOException _) {
                    // Its server has just removed it.
                }
            }
        }
    }

    private static boolean isStill(Path file, String identity) {
        try {
            return Place.identify(file).equals(identity);
        } catch (IOException _) {
            return false;
        }
    }

    private synchronized boolean hasClients() {
        return callers.stream().anyMatch(caller -> !caller.isGone());
    }

    private synchronized boolean isNeeded() {
        if (hasClients()) {
            lastWanted = Instant.now();
        }
        return Instant.now().isBefore(lastWanted.plus(callers.isEmpty() ? patience : GRACE));
    }

    private synchronized void restIfIdle() {
        if (!isRested && callers.isEmpty() && Instant.now().isAfter(lastWanted.plus(BEFORE_RESTING))) {
            isRested = true;
            commands.rest();
            System.gc();
            var _ = Libc.call("malloc_trim", 0);
        }
    }

    private void accept(ServerSocketChannel listener) {
        try (listener) {
            while (true) {
                var connection = new Connection(listener.accept());
                Thread.ofPlatform().daemon().start(() -> attend(connection));
            }
        } catch (IOException _) {
            // The server is leaving, or else clients will now start another.
        }
    }

    private void attend(Connection connection) {
        var caller = new Caller(connection);
        try (connection) {
            connection.send(Kind.GREETING, 0, place.description());
            Request request = Request.decode(connection.receive().content());
            arrive(caller, request.patience());
            try {
                Thread.ofPlatform().daemon().start(caller::listen);
                connection.send(Kind.STATUS, 0, Integer.toString(commands.run(request, caller)));
            } finally {
                depart(caller);
            }
        } catch (IOException _) {
            // The client has ended.
        }
    }

    private synchronized void arrive(Caller caller, Duration wanted) {
        callers.add(caller);
        patience = wanted;
        lastWanted = Instant.now();
        isRested = false;
    }

    private synchronized void depart(Caller caller) {
        callers.remove(caller);
        lastWanted = Instant.now();
    }
}
