package ugoc.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ugoc.driver.builder.Build;
import ugoc.driver.builder.Futures;
import ugoc.driver.builder.Program;
import ugoc.driver.gotest.TestMain;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.middle.instrument.Instruments;

/** The command {@code test}: for each package, builds an executable of its tests and runs it in the package's folder. */
final class TestCommand {
    private interface Step {
        boolean passes() throws IOException;
    }

    private final Arguments arguments;
    private final Session session;
    private final ErrorPrinter printer;
    private final Settings settings;
    private final Loader loader;
    private final List<Root> roots;
    private final Build build;
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    TestCommand(Arguments arguments, Session session, ErrorPrinter printer) throws IOException {
        this.arguments = arguments;
        this.session = session;
        this.printer = printer;
        if (arguments.has(Flags.COMPILE_ONLY) && !arguments.unknownFlags().isEmpty()) {
            throw new WrongUsage("unknown flag " + arguments.unknownFlags().getFirst() + " cannot be used with -c");
        }
        settings = new Settings(arguments, session);
        loader = settings.loader();
        roots = loader.roots(arguments.operands(), true);
        loader.warnings().forEach(warning -> session.err().println("ugoc: " + warning));
        build = settings.build(roots);
    }

    int run() throws IOException {
        if (roots.isEmpty()) {
            throw new Refusal("no packages to test");
        }
        checkOutputs();
        if (arguments.isSet(Flags.FUZZ)) {
            Fuzzing.check(
                    roots,
                    arguments.find(Flags.COVERPROFILE).isPresent() ? Optional.of(Flags.COVERPROFILE) : profile());
        }
        // As with the go command, the packages that cannot even be loaded are reported before any test runs.
        List<TestSubject> subjects =
                roots.stream().flatMap(root -> load(root).stream()).toList();
        boolean allPassed = subjects.size() == roots.size();
        var vet = new TestVetting(arguments, session, settings, subjects);
        try (TestCoverage coverage = settings.covers()
                ? new TestCoverage(
                        arguments, session, settings, new CoveredPackages(arguments, session, loader), subjects)
                : null) {
            if (allPassed || !arguments.has(Flags.FAILFAST)) {
                allPassed &= testAll(subjects, vet, coverage);
            }
        }
        // What ugoc refuses, vet mostly refuses too, and that would only repeat it.
        if (allPassed) {
            vet.warnOfTrouble();
        }
        if (!allPassed
                && !arguments.operands().isEmpty()
                && !arguments.has(Flags.JSON)
                && !arguments.has(Flags.COMPILE_ONLY)) {
            session.out().println("FAIL");
        }
        return allPassed ? Main.SUCCESS : Main.REFUSED;
    }

    private Optional<Flag<String>> profile() {
        return Flags.PROFILES.stream().filter(arguments::isSet).findFirst();
    }

    private void checkOutputs() {
        if (roots.size() > 1 && profile().isPresent()) {
            throw new WrongUsage("cannot use " + profile().get().spelling() + " flag with multiple packages");
        }
        Optional<String> output = arguments.find(Flags.OUTPUT);
        if (roots.size() == 1
                || output.equals(Optional.of("/dev/null"))
                || (output.isEmpty() && !arguments.has(Flags.COMPILE_ONLY))) {
            return;
        }
        if (output.isPresent() && !OutputFile.namesFolder(arguments, session.environment())) {
            throw new WrongUsage("with multiple packages, -o flag must refer to a directory");
        }
        var names = new HashSet<String>();
        for (Root root : roots) {
            if (!names.add(root.executableName())) {
                throw new Refusal("cannot write test binary " + root.executableName() + ".test for multiple packages");
            }
        }
    }

    private Optional<TestSubject> load(Root root) {
        try {
            if (root.location().isLibrary() && !settings.goTree().isWhole()) {
                throw new Refusal("the library's tests are not in ugoc's archive; set GOROOT to a whole Go tree");
            }
            if (root.location().isLibrary() && root.location().path().equals("runtime")) {
                throw new Refusal("the Go tree's tests of package runtime need gc's runtime, which ugoc replaces");
            }
            if (!loader.hasTests(root)) {
                return Optional.of(new TestSubject(root, loader, loader.load(root), List.of()));
            }
            Loader testLoader = loader.testing(root);
            List<LoadedPackage> tested = testLoader.loadTests();
            LoadedPackage main = TestMain.generate(testLoader, settings.cache(), root.location(), tested, null);
            return Optional.of(new TestSubject(root, testLoader, main, tested));
        } catch (Refusal refusal) {
            TestReport report = reportOn(root, session);
            String path = root.location().path();
            report.refused(refusal.faultyImport().orElse(path + ".test"), "# " + path + "\n", render(refusal));
            report.notBuilt("setup");
            return Optional.empty();
        }
    }

