package ugoc.random;

import java.util.List;
import ugoc.driver.load.Words;
import ugoc.platform.target.Architecture;
import ugoc.testing.Ugoc;

/** One way to compile a batch of programs. */
record Build(Architecture architecture, List<String> flags) {
    private static final List<String> LEVELS = List.of("-O2", "-O0", "-O3", "-Os", "-O1");

    /** It depends on the number of the batch alone, unless {@code -Dugoc.flags} or {@code -Dugoc.target} is given. */
    static Build of(long batch) {
        String level = LEVELS.get((int) (batch % LEVELS.size()));
        Architecture other = Architecture.host() == Architecture.AMD64 ? Architecture.ARM64 : Architecture.AMD64;
        Architecture usual = batch % 8 == 2 && Ugoc.canRun(other) ? other : Architecture.host();
        return new Build(
                Architecture.named(System.getProperty("ugoc.target", "")).orElse(usual),
                Words.ofFlagValue(System.getProperty("ugoc.flags", level)));
    }

    @Override
    public String toString() {
        return "GOARCH=" + architecture.goName() + " ugoc build " + String.join(" ", flags);
    }
}
