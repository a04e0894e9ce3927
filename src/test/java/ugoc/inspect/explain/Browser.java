package ugoc.inspect.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import ugoc.testing.Ugoc;

/** Headless Chromium, driven by the DevTools protocol over a pair of pipes, so that no port is opened. */
final class Browser implements AutoCloseable {
    private final Process process;
    private final Scanner replies;
    private final List<JsonObject> events = new ArrayList<>();
    private String session = "";
    private int calls;

    /** Skips the test if there is no browser, except in CI. */
    Browser(Path folder) throws IOException {
        Optional<Path> program = Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Ugoc.in(folder).environment().findProgram(name).stream())
                .findFirst();
        assumeTrue(program.isPresent() || System.getenv("CI") != null, "chromium is not installed");
        // The protocol uses descriptors 3 and 4, which only a shell can set up for us.
        var command = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" 3<&0 4>&1 </dev/null >/dev/null", "sh"));
        command.addAll(List.of(program.orElseThrow().toString(), "--user-data-dir=" + folder.resolve("profile")));
        command.addAll(List.of(("--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run"
                        + " --disable-background-networking --disable-component-update --disable-sync --no-proxy-server")
                .split(" ")));
        command.add("--host-resolver-rules=MAP * ~NOTFOUND");
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        process = new ProcessBuilder(command)
                .redirectError(folder.resolve("log").toFile())
                .start();
        replies = new Scanner(process.getInputStream(), UTF_8).useDelimiter("\0");
        String target = call("Target.createTarget", Map.of("url", "about:blank"))
                .get("targetId")
                .getAsString();
        session = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .getAsString();
        for (String domain : List.of("Page", "Runtime", "Network")) {
            call(domain + ".enable", Map.of());
        }
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        resize(1600, 900);
    }

    void resize(int width, int height) throws IOException {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void prefer(String colourScheme) throws IOException {
        call(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    }

    void open(Path page) throws IOException {
        events.clear();
        call("Page.navigate", Map.of("url", page.toUri().toString()));
        while (events("Page.loadEventFired").isEmpty()) {
            receive();
        }
    }

    /** What has happened of one kind since the page was opened. */
    List<JsonObject> events(String method) {
        return events.stream()
                .filter(event -> event.get("method").getAsString().equals(method))
                .toList();
    }

    JsonElement evaluate(String expression) throws IOException {
        JsonObject reply = call("Runtime.evaluate", Map.of("expression", expression, "returnByValue", true));
        if (reply.has("exceptionDetails")) {
            throw new AssertionError(reply.toString());
        }
        return reply.getAsJsonObject("result").get("value");
    }

    /** The text of each element that matches. */
    List<String> texts(String selector) throws IOException {
        return evaluate("[...document.querySelectorAll(" + new Gson().toJson(selector) + ")].map(e => e.textContent)")
                .getAsJsonArray()
                .asList()
                .stream()
                .map(JsonElement::getAsString)
                .toList();
    }

    void click(String selector) throws IOException {
        JsonObject box = evaluate("{ const e = document.querySelector(" + new Gson().toJson(selector)
                        + "); e.scrollIntoView({block: 'nearest'}); e.getBoundingClientRect().toJSON() }")
                .getAsJsonObject();
        for (String type : List.of("mousePressed", "mouseReleased")) {
            double x = box.get("x").getAsDouble() + 10;
            double y = box.get("y").getAsDouble() + 8;
            call("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
    }

    void press(String... keys) throws IOException {
        for (String key : keys) {
            for (String type : List.of("keyDown", "keyUp")) {
                call("Input.dispatchKeyEvent", Map.of("type", type, "key", key));
            }
        }
    }

    void screenshot(Path file) throws IOException {
        Files.write(
                file,
                Base64.getDecoder()
                        .decode(call("Page.captureScreenshot", Map.of())
                                .get("data")
                                .getAsString()));
    }

    @Override
    public void close() throws IOException {
        // The browser exits when its pipe is closed.
        process.getOutputStream().close();
        process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join();
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }

    private JsonObject call(String method, Map<String, Object> parameters) throws IOException {
        JsonObject message = new Gson()
                .toJsonTree(Map.of("id", ++calls, "method", method, "params", parameters))
                .getAsJsonObject();
        if (!session.isEmpty()) {
            message.addProperty("sessionId", session);
        }
        process.getOutputStream().write((message + "\0").getBytes(UTF_8));
        process.getOutputStream().flush();
        JsonObject reply = receive();
        while (!reply.has("id")) {
            reply = receive();
        }
        if (reply.has("error")) {
            throw new AssertionError(method + ": " + reply);
        }
        return reply.getAsJsonObject("result");
    }

    private JsonObject receive() {
        JsonObject message = JsonParser.parseString(replies.next()).getAsJsonObject();
        if (message.has("method")) {
            events.add(message);
        }
        return message;
    }
}
