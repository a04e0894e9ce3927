package ugoc.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The tests that are known to fail. Each line of the list is a suite, a name, and the reason. */
final class KnownFailures {
    static final String INTERPRETER = "interp";

    private static final String LUCK = "/luck";
    private static final String FATAL = "/fatal";

    private final Set<String> tests = new HashSet<>();
    private final Set<String> mayPass = new HashSet<>();
    private final Set<String> fatal = new HashSet<>();

    /** A suite written as {@code run/arm64} fails on that target alone. The interpreter has only its own. */
    KnownFailures(String machine) throws IOException {
        for (String line : lines("known-failures.txt")) {
            String[] words = line.split("\\s+", 3);
            if (words.length < 3) {
                throw new IllegalArgumentException("a known failure needs a suite, a name and a reason: " + line);
            }
            if (!machine.equals(INTERPRETER) || words[0].endsWith("/" + INTERPRETER)) {
                String test =
                        words[0].replace("/" + machine, "").replace(LUCK, "").replace(FATAL, "") + " " + words[1];
                tests.add(test);
                if (words[0].endsWith(LUCK)) {
                    mayPass.add(test);
                } else if (words[0].endsWith(FATAL)) {
                    fatal.add(words[1]);
                }
            }
        }
    }

    static List<String> lines(String file) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/conformance", file)).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    /** Whether the result depends on what happens to be left in a register, and so differs from run to run. */
    boolean mayPass(Suite suite, String test) {
        return mayPass.contains(suite.word() + " " + test);
    }

    /** The tests of a library package whose failure ends the executable, and with it all later tests. */
    Set<String> fatalIn(String path) {
        return fatal.stream().filter(test -> test.startsWith(path + ":")).collect(Collectors.toSet());
    }

    /** For the library, these are single tests of the package, such as {@code fmt:TestCountMallocs}. */
    Set<String> within(Suite suite, String name) {
        String prefix = suite.word() + " ";
        return tests.stream()
                .filter(test -> test.equals(prefix + name) || test.startsWith(prefix + name + ":"))
                .map(test -> test.substring(prefix.length()))
                .collect(Collectors.toSet());
    }
}
