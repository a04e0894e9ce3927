package ugoc.driver.gotest;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonStreamParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import ugoc.driver.builder.Futures;
import ugoc.driver.load.GoTool;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Subprocess;
import ugoc.front.types.Lazy;

/** The checks that {@code go test} makes before it runs tests. {@code go vet} makes them while ugoc builds. */
public final class Vet {
    /** Those that {@code go test} trusts never to raise a false alarm. */
    private static final String DEFAULT_CHECKS =
            "atomic,bool,buildtags,directive,errorsas,ifaceassert,nilfunc,printf,slog,stringintconv,tests";

    private static final int WRONG_USAGE = 2;

    private final Path folder;
    private final CompletableFuture<Subprocess.Result> run;
    private final Lazy<Map<String, String>> findings = Lazy.from(this::read);

    /**
     * @param checks the value of {@code -vet}
     * @param arguments build flags, and then packages
     */
    public Vet(GoTool go, String checks, List<String> arguments) {
        var words = new ArrayList<>(List.of("vet", "-json"));
        if (!checks.equals("all")) {
            Stream.of((checks.isEmpty() ? DEFAULT_CHECKS : checks).split(",")).forEach(check -> words.add("-" + check));
        }
        words.addAll(arguments);
        folder = go.environment().folder();
        var withOwnCache = new GoTool(go.tree(), go.environment().withoutCacheProgram());
        run = CompletableFuture.supplyAsync(
                () -> withOwnCache.capture(words),
                task -> Thread.ofPlatform().daemon().start(task));
    }

    /** A line for each mistake in a package. Waits for the checks to end. */
    public synchronized String findingsIn(String importPath) {
        return findings.get().getOrDefault(importPath, "");
    }

    /** Why some package could not be checked, as when gc refuses what ugoc compiles. */
    public Optional<String> trouble() {
        return Optional.of(Futures.await(run))
                .filter(result -> result.status() != 0)
                .map(Subprocess.Result::errors);
    }

    private Map<String, String> read() {
        Subprocess.Result result = Futures.await(run);
        if (result.status() == WRONG_USAGE && result.errors().startsWith("flag provided but not defined: -")) {
            throw new Refusal("-vet: no such check: "
                    + result.errors().lines().findFirst().orElse("").replaceFirst(".*: -", ""));
        }
        var lines = new HashMap<String, String>();
        if (!result.output().isBlank()) {
            new JsonStreamParser(result.output())
                    .forEachRemaining(packages -> packages.getAsJsonObject()
                            .asMap()
                            .forEach((path, checks) ->
                                    lines.merge(path, describe(checks.getAsJsonObject()), String::concat)));
        }
        return lines;
    }

    private String describe(JsonObject checks) {
        var text = new StringBuilder();
        checks.asMap().forEach((check, outcome) -> {
            if (outcome instanceof JsonArray mistakes) {
                for (JsonElement mistake : mistakes) {
                    text.append(shorten(mistake.getAsJsonObject().get("posn").getAsString()))
                            .append(": ");
                    text.append(mistake.getAsJsonObject().get("message").getAsString())
                            .append('\n');
                }
            } else {
                text.append(
                        check + ": " + outcome.getAsJsonObject().get("error").getAsString() + "\n");
            }
        });
        return text.toString();
    }

    private String shorten(String place) {
        if (!place.startsWith(folder + "/")) {
            return place;
        }
        String relative = place.substring(folder.toString().length() + 1);
        return relative.contains("/") ? relative : "./" + relative;
    }
}
