package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ugoc.driver.cache.RecentEntries;
import ugoc.driver.load.Environment;
import ugoc.driver.server.Caller;
import ugoc.driver.server.Request;
import ugoc.driver.server.Server;

/** The entry point of the server. Its argument is the folder in which it listens. */
public final class ServerMain implements Server.Commands {
    private final RecentEntries recent = new RecentEntries();

    private ServerMain() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        Server.serve(Path.of(words[0]), new ServerMain());
        System.exit(Main.SUCCESS);
    }

    @Override
    public int run(Request request, Caller caller) {
        return Main.run(
                request.words(),
                new Session(
                        new Environment(request.folder(), request.variables(), caller),
                        new PrintStream(caller.out(), true, UTF_8),
                        new PrintStream(caller.err(), true, UTF_8),
                        request.isTerminal(),
                        List.of(),
                        Optional.of(caller.handoff()),
                        recent,
                        Optional.empty()));
    }

    @Override
    public void rest() {
        recent.clear();
    }
}
