package ugoc.driver.load;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import ugoc.driver.cache.OnSignal;

/** A process that ends when ugoc does. */
public final class Child implements AutoCloseable {
    private final Process process;
    private final OnSignal onSignal;

    public Child(ProcessBuilder command) throws IOException {
        // A signal may come while the process is being started.
        var started = new CompletableFuture<Optional<Process>>();
        onSignal = new OnSignal(() -> started.join().ifPresent(Process::destroy));
        try {
            process = command.start();
            started.complete(Optional.of(process));
        } finally {
            if (started.complete(Optional.empty())) {
                onSignal.close();
            }
        }
    }

    public Process process() {
        return process;
    }

    /** The exit status; for a death by signal, 128 plus its number. */
    public int awaitExit() {
        return process.onExit().join().exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        onSignal.close();
    }
}