    /**
     * Builds one package after another, each with all threads, so that nothing is compiled twice. Meanwhile the earlier
     * ones are linked and run.
     */
    private boolean testAll(List<TestSubject> subjects, TestVetting vet, @Nullable TestCoverage coverage)
            throws IOException {
        // Measurements need the machine to themselves.
        boolean isSerial = arguments.has(Flags.FAILFAST) || arguments.isSet(Flags.BENCH) || arguments.isSet(Flags.FUZZ);
        var places = new Semaphore(isSerial ? 1 : settings.threads());
        var turns = new Turns(session);
        var outcomes = new LinkedHashMap<Root, CompletableFuture<Boolean>>();
        try (ExecutorService pool = Futures.pool(settings.threads(), "test")) {
            for (TestSubject subject : subjects) {
                places.acquireUninterruptibly();
                session.environment().host().checkAlive();
                if (arguments.has(Flags.FAILFAST) && !outcomes.values().stream().allMatch(Futures::await)) {
                    break;
                }
                Turns.Turn turn = turns.take();
                TestReport report = reportOn(subject.root(), turn.session());
                Step rest = prepare(subject, report, vet, coverage);
                Supplier<Boolean> finish = () -> {
                    try (turn) {
                        return reportingRefusal(subject, report, rest);
                    } finally {
                        places.release();
                    }
                };
                outcomes.put(subject.root(), CompletableFuture.supplyAsync(finish, pool));
            }
        }
        boolean allPassed = true;
        for (Map.Entry<Root, CompletableFuture<Boolean>> outcome : outcomes.entrySet()) {
            allPassed &= Futures.await(outcome.getValue());
            if (coverage != null) {
                coverage.addProfile(outcome.getKey());
            }
        }
        return allPassed;
    }

    /** Compiles, and returns what is left to do. */
    private Step prepare(TestSubject subject, TestReport report, TestVetting vet, @Nullable TestCoverage coverage) {
        try {
            if (!subject.tested().isEmpty()) {
                Program program = program(subject, coverage);
                return () -> linkAndRun(program, subject, report, vet, coverage);
            }
            build.check(loader, List.of(subject.main()), "");
            boolean isUncovered = coverage != null && coverage.addUntested(subject);
            return () -> {
                boolean passes = vet.passes(subject, report);
                if (passes) {
                    report.noTestFiles(isUncovered);
                }
                return passes;
            };
        } catch (Refusal refusal) {
            report(refusal, subject, report);
            return () -> false;
        }
    }

    private boolean linkAndRun(
            Program program, TestSubject subject, TestReport report, TestVetting vet, @Nullable TestCoverage coverage)
            throws IOException {
        String name = subject.root().executableName() + ".test";
        // The link, too, overlaps with vet.
        Optional<Path> executable =
                arguments.has(Flags.COMPILE_ONLY) ? Optional.empty() : Optional.of(program.linkInCache(name));
        if (!vet.passes(subject, report)) {
            return false;
        }
        // As with the go command, the executable stays beside a profile, for tools that read its machine code.
        if (arguments.has(Flags.COMPILE_ONLY)
                || profile().isPresent()
                || arguments.find(Flags.OUTPUT).isPresent()) {
            OutputFile.choose(arguments, session.environment(), name, OutputFile.Kind.BINARY)
                    .link(program);
        }
        return executable.isEmpty()
                || new TestRun(arguments, session, settings, subject.root(), report)
                        .execute(executable.get(), coverage);
    }

    private boolean reportingRefusal(TestSubject subject, TestReport report, Step step) {
        try {
            return step.passes();
        } catch (Refusal refusal) {
            report(refusal, subject, report);
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write", e);
        }
    }

    private void report(Refusal refusal, TestSubject subject, TestReport report) {
        String culprit = subject.nameOf(subject.culprit(refusal));
        String errors = render(refusal);
        // A package that many import is reported once.
        report.refused(culprit, "# " + culprit + "\n", reported.add(culprit + errors) ? errors : "");
        report.notBuilt("build");
    }

    private Program program(TestSubject subject, @Nullable TestCoverage coverage) {
        Set<LoadedPackage> guides = arguments.isSet(Flags.FUZZ)
                ? Fuzzing.guides(subject.tested(), subject.loader().runtime())
                : Set.of();
        // What a test reports depends on all the subjects, so its main package is made anew.
        LoadedPackage main = coverage == null
                ? subject.main()
                : TestMain.generate(
                        subject.loader(),
                        settings.cache(),
                        subject.root().location(),
                        subject.tested(),
                        coverage.reportOf(subject));
        return build.with(loaded -> new Instruments(
                        coverage == null ? null : coverage.of(loaded, subject), guides.contains(loaded)))
                .testProgram(
                        subject.loader(),
                        main,
                        subject.tested(),
                        settings.linkOptions().withString("testing.testBinary", "1"));
    }

    private TestReport reportOn(Root root, Session shown) {
        return new TestReport(root.location().path(), style(), settings.covers(), shown);
    }

    private String render(Refusal refusal) {
        return arguments.has(Flags.JSON)
                ? printer.renderHeadings(refusal)
                : printer.render(refusal, session.hasColour());
    }

    private TestReport.Style style() {
        if (arguments.has(Flags.JSON)) {
            return TestReport.Style.JSON;
        }
        boolean isWanted = arguments.has(Flags.VERBOSE)
                || arguments.isSet(Flags.LIST)
                || arguments.testArguments().stream().anyMatch(word -> word.matches("-h|--?help"));
        return isWanted || arguments.testsInteractively()
                ? TestReport.Style.STREAMED
                : TestReport.Style.ONLY_ON_FAILURE;
    }
}
