package ugoc.driver.builder;

import java.util.Locale;
import ugoc.platform.target.Platform.Relocation;

/** What a link makes: the value of {@code -buildmode}. */
public enum BuildMode {
    EXE,
    PIE;

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Relocation relocation() {
        return this == EXE ? Relocation.FIXED : Relocation.MOVABLE;
    }
}
