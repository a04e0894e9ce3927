package ugoc.inspect.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ugoc.inspect.dump.Recording;
import ugoc.middle.profile.Profile;
import ugoc.pipeline.CodeForm;
import ugoc.platform.target.Target;

/** Puts the page together from its template, whose {@code {{name}}} stands for a resource or for the data. */
public final class Page {
    /** How every page begins. */
    public static final String START = "<!DOCTYPE html>\n<!-- ugoc explain -->";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([\\w.]+)}}");

    private Page() {}

    /** A watcher that keeps all that the page shows. */
    public static Recording recording(String function) {
        return new Recording(
                function, Recording.Passes.COMPARABLE, CodeForm.IR, CodeForm.OPTIMIZED_IR, CodeForm.LISTING);
    }

    /** @param settings the target and flags, for the page's header */
    public static String render(
            Recording recording, String title, String settings, Optional<Profile> profile, Target target) {
        // Gson escapes "<", so no text in the program can end the script element that holds the data.
        String data = new Gson().toJson(PageData.of(recording, title, settings, profile, target));
        return PLACEHOLDER
                .matcher(resource("page.html"))
                .replaceAll(found ->
                        Matcher.quoteReplacement(found.group(1).equals("data") ? data : resource(found.group(1))));
    }

    private static String resource(String name) {
        try (InputStream content = requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read " + name, e);
        }
    }
}
