package ugoc.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import ugoc.cli.Main;
import ugoc.cli.Session;
import ugoc.driver.load.Environment;
import ugoc.platform.linux.Libc;

/** {@code ugoc interp} or {@code ugoc jit} inside this JVM, with files in place of the program's standard streams. */
public final class InMemory {
    private static final int FOR_READING = 0x8_0000;
    private static final int FOR_APPENDING = 0x8_0401;

    private final Environment environment;
    private final List<String> words;
    private Path input = Path.of("/dev/null");
    private boolean mergesErrors;
    private Duration limit = Duration.ofMinutes(5);

    InMemory(Environment environment, List<String> words) {
        this.environment = environment;
        this.words = words;
    }

    public InMemory input(Path file) {
        input = file;
        return this;
    }

    public InMemory mergingErrors() {
        mergesErrors = true;
        return this;
    }

    /** The limit includes compiling. */
    public InMemory within(Duration otherLimit) {
        limit = otherLimit;
        return this;
    }

    public Outcome run() throws IOException, InterruptedException {
        Path out = Files.createTempFile("ugoc", ".out");
        Path err = Files.createTempFile("ugoc", ".err");
        Path errors = mergesErrors ? out : err;
        List<Integer> files = List.of(open(input, FOR_READING), open(out, FOR_APPENDING), open(errors, FOR_APPENDING));
        try (PrintStream outStream = appendingTo(out);
                PrintStream errStream = appendingTo(errors)) {
            int status = await(new Session(environment, outStream, errStream, false, files));
            return new Outcome(status, Execution.read(out), Execution.read(err));
        } finally {
            files.forEach(file -> Libc.call("close", file));
            Files.delete(out);
            Files.delete(err);
        }
    }

    private int await(Session session) throws InterruptedException {
        var task = new FutureTask<>(() -> Main.run(words, session));
        Thread.ofPlatform().daemon().start(task);
        try {
            return task.get(limit.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new AssertionError("no end after " + limit.toSeconds() + " s", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } finally {
            task.cancel(true);
        }
    }

    private static int open(Path file, int flags) {
        try (var arena = Arena.ofConfined()) {
            return Libc.call("open", arena.allocateFrom(file.toString()).address(), flags);
        }
    }

    private static PrintStream appendingTo(Path file) throws IOException {
        return new PrintStream(new FileOutputStream(file.toFile(), true), true, UTF_8);
    }
}
