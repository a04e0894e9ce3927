package ugoc.middle.profile;

import java.io.Serial;

/** A file is not the profile that it was given for. The message goes on from the file's name. */
public final class DamagedProfile extends Exception {
    @Serial
    private static final long serialVersionUID = 1;

    DamagedProfile(String message) {
        super(message);
    }
}
