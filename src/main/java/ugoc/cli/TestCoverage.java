package ugoc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ugoc.driver.cache.Digest;
import ugoc.driver.cache.Scratch;
import ugoc.driver.gotest.TestMain;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Root;
import ugoc.front.source.FileSet;
import ugoc.middle.instrument.Coverage;
import ugoc.middle.instrument.CoverageMetadata;
import ugoc.middle.instrument.SourceBlocks;

/** What {@code -cover} adds to {@code test}. Each test executable makes its own report, and here they become one profile. */
final class TestCoverage implements AutoCloseable {
    private static final Comparator<Map.Entry<String, SourceBlocks.Block>> PROFILE_ORDER =
            Map.Entry.<String, SourceBlocks.Block>comparingByKey()
                    .thenComparing(entry -> entry.getValue().start().line())
                    .thenComparing(entry -> entry.getValue().end().line())
                    .thenComparing(entry -> entry.getValue().start().column())
                    .thenComparing(entry -> entry.getValue().end().column());

    private final CoveredPackages packages;
    private final Set<String> matched;
    private final Optional<Path> profile;
    private final Scratch scratch;
    private final byte[] listOfUnlinked;
    private final Digest otherPackages;
    private final Map<Root, Path> folders = new HashMap<>();
    private final Map<Root, List<String>> untested = new HashMap<>();

    TestCoverage(
            Arguments arguments,
            Session session,
            Settings settings,
            CoveredPackages packages,
            List<TestSubject> subjects)
            throws IOException {
        this.packages = packages;
        List<LoadedPackage> own =
                subjects.stream().flatMap(subject -> subject.own().stream()).toList();
        matched = packages.matchAmong(own, "tested");
        Path folder = session.environment()
                .folder()
                .resolve(arguments.find(Flags.OUTPUTDIR).orElse(""));
        profile = arguments
                .find(Flags.COVERPROFILE)
                .filter(name -> !name.isEmpty() && !arguments.has(Flags.COMPILE_ONLY))
                .map(folder::resolve);
        if (profile.isPresent()) {
            Files.writeString(profile.get(), "mode: " + packages.mode().word() + "\n");
        }
        scratch = settings.scratch();
        var digest = new Digest.Builder("other packages");
        listOfUnlinked = describeForOthers(own, digest);
        otherPackages = digest.build();
    }

    /** Each test's percentage counts all tested packages that {@code -coverpkg} covers, also those that it does not import. */
    private byte[] describeForOthers(List<LoadedPackage> tested, Digest.Builder digest) throws IOException {
        var paths = new ArrayList<String>();
        var files = new ArrayList<String>();
        for (LoadedPackage loaded : tested) {
            List<SourceBlocks.Counted> functions =
                    matched.contains(loaded.importPath()) ? functionsOf(loaded) : List.of();
            if (!functions.isEmpty()) {
                byte[] metadata = CoverageMetadata.ofPackage(packages.describe(loaded), loaded.name(), functions);
                files.add(scratch.write("covmeta." + paths.size(), CoverageMetadata.asFile(metadata, packages.mode()))
                        .toString());
                paths.add(loaded.importPath());
                digest.add(metadata);
            }
        }
        return new Gson()
                .toJson(Map.of("ImportPaths", paths, "MetaFileFragments", files))
                .getBytes(UTF_8);
    }

    /** Of what a test's percentage depends on besides its own executable. */
    Digest otherPackages() {
        return otherPackages;
    }

    private List<SourceBlocks.Counted> functionsOf(LoadedPackage loaded) {
        try {
            return new SourceBlocks(loaded.parse(new FileSet()), packages.describe(loaded)).functions();
        } catch (Refusal _) {
            // The package's own build reports its errors.
            return List.of();
        }
    }

    private boolean isCounted(LoadedPackage loaded, TestSubject subject) {
        return packages.patterns().isEmpty()
                ? loaded.importPath().equals(subject.root().location().path())
                : matched.contains(loaded.importPath());
    }

    /** How a package is counted in a subject's test, if it is. */
    @Nullable
    Coverage of(LoadedPackage loaded, TestSubject subject) {
        return isCounted(loaded, subject) ? packages.describe(loaded) : null;
    }

    TestMain.Report reportOf(TestSubject subject) {
        return packages.patterns().isEmpty()
                ? new TestMain.Report(
                        packages.mode().word(),
                        "",
                        List.of(subject.root().location().path()))
                : new TestMain.Report(
                        packages.mode().word(), " in " + String.join(", ", packages.patterns()), List.copyOf(matched));
    }

    /** Notes a package without tests for the profile. Returns whether it has statements that should have run. */
    synchronized boolean addUntested(TestSubject subject) {
        LoadedPackage loaded = subject.own().getFirst();
        List<Map.Entry<String, SourceBlocks.Block>> blocks = (isCounted(loaded, subject)
                        ? functionsOf(loaded)
                        : List.<SourceBlocks.Counted>of())
                .stream()
                        .flatMap(function -> function.blocks().stream().map(block -> Map.entry(function.file(), block)))
                        .sorted(PROFILE_ORDER)
                        .toList();
        untested.put(
                subject.root(),
                blocks.stream()
                        .map(entry -> lineOf(entry.getKey(), entry.getValue()))
                        .toList());
        return blocks.stream().anyMatch(entry -> entry.getValue().statements() > 0);
    }

    private static String lineOf(String file, SourceBlocks.Block block) {
        return file + ":" + block.start().line() + "." + block.start().column() + ","
                + block.end().line() + "." + block.end().column() + " " + block.statements() + " 0";
    }

    /** Makes the folder for the counters of one test executable, and of the processes that it starts. */
    synchronized Path newFolder(Root root) throws IOException {
        Path folder = Files.createDirectory(scratch.path("run" + folders.size()));
        folders.put(root, folder);
        Files.write(folder.resolve("metafiles.txt"), listOfUnlinked);
        return folder;
    }

    List<String> testFlags(Path folder) {
        return profile.isPresent()
                ? List.of("-test.gocoverdir=" + folder, "-test.coverprofile=" + folder.resolve("profile"))
                : List.of("-test.gocoverdir=" + folder);
    }

    /** A test that has crashed leaves no profile. */
    synchronized void addProfile(Root root) throws IOException {
        append(untested.getOrDefault(root, List.of()));
        Path folder = folders.get(root);
        if (folder != null && Files.exists(folder.resolve("profile"))) {
            append(Files.readAllLines(folder.resolve("profile")).stream()
                    .skip(1)
                    .toList());
        }
    }

    private void append(List<String> lines) throws IOException {
        if (profile.isPresent()) {
            Files.write(profile.get(), lines, StandardOpenOption.APPEND);
        }
    }

    @Override
    public void close() {
        scratch.close();
    }
}
