package ugoc.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ugoc.driver.load.Words;

/** What {@code -ldflags} says. */
record LinkerFlags(
        boolean stripsSymbols,
        boolean stripsDebugInfo,
        String entry,
        List<String> extraArguments,
        Map<String, String> strings) {
    private static final Flag<Boolean> NO_SYMBOLS = Flag.onOff("-s", "");
    private static final Flag<Boolean> NO_DWARF = Flag.onOff("-w", "");
    private static final Flag<String> ENTRY = Flag.text("-E", "NAME", "");
    private static final Flag<String> EXTRA = Flag.text("-extldflags", "FLAGS", "");
    private static final Flag<String> BUILD_ID = Flag.text("-buildid", "ID", "");
    private static final Flag<String> STRING = Flag.text("-X", "DEFINITION", "");

    /** gc needs this before it heeds {@code -extldflags}. Here there is only one linker. */
    private static final Flag<String> MODE = Flag.text("-linkmode", "MODE", "");

    static LinkerFlags of(List<String> words) {
        FlagValues values = FlagValues.ofTool(
                Flags.LDFLAGS, List.of(NO_SYMBOLS, NO_DWARF, ENTRY, EXTRA, BUILD_ID, STRING, MODE), words);
        if (!values.find(BUILD_ID).orElse("").isEmpty()) {
            throw new WrongUsage("-ldflags: executables have no build ID, so -buildid must be empty");
        }
        var strings = new HashMap<String, String>();
        for (String text : values.all(STRING)) {
            String[] definition = text.split("=", 2);
            if (definition.length < 2 || !definition[0].contains(".")) {
                throw new WrongUsage("-ldflags: -X needs an argument of the form importpath.name=value");
            }
            strings.put(definition[0], definition[1]);
        }
        return new LinkerFlags(
                values.has(NO_SYMBOLS),
                values.has(NO_DWARF),
                values.find(ENTRY).orElse(""),
                Words.ofFlagValue(values.find(EXTRA).orElse("")),
                strings);
    }
}
