package ugoc.driver.server;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import ugoc.driver.load.Host;
import ugoc.driver.load.Refusal;
import ugoc.driver.server.Connection.Kind;
import ugoc.driver.server.Connection.Message;

/** A client, as its command in the server sees it. */
public final class Caller implements Host {
    private record Running(OutputStream out, OutputStream err, CompletableFuture<Integer> status) {}

    private final Connection connection;
    private final Map<Integer, Running> jobs = new ConcurrentHashMap<>();
    private final AtomicInteger jobCount = new AtomicInteger();
    private volatile boolean isGone;

    Caller(Connection connection) {
        this.connection = connection;
    }

    public OutputStream out() {
        return connection.stream(Kind.OUT, 0);
    }

    public OutputStream err() {
        return connection.stream(Kind.ERR, 0);
    }

    public OutputStream handoff() {
        return connection.stream(Kind.HANDOFF, 0);
    }

    @Override
    public int run(Job job, OutputStream out, OutputStream err) throws IOException {
        int number = jobCount.incrementAndGet();
        var running = new Running(out, err, new CompletableFuture<>());
        jobs.put(number, running);
        try {
            checkAlive();
            connection.send(Kind.JOB, number, Request.encode(job));
            return running.status().join();
        } catch (CompletionException e) {
            throw new IOException(
                    String.valueOf(e.getCause() == null ? e : e.getCause().getMessage()), e);
        } finally {
            jobs.remove(number);
        }
    }

    @Override
    public void checkAlive() {
        if (isGone) {
            throw new Refusal("interrupted");
        }
    }

    boolean isGone() {
        return isGone;
    }

    /** Passes on what the client says of its jobs, until it ends. */
    void listen() {
        try {
            while (true) {
                Message message = connection.receive();
                Running job = jobs.get(message.job());
                if (job != null) {
                    deliver(message, job);
                }
            }
        } catch (IOException | RuntimeException e) {
            isGone = true;
            jobs.values().forEach(job -> job.status().completeExceptionally(e));
        }
    }

    private static void deliver(Message message, Running job) throws IOException {
        switch (message.kind()) {
            case OUT -> job.out().write(message.content());
            case ERR -> job.err().write(message.content());
            case STATUS -> job.status().complete(Integer.parseInt(message.text()));
            case FAILURE -> job.status().completeExceptionally(new IOException(message.text()));
            case GREETING, REQUEST, JOB, HANDOFF -> throw new IOException("the client has sent " + message.kind());
        }
    }
}
