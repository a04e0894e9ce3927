package ugoc.platform.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A platform and the oldest processor that a program must run on.
 *
 * @param level the value of {@code GOAMD64} ("v1" to "v4") or of {@code GOARM64} ("v8.0" to "v9.5", then optionally
 *     ",lse" and ",crypto")
 */
public record Target(Platform platform, String level) {
    private static final Pattern AMD64_LEVEL = Pattern.compile("v[1-4]");
    private static final Pattern ARM64_LEVEL = Pattern.compile("v(8\\.[0-9]|9\\.[0-5])(,lse|,crypto)*");

    /** The architecture at gc's default level, which every processor of its kind has. */
    public static Target baseline(Architecture architecture) {
        return new Target(Platform.linux(architecture), architecture == Architecture.AMD64 ? "v1" : "v8.0");
    }

    /** The target at {@code level}, unless the architecture has no such level. */
    public static Optional<Target> at(Architecture architecture, String level) {
        Matcher matcher = (architecture == Architecture.AMD64 ? AMD64_LEVEL : ARM64_LEVEL).matcher(level);
        return matcher.matches() ? Optional.of(new Target(Platform.linux(architecture), level)) : Optional.empty();
    }

    /** The environment variable that sets the level. */
    public static String levelVariable(Architecture architecture) {
        return architecture == Architecture.AMD64 ? "GOAMD64" : "GOARM64";
    }

    public Target on(Platform.OperatingSystem system, Platform.Relocation relocation) {
        return new Target(new Platform(architecture(), system, relocation), level);
    }

    public Architecture architecture() {
        return platform.architecture();
    }

    /** 1 to 4 on amd64, where 2 adds SSE4.2 and POPCNT, and 3 adds AVX2, BMI and FMA. Zero elsewhere. */
    public int amd64Level() {
        return architecture() == Architecture.AMD64 ? majorLevel() : 0;
    }

    /** Whether this is an arm64 with single instructions for atomic updates, which version 8.1 made mandatory. */
    public boolean hasLargeSystemAtomics() {
        return architecture() == Architecture.ARM64 && (!level.startsWith("v8.0") || level.contains(",lse"));
    }

    /** The build tags of this level and of every level that it includes, such as "amd64.v2". */
    public List<String> levelTags() {
        var tags = new ArrayList<String>();
        if (architecture() == Architecture.AMD64) {
            addTags(tags, "amd64.v", 1, majorLevel());
        } else if (majorLevel() == 8) {
            addTags(tags, "arm64.v8.", 0, minorLevel());
        } else {
            // Arm defines version 9.0 as an extension of 8.5, 9.1 of 8.6, and so on.
            addTags(tags, "arm64.v8.", 0, Math.min(minorLevel() + 5, 9));
            addTags(tags, "arm64.v9.", 0, minorLevel());
        }
        return tags;
    }

    private int majorLevel() {
        return level.charAt(1) - '0';
    }

    private int minorLevel() {
        return level.charAt(3) - '0';
    }

    private static void addTags(List<String> tags, String prefix, int first, int last) {
        for (int number = first; number <= last; number++) {
            tags.add(prefix + number);
        }
    }
}
