package ugoc.conformance;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine;
import ugoc.cache.AtomicFile;
import ugoc.load.Words;
import ugoc.target.Architecture;
import ugoc.testing.Ugoc;

/** The program behind {@code scripts/conformance}. It compiles all the tests in one JVM. */
@CommandLine.Command(
        name = "scripts/conformance",
        sortOptions = false,
        description =
                "Runs the Go tree's tests in place. Fails if one fails that is not in src/test/resources/conformance/known-failures.txt, or passes that is.")
public final class Conformance implements Callable<Integer> {
    @CommandLine.Parameters(
            paramLabel = "SUITE",
            description = "run, dirs, compile, reject or std. Default: all but std.")
    List<Suite> suites = List.of(Suite.RUN, Suite.DIRS, Suite.COMPILE, Suite.REJECT);

    @CommandLine.Option(names = "--only", paramLabel = "REGEXP", description = "Keep the tests whose names match.")
    Pattern only = Pattern.compile("");

    @CommandLine.Option(names = "--every", paramLabel = "N", description = "Take every Nth test.")
    int every = 1;

    @CommandLine.Option(names = "--skip", paramLabel = "N", description = "Leave out the first N tests.")
    int skip;

    @CommandLine.Option(names = "--flags", paramLabel = "FLAGS", description = "More build flags, as in --flags=-O0.")
    String flags = "";

    @CommandLine.Option(names = "--arch", paramLabel = "ARCH", description = "amd64 or arm64.")
    Architecture architecture = Architecture.host();

    @CommandLine.Option(
            names = "--exact",
            description = "reject: demand an error on every marked line and on no other.")
    boolean isExact;

    @CommandLine.Option(names = "--jobs", paramLabel = "N", description = "Run N tests at once.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @CommandLine.Option(names = "--verbose", description = "Name each test as it starts, and show known failures.")
    boolean isVerbose;

    @CommandLine.Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean wantsHelp;

    private final List<String> surprises = Collections.synchronizedList(new ArrayList<>());

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Conformance())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Path goRoot = Ugoc.goRoot();
        var known = new KnownFailures(architecture);
        for (Suite suite : suites) {
            List<String> names = suite.names(goRoot, architecture).stream()
                    .filter(only.asPredicate())
                    .skip(skip)
                    .toList();
            List<Callable<Boolean>> trials = IntStream.iterate(0, index -> index < names.size(), index -> index + every)
                    .<Callable<Boolean>>mapToObj(index -> () -> passes(suite, names.get(index), goRoot, known))
                    .toList();
            int passed = 0;
            try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
                for (Future<Boolean> result : pool.invokeAll(trials)) {
                    passed += result.get() ? 1 : 0;
                }
            }
            System.out.println(suite.word() + ": " + passed + " of " + trials.size() + " pass");
            if (trials.isEmpty() && suites.size() == 1) {
                surprise("no test is selected");
            }
        }
        return surprises.isEmpty() ? 0 : 1;
    }

    List<String> surprises() {
        return surprises;
    }

    private boolean passes(Suite suite, String name, Path goRoot, KnownFailures known) throws Exception {
        if (isVerbose) {
            System.out.println("start " + name);
        }
        Path scratch = Files.createTempDirectory("ugoc-conformance");
        try {
            var trial = new Trial(
                    Ugoc.in(scratch).targeting(architecture), goRoot, Words.ofFlagValue(flags), isExact, scratch);
            Map<String, String> failures = trial.failures(suite, name);
            Set<String> expected = known.within(suite, name);
            failures.forEach((test, why) -> {
                if (!expected.contains(test)) {
                    surprise("FAIL " + suite.word() + " " + test + ": " + why);
                } else if (isVerbose) {
                    System.out.println("known " + test + ": " + why);
                }
            });
            expected.stream()
                    .filter(test -> !failures.containsKey(test))
                    .forEach(test -> surprise("LISTED BUT PASSES " + suite.word() + " " + test));
            return failures.isEmpty();
        } finally {
            AtomicFile.deleteTree(scratch);
        }
    }

    private void surprise(String line) {
        surprises.add(line);
        System.out.println(line);
    }
}
