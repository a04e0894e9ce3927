package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs a tool to its end. */
public final class Subprocess {
    public record Result(int status, String output, String errors) {}

    private Subprocess() {}

    public static Result capture(ProcessBuilder command) {
        try {
            Process process = command.start();
            process.getOutputStream().close();
            // Each pipe has its own reader, or the tool could block on the one that is not being read.
            var errors = new FutureTask<>(process.getErrorStream()::readAllBytes);
            new Thread(errors).start();
            byte[] output = process.getInputStream().readAllBytes();
            return new Result(process.waitFor(), new String(output, UTF_8), new String(errors.get(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot run " + command.command().getFirst(), e);
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }
}
