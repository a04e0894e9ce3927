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
import ugoc.driver.cache.AtomicFile;
import ugoc.driver.load.Words;
import ugoc.platform.target.Architecture;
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
            description =
                    "run, dirs, compile, reject or std. Default: all but std, which needs iproute2 and the right to unshare.")
    List<Suite> suites = List.of(Suite.RUN, Suite.DIRS, Suite.COMPILE, Suite.REJECT);

    @CommandLine.Option(names = "--only", paramLabel = "REGEXP", description = "Keep the tests whose names match.")
    Pattern only = Pattern.compile("");

    @CommandLine.Option(
            names = "--imports",
            paramLabel = "REGEXP",
            description = "run: keep the tests whose imports all match, as in --imports='unsafe|fmt'.")
    Pattern imports = Pattern.compile(".*");

    @CommandLine.Option(
            names = "--interp",
            description = "run: use the interpreter, on each test both before and after ugoc's passes."
                    + " Tests that also fail as executables on the minimal runtime are left out.")
    boolean interprets;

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

    private enum Verdict {
        PASSES,
        FAILS,
        NEEDS_FULL_RUNTIME,
        ALL_SKIPPED
    }

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Conformance())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Path goRoot = Ugoc.goRoot();
        var known = new KnownFailures(interprets ? KnownFailures.INTERPRETER : architecture.goName());
        if (interprets && !suites.equals(List.of(Suite.RUN))) {
            surprise("--interp is for the suite run alone");
            return 1;
        }
        for (Suite suite : suites) {
            List<String> names = suite.names(goRoot, architecture).stream()
                    .filter(only.asPredicate())
                    .filter(name -> suite != Suite.RUN || Suite.importsOnly(goRoot, name, imports))
                    .skip(skip)
                    .toList();
            List<Callable<Verdict>> trials = IntStream.iterate(0, index -> index < names.size(), index -> index + every)
                    .<Callable<Verdict>>mapToObj(index -> () -> judge(suite, names.get(index), goRoot, known))
                    .toList();
            var verdicts = new ArrayList<Verdict>();
            try (ExecutorService pool = Executors.newFixedThreadPool(jobs)) {
                for (Future<Verdict> result : pool.invokeAll(trials)) {
                    verdicts.add(result.get());
                }
            }
            int passed = Collections.frequency(verdicts, Verdict.PASSES);
            int leftOut = Collections.frequency(verdicts, Verdict.NEEDS_FULL_RUNTIME);
            int skipped = Collections.frequency(verdicts, Verdict.ALL_SKIPPED);
            System.out.println(suite.word() + ": " + passed + " of " + (trials.size() - leftOut) + " pass"
                    + (leftOut == 0 ? "" : "; " + leftOut + " more need the full runtime")
                    + (skipped == 0 ? "" : "; in " + skipped + " of the others every test is skipped"));
            if (trials.isEmpty() && suites.size() == 1) {
                surprise("no test is selected");
            }
        }
        return surprises.isEmpty() ? 0 : 1;
    }

    List<String> surprises() {
        return surprises;
    }

    private Verdict judge(Suite suite, String name, Path goRoot, KnownFailures known) throws Exception {
        // Whether a slow test ends in time depends on the machine.
        if (interprets && !known.within(suite, name).isEmpty()) {
            return Verdict.FAILS;
        }
        if (isVerbose) {
            System.out.println("start " + name);
        }
        Path scratch = Files.createTempDirectory("ugoc-conformance");
        try {
            Ugoc ugoc = Ugoc.in(scratch).targeting(architecture);
            List<String> words = Words.ofFlagValue(flags);
            if (suite == Suite.STD) {
                var result =
                        new LibraryTrial(ugoc, architecture, goRoot, words, scratch).run(name, known.fatalIn(name));
                System.out.println(name + ": " + result.passed() + " tests pass, "
                        + result.failures().size() + " fail");
                Verdict verdict = compare(suite, name, result.failures(), known);
                return verdict == Verdict.PASSES && result.passed() == 0 ? Verdict.ALL_SKIPPED : verdict;
            }
            var trial = new Trial(ugoc, goRoot, words, isExact, scratch);
            Map<String, String> failures = interprets ? trial.interpreterFailures(name) : trial.failures(suite, name);
            if (interprets && !failures.isEmpty() && trial.needsFullRuntime(name)) {
                return Verdict.NEEDS_FULL_RUNTIME;
            }
            return compare(suite, name, failures, known);
        } finally {
            AtomicFile.deleteTree(scratch);
        }
    }

    private Verdict compare(Suite suite, String name, Map<String, String> failures, KnownFailures known) {
        Set<String> expected = known.within(suite, name);
        failures.forEach((test, why) -> {
            if (!expected.contains(test)) {
                surprise("FAIL " + suite.word() + " " + test + ": " + why);
            } else if (isVerbose) {
                System.out.println("known " + test + ": " + why);
            }
        });
        expected.stream()
                .filter(test -> !failures.containsKey(test) && !known.mayPass(suite, test))
                .forEach(test -> surprise("LISTED BUT PASSES " + suite.word() + " " + test));
        return failures.isEmpty() ? Verdict.PASSES : Verdict.FAILS;
    }

    private void surprise(String line) {
        surprises.add(line);
        System.out.println(line);
    }
}
