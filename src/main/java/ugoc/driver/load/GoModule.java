package ugoc.driver.load;

import java.util.List;
import java.util.Objects;
import ugoc.front.check.LanguageVersion;

/**
 * A module that supplies packages.
 *
 * @param version empty for a main module, which is one that the user is working in
 * @param goVersion the version in its {@code go} line, or empty
 * @param replacement the folder, or the path and version, that stands in for it; or no words
 * @param sum the hash that {@code go.sum} has for its content, or empty
 */
public record GoModule(String path, String version, String goVersion, List<String> replacement, String sum) {
    /** What Go assumes of a module that does not say. */
    private static final LanguageVersion UNSTATED = new LanguageVersion(16);

    public boolean isMain() {
        return version.isEmpty();
    }

    static LanguageVersion languageOf(String goVersion) {
        return Objects.requireNonNullElse(LanguageVersion.parse(goVersion), UNSTATED);
    }
}
