package ugoc.middle.profile;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/**
 * The counts with which Go's library is compiled. Most of its branches and calls go the same way in every program, so
 * they can be counted once for all. {@code scripts/train} writes the file.
 */
public final class LibraryProfile {
    private static final String FILE = "library.profile";
    private static final ProgramGuidance PACKAGES = read();

    private LibraryProfile() {}

    public static Guidance forPackage(String symbolPath) {
        return PACKAGES.forPackage(symbolPath);
    }

    private static ProgramGuidance read() {
        try (InputStream file = requireNonNull(LibraryProfile.class.getResourceAsStream(FILE), FILE)) {
            return RecordedCounts.read(file.readAllBytes());
        } catch (IOException | DamagedProfile e) {
            throw new IllegalStateException(FILE, e);
        }
    }
}
