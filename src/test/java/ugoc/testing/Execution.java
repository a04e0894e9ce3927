package ugoc.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/** A process with a time limit. Its output goes to files, so that it never waits for a reader. */
public final class Execution {
    private final ProcessBuilder command;
    private Duration limit = Duration.ofSeconds(60);
    private long peakKilobytes;

    public Execution(ProcessBuilder command) {
        this.command = command.redirectInput(new File("/dev/null"));
    }

    public Execution input(Path file) {
        command.redirectInput(file.toFile());
        return this;
    }

    public Execution mergingErrors() {
        command.redirectErrorStream(true);
        return this;
    }

    public Execution within(Duration otherLimit) {
        limit = otherLimit;
        return this;
    }

    public Outcome run() throws IOException, InterruptedException {
        Path out = Files.createTempFile("ugoc", ".out");
        Path err = Files.createTempFile("ugoc", ".err");
        command.redirectOutput(out.toFile()).redirectError(err.toFile());
        Process process = start();
        try {
            Instant deadline = Instant.now().plus(limit);
            while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
                notePeakMemory(process);
                if (Instant.now().isAfter(deadline)) {
                    throw new AssertionError("no end after " + limit.toSeconds() + " s");
                }
            }
            return new Outcome(process.exitValue(), read(out), read(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }

    /**
     * A child that another thread is starting holds all of this JVM's open files for a moment. If the executable was
     * being written just then, Linux refuses to run it until that moment has passed.
     */
    private Process start() throws IOException, InterruptedException {
        for (int attempt = 1; ; attempt++) {
            try {
                return command.start();
            } catch (IOException e) {
                if (attempt == 100 || !e.getMessage().contains("Text file busy")) {
                    throw e;
                }
                Thread.sleep(10);
            }
        }
    }

    /** The most resident memory that was seen while the process ran. */
    public long peakMegabytes() {
        return peakKilobytes / 1024;
    }

    private void notePeakMemory(Process process) {
        try {
            Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .forEach(line -> peakKilobytes = Long.parseLong(line.replaceAll("\\D", "")));
        } catch (IOException _) {
            // The process has just ended.
        }
    }

    /** A file's text; none if there is no file. */
    public static String read(Path file) throws IOException {
        return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    }
}
