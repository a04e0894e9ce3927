package ugoc.driver.load;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ugoc.driver.cache.Cache;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.middle.contract.RuntimeSymbol;

/** Loads packages with all that they import. For one thread. */
public final class Loader {
    private static final Pattern IMPORT_PATH = Pattern.compile("[\\p{L}\\p{N}._~+/-]+");

    private final LoadOptions options;
    private final Modules modules;
    private final FileSelector selector;
    private final Embeds embeds;
    private final @Nullable Root tested;
    private final Map<String, LoadedPackage> loaded = new HashMap<>();
    private final Map<String, Refusal> refused = new HashMap<>();
    private final Map<String, PackageLocation> libraryLocations = new HashMap<>();
    private final List<String> importChain = new ArrayList<>();

    public Loader(LoadOptions options, Cache cache) {
        var go = new GoCommand(options, cache);
        this.options = options;
        this.modules = new Modules(options, new GoList(options, go, cache));
        this.selector = new FileSelector(options, cache);
        this.embeds = new Embeds(go, cache);
        this.tested = null;
    }

    private Loader(Loader plain, Root tested) {
        this.options = plain.options;
        this.modules = plain.modules;
        this.selector = plain.selector;
        this.embeds = plain.embeds;
        this.tested = tested;
    }

    /** A loader for which a package includes its own tests, whoever imports it. */
    public Loader testing(Root root) {
        return new Loader(this, root);
    }

    public static boolean isSourceFile(String word) {
        return word.endsWith(".go") || word.endsWith(".ugo");
    }

    /**
     * The packages that a command's arguments name: a list of files, or folders, import paths and patterns.
     *
     * @param withTests whether a pattern also finds packages that have only tests
     */
    public List<Root> roots(List<String> words, boolean withTests) {
        Path here = options.environment().folder();
        if (words.stream().anyMatch(word -> isSourceFile(word) && !Files.isDirectory(here.resolve(word)))) {
            Root root = namedFiles(words);
            // Loose files that ask nothing of the go command do not wait for it.
            if (modules.mayExist() || GoDebug.isSetIn(select(root, withTests).files())) {
                modules.include(root.files(), withTests);
            }
            return List.of(root);
        }
        var roots = new ArrayList<Root>();
        for (Modules.Match match : modules.match(words.isEmpty() ? List.of(".") : words, withTests)) {
            var root = new Root(match.location(), List.of());
            boolean isEmptyMatch = match.isByWildcard() && hasNothingToBuild(root, withTests);
            if (!isEmptyMatch && !match.location().path().equals("unsafe")) {
                roots.add(root);
            }
        }
        return roots;
    }

    /** A package may have only tests, or in the library only files that need cgo. */
    private boolean hasNothingToBuild(Root root, boolean withTests) {
        return modules.listed(root.location().path())
                .filter(listed -> !listed.isLibrary())
                .map(listed -> listed.error().isEmpty()
                        && listed.goFiles().stream().allMatch(name -> !withTests && name.endsWith("_test.go")))
                .orElseGet(() -> select(root, withTests).files().isEmpty());
    }

    /** What the go command had to say about the patterns, such as that one matched nothing. */
    public List<String> warnings() {
        return modules.warnings();
    }

    private Root namedFiles(List<String> words) {
        var files = new ArrayList<Path>();
        for (String word : words) {
            Path file = options.environment().folder().resolve(word).normalize();
            if (!isSourceFile(word)) {
                throw new Refusal("named files must be .go files: " + word);
            }
            String content = options.replacements().get(file);
            if (content == null ? !Files.exists(file) : content.isEmpty()) {
                throw new Refusal(word + ": no such file");
            }
            if (files.contains(file)) {
                throw new Refusal("file is named twice: " + word);
            }
            files.add(file);
            if (!Objects.equals(file.getParent(), files.getFirst().getParent())) {
                throw new Refusal("named files must all be in one directory; have "
                        + files.getFirst().getParent() + " and " + file.getParent());
            }
        }
        Path folder = requireNonNull(files.getFirst().getParent());
        return new Root(new PackageLocation(PackageLocation.NAMED_FILES, folder, null, false), files);
    }

    /** Loads each root, and reports the faults of all. */
    public List<LoadedPackage> load(List<Root> roots) {
        var packages = new ArrayList<LoadedPackage>();
        var refusals = new ArrayList<Refusal>();
        for (Root root : roots) {
            try {
                packages.add(load(root));
            } catch (Refusal refusal) {
                refusals.add(refusal);
            }
        }
        if (!refusals.isEmpty()) {
            throw Refusal.combine(refusals);
        }
        return packages;
    }

    public LoadedPackage runtime() {
        return load(new Root(modules.library(RuntimeSymbol.PACKAGE), List.of()));
    }

