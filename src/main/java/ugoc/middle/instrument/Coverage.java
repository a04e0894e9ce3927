package ugoc.middle.instrument;

import java.util.List;
import java.util.Locale;

/**
 * How {@code -cover} applies to one package. Its text is part of the cache key.
 *
 * @param folder what profiles put before the names of the files
 * @param files the names of those that are counted, without their folder
 * @param startsProgram whether this is a main package, which has the counters written out at exit
 */
public record Coverage(
        Mode mode, String importPath, String modulePath, String folder, List<String> files, boolean startsProgram) {
    /** The package of the library that gathers and writes the counters. */
    public static final String SUPPORT = "internal/coverage/cfile";

    public enum Mode {
        SET,
        COUNT,
        ATOMIC;

        /** In the library's files and structures. */
        public int code() {
            return switch (this) {
                case SET -> 1;
                case COUNT -> 2;
                case ATOMIC -> 3;
            };
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
