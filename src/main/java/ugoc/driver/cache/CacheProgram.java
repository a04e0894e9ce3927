package ugoc.driver.cache;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonStreamParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The helper that {@code GOCACHEPROG} names, which shares entries between machines. It starts at the first miss.
 *
 * <p>Each body ends in a digest of its name and content, so wrong bytes count as a miss. A helper that dies or is slow is
 * given up, with a warning.
 */
public final class CacheProgram implements AutoCloseable {
    /** For each answer to a lookup. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** For the helper to store what it was given. */
    private static final Duration PATIENCE_AT_END = Duration.ofMinutes(1);

    private static final int DIGEST_BYTES = 32;

    private final ProcessBuilder command;
    private final PrintStream err;
    private final Map<Long, CompletableFuture<JsonObject>> awaited = new ConcurrentHashMap<>();
    private final AtomicLong lastId = new AtomicLong();
    private final CompletableFuture<JsonObject> givenUp = new CompletableFuture<>();
    private final Set<String> knownCommands = ConcurrentHashMap.newKeySet();

    /** A helper that stops reading must not hold up the build. */
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());

    private @Nullable Process process;

    public CacheProgram(ProcessBuilder command, PrintStream err) {
        this.command = command;
        this.err = err;
    }

    Optional<byte[]> get(String name) {
        if (!knows("get")) {
            return Optional.empty();
        }
        JsonObject answer = await(send(request("get", name), new byte[0]), PATIENCE);
        try {
            Path file = Path.of(answer.get("DiskPath").getAsString());
            if (!Files.isRegularFile(file) || Files.size(file) >= Integer.MAX_VALUE / 2) {
                return Optional.empty();
            }
            byte[] body = Files.readAllBytes(file);
            byte[] content = Arrays.copyOf(body, body.length - DIGEST_BYTES);
            return Optional.of(content).filter(_ -> Arrays.equals(body, bodyOf(name, content)));
        } catch (IOException | RuntimeException _) {
            // A miss, an error, and an answer that makes no sense all leave the work to the build.
            return Optional.empty();
        }
    }

    void put(String name, byte[] content) {
        if (knows("put")) {
            byte[] body = bodyOf(name, content);
            JsonObject request = request("put", name);
            request.addProperty("OutputID", base64(Digest.of(body)));
            request.addProperty("BodySize", body.length);
            var _ = send(request, body);
        }
    }

    private static byte[] bodyOf(String name, byte[] content) {
        Digest digest = new Digest.Builder(name).add(content).build();
        return ByteBuffer.allocate(content.length + DIGEST_BYTES)
                .put(content)
                .put(HexFormat.of().parseHex(digest.hex()))
                .array();
    }

    private static JsonObject request(String action, String name) {
        var request = new JsonObject();
        request.addProperty("Command", action);
        request.addProperty("ActionID", base64(Digest.of(name.getBytes(UTF_8))));
        return request;
    }

    private static String base64(Digest digest) {
        return Base64.getEncoder().encodeToString(HexFormat.of().parseHex(digest.hex()));
    }

    private synchronized boolean knows(String action) {
        if (process == null && !givenUp.isDone()) {
            start();
        }
        return !givenUp.isDone() && knownCommands.contains(action);
    }

    private void start() {
        var greeting = new CompletableFuture<JsonObject>();
        awaited.put(0L, greeting);
        try {
            Process started = command.start();
            process = started;
            Thread.ofPlatform().daemon().start(() -> read(started));
            Thread.ofPlatform().daemon().start(() -> relay(started.getErrorStream()));
            for (JsonElement action : await(greeting, PATIENCE).getAsJsonArray("KnownCommands")) {
                knownCommands.add(action.getAsString());
            }
        } catch (IOException | RuntimeException _) {
            giveUp("does not start");
        }
    }

    private void read(Process helper) {
        try {
            new JsonStreamParser(helper.inputReader(UTF_8)).forEachRemaining(value -> {
                JsonObject answer = value.getAsJsonObject();
                CompletableFuture<JsonObject> waiting =
                        awaited.remove(answer.has("ID") ? answer.get("ID").getAsLong() : 0L);
                if (waiting != null) {
                    waiting.complete(answer);
                }
            });
            giveUp("has ended");
        } catch (RuntimeException _) {
            giveUp("does not speak the protocol");
        }
    }

    private void relay(InputStream complaints) {
        try {
            complaints.transferTo(err);
        } catch (IOException _) {
            // The helper has been killed.
        }
    }

    private CompletableFuture<JsonObject> send(JsonObject request, byte[] body) {
        long id = lastId.incrementAndGet();
        request.addProperty("ID", id);
        var answer = new CompletableFuture<JsonObject>();
        awaited.put(id, answer);
        OutputStream input = process == null ? OutputStream.nullOutputStream() : process.getOutputStream();
        writer.execute(() -> {
            String data = body.length == 0 ? "" : "\"" + Base64.getEncoder().encodeToString(body) + "\"\n";
            try {
                input.write((request + "\n" + data).getBytes(US_ASCII));
                input.flush();
            } catch (IOException _) {
                giveUp("has ended");
            }
        });
        return answer;
    }

    /** The answer is empty if the helper is given up. */
    private JsonObject await(CompletableFuture<JsonObject> answer, Duration patience) {
        JsonObject found = answer.applyToEither(givenUp, same -> same)
                .completeOnTimeout(null, patience.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (found == null) {
            giveUp("does not answer");
        }
        return found == null ? new JsonObject() : found;
    }

    /** Warns first: whoever waits for the helper may end the command as soon as it is given up. */
    private void giveUp(String reason) {
        synchronized (givenUp) {
            if (!givenUp.isDone()) {
                err.println("ugoc: warning: GOCACHEPROG " + reason + "; going on without it");
                givenUp.complete(new JsonObject());
            }
        }
    }

    @Override
    public synchronized void close() {
        if (process != null) {
            var stored = CompletableFuture.allOf(awaited.values().toArray(CompletableFuture[]::new));
            var _ = await(stored.thenApply(_ -> new JsonObject()), PATIENCE_AT_END);
            boolean isAlive = givenUp.complete(new JsonObject());
            if (isAlive && knownCommands.contains("close")) {
                var request = new JsonObject();
                request.addProperty("Command", "close");
                // It may still have to upload what it has stored.
                var _ = send(request, new byte[0])
                        .applyToEither(process.onExit().thenApply(_ -> request), same -> same)
                        .completeOnTimeout(request, PATIENCE_AT_END.toSeconds(), TimeUnit.SECONDS)
                        .join();
            }
            // Unlike the process's own method, this does not wait for a write that is blocked.
            process.toHandle().destroyForcibly();
        }
        writer.shutdownNow();
    }
}