    public LoadedPackage load(Root root) {
        String path = root.location().path();
        if (refused.containsKey(path)) {
            throw refused.get(path);
        }
        LoadedPackage found = loaded.get(path);
        if (found == null) {
            importChain.add(path);
            try {
                FileSelection all = select(root, isTested(root));
                FileSelection selection = all.filter(file -> !all.isExternalTest(file));
                found = assemble(root.location(), selection, isTested(root));
                loaded.put(path, found);
            } catch (Refusal refusal) {
                refused.put(path, refusal);
                throw refusal;
            } finally {
                importChain.removeLast();
            }
        }
        return found;
    }

    /** A package's Go files, which can be had even if it cannot be loaded. */
    public List<Source> sources(Root root) {
        List<FileHeader> files = select(root, false).files();
        if (files.isEmpty()) {
            checkPackageClauses(root.location(), files);
        }
        return files.stream().map(FileHeader::source).toList();
    }

    /** Whether a package has any test file. */
    public boolean hasTests(Root root) {
        return select(root, true).goFiles().stream().anyMatch(FileHeader::isTest);
    }

    /** What there is of the tested package with its own tests, and of the package of its external tests. */
    public List<LoadedPackage> loadTests() {
        Root root = requireNonNull(tested);
        var packages = new ArrayList<LoadedPackage>();
        FileSelection all = select(root, true);
        List<FileHeader> external = all.filter(all::isExternalTest).goFiles();
        if (external.size() < all.goFiles().size()) {
            packages.add(load(root));
        }
        if (!external.isEmpty()) {
            packages.add(assemble(root.location().externalTests(), FileSelection.of(external), true));
        }
        packages.forEach(found -> loaded.put(found.importPath(), found));
        return packages;
    }

    /** A main package that the compiler wrote. It may import the library's internals and any loaded package. */
    public LoadedPackage generated(PackageLocation location, Source source) {
        FileHeader header = FileHeader.scan(source, source.read());
        var imports = new TreeMap<String, LoadedPackage>();
        for (FileHeader.Mention path : header.imports()) {
            LoadedPackage known = loaded.get(path.text());
            imports.put(path.text(), known != null ? known : load(new Root(modules.library(path.text()), List.of())));
        }
        options.commandImports().forEach(path -> imports.put(path, load(new Root(modules.library(path), List.of()))));
        return new LoadedPackage(
                location, FileSelection.of(List.of(header)), false, imports, new TreeMap<>(), Optional.empty());
    }

    /** The default value of {@code GODEBUG} for a program, given its main package or the packages of its tests. */
    public String goDebug(List<LoadedPackage> packages) {
        String path = tested == null
                ? packages.getFirst().importPath()
                : tested.location().path() + ".test";
        String settings = modules.listed(path).map(Listed::goDebug).orElse("");
        for (LoadedPackage found : packages) {
            GoDebug.check(
                    found.headers().stream()
                            .filter(file -> file.isTest() || found.name().equals("main"))
                            .toList(),
                    settings);
        }
        return settings;
    }

    private boolean isTested(Root root) {
        return tested != null && tested.location().path().equals(root.location().path());
    }

    private FileSelection select(Root root, boolean withTests) {
        return root.files().isEmpty()
                ? selector.select(
                        root.location(), modules.listed(root.location().path()), withTests)
                : selector.named(root.files()).filter(file -> withTests || !file.isTest());
    }

    private LoadedPackage assemble(PackageLocation location, FileSelection selection, boolean isUnderTest) {
        List<FileHeader> files = selection.goFiles();
        checkPackageClauses(location, files);
        var imports = new TreeMap<String, LoadedPackage>();
        var refusals = new ArrayList<Refusal>();
        for (FileHeader file : files) {
            for (FileHeader.Mention path : file.imports()) {
                if (!path.text().equals("unsafe") && !path.text().equals("C") && !imports.containsKey(path.text())) {
                    try {
                        imports.put(path.text(), loadImport(location, file, path));
                    } catch (Refusal refusal) {
                        refusals.add(refusal);
                    }
                }
            }
        }
        if (!refusals.isEmpty()) {
            throw Refusal.combine(refusals);
        }
        Optional<CFiles> cFiles = selector.cFiles(location, selection);
        for (String path : cFiles.isPresent() ? CFiles.IMPLICIT_IMPORTS : List.<String>of()) {
            if (!path.equals(location.path())) {
                imports.put(path, load(new Root(modules.library(path), List.of())));
            }
        }
        checkGoCommandAgrees(location.path(), files, isUnderTest);
        boolean isImportable = isUnderTest || !files.getFirst().packageName().equals("main");
        for (String path : isImportable ? List.<String>of() : options.commandImports()) {
            imports.put(path, load(new Root(modules.library(path), List.of())));
        }
        var assembled = new LoadedPackage(
                location, selection, isImportable, imports, embeds.resolve(location.folder(), files), cFiles);
        if (!options.replacements().isEmpty()) {
            Replacements.checkHonoured(assembled, options.replacements());
        }
        return assembled;
    }

