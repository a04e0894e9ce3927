package ugoc.driver.builder;

import java.util.Locale;
import ugoc.platform.target.Platform.Relocation;

/** What a link makes: the value of {@code -buildmode}. */
public enum BuildMode {
    EXE,
    PIE,
    C_ARCHIVE,
    C_SHARED;

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isLibrary() {
        return this == C_ARCHIVE || this == C_SHARED;
    }

    public Relocation relocation() {
        return this == EXE ? Relocation.FIXED : Relocation.MOVABLE;
    }
}
