package ugoc.driver.load;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The process that the user has started. All programs that a command runs are its children, even if the command itself
 * runs in the server, so that they have the user's terminal, signals, limits and network.
 */
public interface Host {
    Host THIS_PROCESS = new Subprocess();

    /**
     * A program to run, with no input.
     *
     * @param mergesErrors whether both of its outputs are one pipe
     * @param limit after which it is killed, or zero
     */
    record Job(List<String> words, Path folder, Map<String, String> variables, boolean mergesErrors, Duration limit) {}

    /** Returns the exit status; for a death by signal, 128 plus its number. */
    int run(Job job, OutputStream out, OutputStream err) throws IOException;

    /** Throws a {@link Refusal} if the process has ended, so that nobody waits for the command any more. */
    void checkAlive();
}