    /** Refuses all else that the go command would, such as a C file without cgo, or another's internal package. */
    private void checkGoCommandAgrees(String path, List<FileHeader> files, boolean isUnderTest) {
        String variant =
                isUnderTest ? path + " [" + requireNonNull(tested).location().path() + ".test]" : path;
        Listed listed = modules.listed(variant).or(() -> modules.listed(path)).orElse(null);
        // The translation of cgo refuses an unknown verb too, and knows its line.
        if (listed != null && !listed.error().isEmpty() && !listed.error().contains(": invalid #cgo verb")) {
            FileHeader first = files.getFirst();
            throw listed.placedError(options.environment().folder())
                    .orElseGet(() ->
                            Refusal.at(first.source(), first.packageClause().offset(), listed.error()));
        }
    }

    private static void checkPackageClauses(PackageLocation location, List<FileHeader> files) {
        if (files.isEmpty()) {
            boolean hasOthers = Folders.list(location.folder()).stream()
                    .anyMatch(name -> name.endsWith(".go") && !name.endsWith("_test.go"));
            throw new Refusal((hasOthers && !location.path().equals(PackageLocation.NAMED_FILES)
                            ? "build constraints exclude all Go files in "
                            : "no non-test Go files in ")
                    + location.folder());
        }
        if (files.stream().anyMatch(file -> file.packageName().isEmpty())) {
            var fileSet = new FileSet();
            var diagnostics = new Diagnostics();
            var _ = LoadedPackage.parse(files, fileSet, diagnostics);
            throw new Refusal(fileSet, diagnostics);
        }
        FileHeader first = files.getFirst();
        for (FileHeader file : files) {
            if (!file.packageName().equals(first.packageName())) {
                throw Refusal.at(
                        file.source(),
                        file.packageClause().offset(),
                        "found packages " + first.packageName() + " (" + first.name() + ") and " + file.packageName()
                                + " (" + file.name() + ") in " + location.folder());
            }
        }
    }

    private LoadedPackage loadImport(PackageLocation importer, FileHeader file, FileHeader.Mention path) {
        PackageLocation location;
        try {
            location = locate(path.text(), importer);
            checkVisible(location, importer);
            checkNoCycle(location.path());
        } catch (Refusal why) {
            throw why.placedAt(file.source(), path.offset());
        }
        LoadedPackage imported = load(new Root(location, List.of()));
        if (imported.isCommand()) {
            throw Refusal.at(
                    file.source(),
                    path.offset(),
                    "import \"" + path.text() + "\" is a program, not an importable package");
        }
        return imported;
    }

    /** The library imports the same few packages hundreds of times, and always means the same by them. */
    private PackageLocation locate(String path, PackageLocation importer) {
        PackageLocation location = modules.listed(path).isEmpty() ? libraryLocations.get(path) : null;
        if (location == null) {
            location = modules.locate(checkPath(path), importer);
            if (location.isLibrary() && location.path().equals(path)) {
                libraryLocations.put(path, location);
            }
        }
        return location;
    }

    private static String checkPath(String path) {
        if (path.startsWith("/")) {
            throw new Refusal("import path cannot be absolute path: \"" + path + "\"");
        }
        if (Patterns.isFolder(path)) {
            throw new Refusal("relative import paths are not supported in module mode: \"" + path + "\"");
        }
        if (path.contains("@")) {
            throw new Refusal("invalid import path \"" + path + "\": versions belong in go.mod; run: go get " + path);
        }
        if (!IMPORT_PATH.matcher(path).matches()
                || path.startsWith("-")
                || Arrays.stream(path.split("/", -1)).anyMatch(element -> element.isEmpty() || element.endsWith("."))) {
            throw new Refusal("invalid import path \"" + path + "\"");
        }
        return path;
    }

    /** What lies in the library's {@code a/internal} is for the library. Of modules, the go command is the judge. */
    private void checkVisible(PackageLocation imported, PackageLocation importer) {
        int internal = ("/" + imported.path() + "/").lastIndexOf("/internal/");
        if (internal < 0 || !imported.isLibrary() || importer.isLibrary()) {
            return;
        }
        String owner = imported.path().substring(0, Math.max(0, internal - 1));
        if (!importer.folder().startsWith(options.goTree().sources().resolve(owner))) {
            throw new Refusal("use of internal package " + imported.path() + " not allowed");
        }
    }

    private void checkNoCycle(String path) {
        int start = importChain.indexOf(path);
        if (start >= 0) {
            List<String> cycle = importChain.subList(start, importChain.size());
            throw new Refusal("import cycle not allowed: " + String.join(" imports ", cycle) + " imports " + path);
        }
    }
}
