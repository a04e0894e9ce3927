package ugoc.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import ugoc.driver.cache.OnSignal;

/** A process that ends when ugoc does. */
final class Child implements AutoCloseable {
    private final Process process;
    private final OnSignal onSignal;

    Child(ProcessBuilder command) {
        try {
            process = command.start();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot run " + command.command().getFirst(), e);
        }
        onSignal = new OnSignal(process::destroy);
    }

    Process process() {
        return process;
    }

    /** The exit status; for a death by signal, 128 plus its number. */
    int awaitExit() {
        return process.onExit().join().exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        onSignal.close();
    }
}
