package ugoc.driver.builder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How to join objects into an executable.
 *
 * @param entry the function to start at, such as {@code main.start}; or empty, to initialize and then run main
 * @param extraArguments for clang, from {@code -extldflags}
 * @param strings values for string variables, by import path, a dot and a name
 * @param settings what {@code debug.ReadBuildInfo} reports of the flags, each as key=value
 */
public record LinkOptions(
        BuildMode mode,
        boolean stripsSymbols,
        boolean stripsDebugInfo,
        String entry,
        List<String> extraArguments,
        Map<String, String> strings,
        List<String> settings) {
    public LinkOptions withString(String variable, String value) {
        var all = new HashMap<>(strings);
        all.put(variable, value);
        return new LinkOptions(mode, stripsSymbols, stripsDebugInfo, entry, extraArguments, all, settings);
    }
}
