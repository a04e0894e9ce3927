package ugoc.driver.load;

import java.util.List;

/** What {@code -race} adds to a program's packages. */
public final class RaceDetector {
    public static final String TAG = "race";

    /** It and the packages below it have ThreadSanitizer, as an object for each platform. */
    private static final String PACKAGE = "runtime/race";

    /** What every program imports. ThreadSanitizer needs the C library. */
    public static final List<String> IMPORTS = List.of(PACKAGE, CFiles.BRIDGE);

    private RaceDetector() {}

    public static boolean isIn(PackageLocation location) {
        return location.isLibrary() && Patterns.isWithin(location.path(), PACKAGE);
    }
}
