package ugoc.middle.contract;

import java.util.Locale;

/**
 * What the runtime records only in a program that can read it. The function that starts each is alone in a section,
 * which the linker keeps or drops with the reader. The runtime calls the start of the section, unless that is empty.
 */
public enum RuntimeRecorder {
    HEAP,
    THREAD,
    METRICS;

    public String section() {
        return "ugoc_" + name().toLowerCase(Locale.ROOT) + "_recorder";
    }

    public String startSymbol() {
        return "__start_" + section();
    }

    public String stopSymbol() {
        return "__stop_" + section();
    }
}
