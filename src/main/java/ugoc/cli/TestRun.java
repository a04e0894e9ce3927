package ugoc.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ugoc.driver.cache.Scratch;
import ugoc.driver.gotest.TestResults;
import ugoc.driver.load.Environment;
import ugoc.driver.load.Host;
import ugoc.driver.load.PackageLocation;
import ugoc.driver.load.Root;

/** Runs one package's test executable in the package's folder, unless the cache has its output. */
final class TestRun {
    private static final String DEFAULT_TIMEOUT = "10m0s";
    private static final Pattern DURATION_PART = Pattern.compile(Flags.DURATION_PART);

    private final Arguments arguments;
    private final Session session;
    private final Settings settings;
    private final Root root;
    private final TestReport report;
    private final Environment environment;

    TestRun(Arguments arguments, Session session, Settings settings, Root root, TestReport report) {
        this.arguments = arguments;
        this.session = session;
        this.settings = settings;
        this.root = root;
        this.report = report;
        Path folder = root.location().folder();
        Environment given = session.environment();
        // Tests that run the go command expect the one that belongs to their library.
        String programs = settings.goTree().goCommand().getParent() + ":"
                + given.find("PATH").orElse("/usr/bin:/bin");
        this.environment = given.in(folder).with("PWD", folder.toString()).with("PATH", programs);
    }

    /** Returns whether the tests have passed. */
    boolean execute(Path executable, @Nullable TestCoverage coverage) throws IOException {
        TestResults results = results(executable, coverage);
        Optional<byte[]> known = results == null ? Optional.empty() : results.find();
        if (known.isPresent()) {
            report.follow(OutputStream.nullOutputStream()).write(known.get());
            report.wasCached();
            return true;
        }
        var command = new ArrayList<>(settings.commandFor(executable));
        Environment own = environment;
        if (coverage != null) {
            Path counters = coverage.newFolder(root);
            command.addAll(coverage.testFlags(counters));
            own = own.with("GOCOVERDIR", counters.toString());
        }
        if (arguments.isSet(Flags.FUZZ)) {
            command.add(Fuzzing.cacheFlag(root, own));
        }
        if (results == null) {
            return start(command, own, OutputStream.nullOutputStream());
        }
        try (Scratch scratch = settings.scratch()) {
            var output = new ByteArrayOutputStream();
            command.add("-test.testlogfile=" + scratch.path("log"));
            boolean hasPassed = start(command, own, output);
            if (hasPassed) {
                results.store(scratch.path("log"), output.toByteArray());
            }
            return hasPassed;
        }
    }

    /** Null where the go command would keep no result, and where a profile of coverage is wanted. */
    private @Nullable TestResults results(Path executable, @Nullable TestCoverage coverage) throws IOException {
        PackageLocation location = root.location();
        // What a program that starts the tests reads or does is in no log.
        boolean isWrapped = settings.commandFor(executable).size() > 1;
        if (arguments.operands().isEmpty()
                || isWrapped
                || !TestResults.allow(arguments.testArguments())
                || arguments.has(Flags.REBUILD)
                || arguments.isSet(Flags.COVERPROFILE)
                || arguments.has(Flags.RECORD_PROFILE)
                || (location.module() == null && !location.isLibrary())) {
            return null;
        }
        List<String> words = new ArrayList<>(testFlags());
        if (coverage != null) {
            words.add(coverage.otherPackages().hex());
        }
        Path top = location.isLibrary() ? settings.goTree().root() : location.moduleFolder();
        return new TestResults(settings.cache(), executable, words, environment, top);
    }

    private boolean start(List<String> command, Environment own, OutputStream copy) {
        command.addAll(testFlags());
        var job = new Host.Job(command, own.folder(), own.variables(), true, limit());
        Instant started = Instant.now();
        try {
            int status = own.host().run(job, report.follow(copy), OutputStream.nullOutputStream());
            report.exited(status, Duration.between(started, Instant.now()), arguments.testsInteractively());
            return status == 0;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot run " + command.getFirst(), e);
        }
    }

    private List<String> testFlags() {
        var flags = new ArrayList<>(List.of("-test.paniconexit0", "-test.timeout=" + DEFAULT_TIMEOUT));
        if (arguments.has(Flags.JSON) || arguments.has(Flags.VERBOSE)) {
            flags.add(arguments.has(Flags.JSON) ? "-test.v=test2json" : "-test.v=true");
        }
        if (arguments.has(Flags.ARTIFACTS)
                || arguments.isSet(Flags.OUTPUTDIR)
                || Flags.PROFILES.stream().anyMatch(arguments::isSet)) {
            Path folder = session.environment().folder();
            flags.add("-test.outputdir="
                    + folder.resolve(arguments.find(Flags.OUTPUTDIR).orElse("")).normalize());
        }
        flags.addAll(arguments.testArguments());
        return flags;
    }

    /** The executable keeps its own timeout. This is for one that is too stuck to notice; benchmarks and fuzzing have no limit. */
    private Duration limit() {
        String timeout = arguments.find(Flags.TIMEOUT).orElse(DEFAULT_TIMEOUT);
        double seconds = DURATION_PART
                .matcher(timeout)
                .results()
                .mapToDouble(part -> Double.parseDouble(part.group(1)) * secondsIn(part.group(2)))
                .sum();
        return seconds > 0 && !timeout.startsWith("-") && !arguments.isSet(Flags.BENCH) && !arguments.isSet(Flags.FUZZ)
                ? Duration.ofSeconds((long) seconds + 60)
                : Duration.ZERO;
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
