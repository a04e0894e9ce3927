package ugoc.conformance;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ugoc.platform.target.Architecture;
import ugoc.testing.Outcome;
import ugoc.testing.Ugoc;

/** Runs the tests of one library package, in a network that has only loopback. */
record LibraryTrial(Ugoc ugoc, Architecture architecture, Path goRoot, List<String> flags, Path scratch) {
    /** Other people's hostile inputs say little about a compiler. */
    private static final String OUTSIDE_SETS = "(?i:fuzz|bogo|wycheproof|bettertls|pkits)";

    private static final Pattern RESULT = Pattern.compile("^--- (PASS|FAIL): (\\S+)", Pattern.MULTILINE);

    /**
     * @param failures the reasons, by {@code path:TestName}, or by the path if the package fails as a whole
     */
    record Result(int passed, Map<String, String> failures) {}

    /** @param fatal the failures that would end the executable, as {@code path:TestName}, which are not tried */
    Result run(String path, Set<String> fatal) throws IOException {
        // The library's tests take this variable to mean that they may not build programs, which gc would compile.
        Ugoc tester = ugoc.at(scratch).with("GO_GCFLAGS", "none").with("CGO_ENABLED", "0");
        boolean isRuntime = path.equals("runtime");
        if (isRuntime) {
            RuntimeTests.layOut(goRoot, tester, scratch);
        }
        String skipped = fatal.stream()
                .map(test -> "|^" + test.substring(path.length() + 1) + "$")
                .collect(Collectors.joining("", OUTSIDE_SETS, ""));
        Outcome outcome = tester.run(
                List.of(
                        "test",
                        "-count=1",
                        "-v",
                        "-short",
                        "-run",
                        "^(Test|Example)",
                        "-skip",
                        skipped,
                        "-exec",
                        isolation()),
                flags,
                isRuntime ? "." : path);

        var failures = new TreeMap<String, String>();
        int passed = 0;
        for (var result : RESULT.matcher(outcome.out()).results().toList()) {
            if (result.group(1).equals("PASS")) {
                passed++;
            } else {
                failures.put(path + ":" + result.group(2), "fails");
            }
        }
        // Without the closing line of package testing, the executable died and some tests never ran.
        if (outcome.status() != 0 && (failures.isEmpty() || !outcome.out().contains("\nFAIL\nFAIL\t"))) {
            failures.put(path, causeOfDeath(outcome));
        }
        fatal.forEach(test -> failures.put(test, "not tried"));
        return new Result(passed, failures);
    }

    private static String causeOfDeath(Outcome outcome) {
        return outcome.out()
                .lines()
                .filter(line -> line.startsWith("=== RUN ") || line.startsWith("panic: "))
                .reduce((_, later) -> later)
                .map(line -> "ends after " + line)
                .orElseGet(outcome::gist);
    }

    /** The tests keep their user's identity and rights, since many of them try what those allow. */
    private String isolation() {
        String emulator = architecture == Architecture.host() ? "" : " qemu-" + architecture.linuxName();
        boolean isRoot = new UnixSystem().getUid() == 0;
        return "unshare --net" + (isRoot ? "" : " --map-current-user --keep-caps")
                + " sh -c 'ip link set lo up && exec \"$@\"' -"
                + (isRoot ? "" : " setpriv --inh-caps=-all --ambient-caps=-all")
                + emulator;
    }
}
