package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Runs a program to its end, as a child of this process. */
public final class Subprocess implements Host {
    public record Result(int status, String output, String errors) {}

    Subprocess() {}

    /** Has the environment's host run a tool. */
    public static Result capture(Environment environment, List<String> words) {
        var output = new ByteArrayOutputStream();
        var errors = new ByteArrayOutputStream();
        try {
            var job = new Job(words, environment.folder(), environment.variables(), false, Duration.ZERO);
            int status = environment.host().run(job, output, errors);
            return new Result(status, output.toString(UTF_8), errors.toString(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot run " + words.getFirst(), e);
        }
    }

    @Override
    public int run(Job job, OutputStream out, OutputStream err) throws IOException {
        ProcessBuilder command = new Environment(job.folder(), job.variables())
                .command(job.words())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(job.mergesErrors());
        try (var child = new Child(command)) {
            Process process = child.process();
            if (job.limit().isPositive()) {
                CompletableFuture.delayedExecutor(job.limit().toSeconds(), TimeUnit.SECONDS)
                        .execute(process.toHandle()::destroyForcibly);
            }
            // Each pipe has its own reader, or the program could block on the one that is not being read.
            var errors = new FutureTask<>(() -> process.getErrorStream().transferTo(err));
            Thread.ofPlatform().daemon().start(errors);
            process.getInputStream().transferTo(out);
            var _ = errors.get();
            return process.waitFor();
        } catch (InterruptedException | ExecutionException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void checkAlive() {}
}
