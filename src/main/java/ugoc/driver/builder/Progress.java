package ugoc.driver.builder;

import java.util.List;

/** Hears what a build is doing, from any thread. */
public interface Progress {
    /** A package is not in the cache, and is being compiled. */
    void compiling(String importPath);

    /** One more package is finished with, in whatever way. */
    void advanced(int done, int total);

    /** Throws if nobody waits for the build any more. */
    void checkWanted();

    /** A tool is about to run. */
    void running(List<String> command);
}
