package ugoc.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ugoc.driver.builder.Build;
import ugoc.driver.builder.Program;
import ugoc.driver.gotest.TestMain;
import ugoc.driver.load.Environment;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Loader;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.middle.instrument.Instruments;

/** The command {@code test}: for each package, builds an executable of its tests and runs it in the package's folder. */
final class TestCommand {
    private static final String DEFAULT_TIMEOUT = "10m0s";
    private static final Pattern DURATION_PART = Pattern.compile(Flags.DURATION_PART);

    private final Arguments arguments;
    private final Session session;
    private final ErrorPrinter printer;
    private final Settings settings;
    private final Loader loader;
    private final List<Root> roots;
    private final Build build;
    private final Set<String> reported = new HashSet<>();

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
        if (isSet(Flags.FUZZ)) {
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
            for (TestSubject subject : subjects) {
                if (allPassed || !arguments.has(Flags.FAILFAST)) {
                    allPassed &= test(subject, vet, coverage);
                }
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
        return Flags.PROFILES.stream().filter(this::isSet).findFirst();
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
            LoadedPackage main = TestMain.generate(testLoader, root.location(), tested, null);
            return Optional.of(new TestSubject(root, testLoader, main, tested));
        } catch (Refusal refusal) {
            TestReport report = reportOn(root);
            String path = root.location().path();
            report.refused(refusal.faultyImport().orElse(path + ".test"), "# " + path + "\n", render(refusal));
            report.notBuilt("setup");
            return Optional.empty();
        }
    }

    private boolean test(TestSubject subject, TestVetting vet, @Nullable TestCoverage coverage) throws IOException {
        Root root = subject.root();
        TestReport report = reportOn(root);
        try {
            if (subject.tested().isEmpty()) {
                build.check(loader, List.of(subject.main()), "");
                if (!vet.passes(subject, report)) {
                    return false;
                }
                report.noTestFiles(coverage != null && coverage.addUntested(subject));
                return true;
            }
            Program program = program(subject, coverage);
            String name = root.executableName() + ".test";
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
            return executable.isEmpty() || execute(executable.get(), root, report, coverage);
        } catch (Refusal refusal) {
            String culprit = subject.nameOf(subject.culprit(refusal));
            String errors = render(refusal);
            // A package that many import is reported once.
            report.refused(culprit, "# " + culprit + "\n", reported.add(culprit + errors) ? errors : "");
            report.notBuilt("build");
            return false;
        }
    }

    private Program program(TestSubject subject, @Nullable TestCoverage coverage) {
        Set<LoadedPackage> guides = isSet(Flags.FUZZ)
                ? Fuzzing.guides(subject.tested(), subject.loader().runtime())
                : Set.of();
        // What a test reports depends on all the subjects, so its main package is made anew.
        LoadedPackage main = coverage == null
                ? subject.main()
                : TestMain.generate(
                        subject.loader(), subject.root().location(), subject.tested(), coverage.reportOf(subject));
        return build.with(loaded -> new Instruments(
                        coverage == null ? null : coverage.of(loaded, subject), guides.contains(loaded)))
                .testProgram(
                        subject.loader(),
                        main,
                        subject.tested(),
                        settings.linkOptions().withString("testing.testBinary", "1"));
    }

    private TestReport reportOn(Root root) {
        return new TestReport(root.location().path(), style(), settings.covers(), session);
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
                || isSet(Flags.LIST)
                || arguments.testArguments().stream().anyMatch(word -> word.matches("-h|--?help"));
        return isWanted || isInteractive() ? TestReport.Style.STREAMED : TestReport.Style.ONLY_ON_FAILURE;
    }

    private boolean isInteractive() {
        return arguments.operands().isEmpty() || isSet(Flags.BENCH) || isSet(Flags.FUZZ);
    }

    private boolean isSet(Flag<String> flag) {
        return !arguments.find(flag).orElse("").isEmpty();
    }

    private boolean execute(Path executable, Root root, TestReport report, @Nullable TestCoverage coverage)
            throws IOException {
        Path folder = root.location().folder();
        var command = new ArrayList<>(settings.commandFor(executable));
        Environment environment = session.environment().in(folder).with("PWD", folder.toString());
        // Tests that run the go command expect the one that belongs to their library.
        environment = environment.with(
                "PATH",
                settings.goTree().goCommand().getParent() + ":"
                        + environment.find("PATH").orElse("/usr/bin:/bin"));
        Path counters = null;
        if (coverage != null) {
            counters = coverage.newFolder();
            command.addAll(coverage.testFlags(counters));
            environment = environment.with("GOCOVERDIR", counters.toString());
        }
        if (isSet(Flags.FUZZ)) {
            command.add(Fuzzing.cacheFlag(root, environment));
        }
        command.addAll(testFlags());
        Instant started = Instant.now();
        try (var child = new Child(environment
                .command(command)
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true))) {
            killLater(child.process());
            report.follow(child.process().getInputStream());
            int status = child.awaitExit();
            report.exited(status, Duration.between(started, Instant.now()), isInteractive());
            if (coverage != null && counters != null) {
                coverage.addProfile(counters);
            }
            return status == 0;
        }
    }

    private List<String> testFlags() {
        var flags = new ArrayList<>(List.of("-test.paniconexit0", "-test.timeout=" + DEFAULT_TIMEOUT));
        if (arguments.has(Flags.JSON) || arguments.has(Flags.VERBOSE)) {
            flags.add(arguments.has(Flags.JSON) ? "-test.v=test2json" : "-test.v=true");
        }
        if (arguments.has(Flags.ARTIFACTS)
                || isSet(Flags.OUTPUTDIR)
                || profile().isPresent()) {
            Path folder = session.environment().folder();
            flags.add("-test.outputdir="
                    + folder.resolve(arguments.find(Flags.OUTPUTDIR).orElse("")).normalize());
        }
        flags.addAll(arguments.testArguments());
        return flags;
    }

    /** The executable keeps its own timeout. This is for one that is too stuck to notice; benchmarks and fuzzing have no limit. */
    private void killLater(Process process) {
        String timeout = arguments.find(Flags.TIMEOUT).orElse(DEFAULT_TIMEOUT);
        double seconds = DURATION_PART
                .matcher(timeout)
                .results()
                .mapToDouble(part -> Double.parseDouble(part.group(1)) * secondsIn(part.group(2)))
                .sum();
        if (seconds > 0 && !timeout.startsWith("-") && !isSet(Flags.BENCH) && !isSet(Flags.FUZZ)) {
            CompletableFuture.delayedExecutor((long) seconds + 60, TimeUnit.SECONDS)
                    .execute(process.toHandle()::destroyForcibly);
        }
    }

    private static double secondsIn(String unit) {
        return switch (unit) {
            case "h" -> 3600;
            case "m" -> 60;
            case "s" -> 1;
            case "ms" -> 1e-3;
            case "ns" -> 1e-9;
            default -> 1e-6;
        };
    }
}
