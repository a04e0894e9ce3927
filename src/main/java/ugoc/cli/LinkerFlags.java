package ugoc.cli;

import java.util.ArrayDeque;
import java.util.Deque;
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
    static LinkerFlags parse(List<String> words) {
        boolean stripsSymbols = false;
        boolean stripsDebugInfo = false;
        String entry = "";
        List<String> extraArguments = List.of();
        var strings = new HashMap<String, String>();
        for (var rest = new ArrayDeque<>(words); !rest.isEmpty(); ) {
            String[] flag = rest.remove().split("=", 2);
            switch (flag[0]) {
                case "-s" -> stripsSymbols = isOn(flag);
                case "-w" -> stripsDebugInfo = isOn(flag);
                case "-E" -> entry = value(flag, rest);
                case "-extldflags" -> extraArguments = Words.ofFlagValue(value(flag, rest));
                // gc needs this before it heeds -extldflags. Here there is only one linker.
                case "-linkmode" -> value(flag, rest);
                case "-buildid" -> {
                    if (!value(flag, rest).isEmpty()) {
                        throw new WrongUsage("-ldflags: executables have no build ID, so -buildid must be empty");
                    }
                }
                case "-X" -> {
                    String[] definition = value(flag, rest).split("=", 2);
                    if (definition.length < 2 || !definition[0].contains(".")) {
                        throw new WrongUsage("-ldflags: -X needs an argument of the form importpath.name=value");
                    }
                    strings.put(definition[0], definition[1]);
                }
                default -> throw new WrongUsage("-ldflags=" + flag[0] + " is not supported");
            }
        }
        return new LinkerFlags(stripsSymbols, stripsDebugInfo, entry, extraArguments, strings);
    }

    private static boolean isOn(String[] flag) {
        return flag.length == 1 || !List.of("0", "false").contains(flag[1]);
    }

    private static String value(String[] flag, Deque<String> rest) {
        if (flag.length == 1 && rest.isEmpty()) {
            throw new WrongUsage("-ldflags: " + flag[0] + " needs an argument");
        }
        return flag.length > 1 ? flag[1] : rest.remove();
    }
}
