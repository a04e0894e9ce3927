package ugoc.load;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ugoc.cache.Cache;
import ugoc.source.Diagnostics;
import ugoc.source.FileSet;

/** Loads packages with all that they import. For one thread. */
public final class Loader {
    private static final Pattern IMPORT_PATH = Pattern.compile("[\\p{L}\\p{N}._~+/-]+");

    private final LoadOptions options;
    private final Modules modules;
    private final FileSelector selector;
    private final @Nullable Root tested;
    private final Map<String, LoadedPackage> loaded = new HashMap<>();
    private final Map<String, Refusal> refused = new HashMap<>();
    private final Map<String, Location> libraryLocations = new HashMap<>();
    private final List<String> importChain = new ArrayList<>();

    public Loader(LoadOptions options, Cache cache) {
        this(options, new Modules(options, cache), new FileSelector(options, cache), null);
    }

    private Loader(LoadOptions options, Modules modules, FileSelector selector, @Nullable Root tested) {
        this.options = options;
        this.modules = modules;
        this.selector = selector;
        this.tested = tested;
    }

    /** A loader for which a package includes its own tests, whoever imports it. */
    public Loader testing(Root root) {
        return new Loader(options, modules, selector, root);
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
            return List.of(namedFiles(words));
        }
        var found = new LinkedHashSet<Location>();
        for (String word : words.isEmpty() ? List.of(".") : words) {
            if (Patterns.isWildcard(word)) {
                new Patterns(options, modules)
                        .expand(word).stream()
                                .filter(location -> !selector.select(location, withTests)
                                        .files()
                                        .isEmpty())
                                .forEach(found::add);
            } else if (!Patterns.isFolder(word)) {
                found.add(modules.locate(checkPath(word.replaceFirst("/+$", "")), null));
            } else if (Files.isDirectory(here.resolve(word))) {
                found.add(modules.locate(here.resolve(word).normalize()));
            } else {
                throw new Refusal(word + ": directory not found");
            }
        }
        return found.stream()
                .filter(location -> !location.path().equals("unsafe"))
                .map(location -> new Root(location, List.of()))
                .toList();
    }

    private Root namedFiles(List<String> words) {
        var files = new ArrayList<Path>();
        for (String word : words) {
            Path file = options.environment().folder().resolve(word).normalize();
            if (!isSourceFile(word)) {
                throw new Refusal("named files must be .go files: " + word);
            }
            if (!Files.exists(file)) {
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
        return new Root(new Location(Location.NAMED_FILES, folder, null, false), files);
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
        return load(new Root(modules.library("runtime"), List.of()));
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
                FileSelection selection =
                        isTested(root) ? select(root, true).filter(file -> !isExternalTest(file)) : select(root, false);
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
        List<FileHeader> external = all.filter(Loader::isExternalTest).goFiles();
        if (external.size() < all.goFiles().size()) {
            packages.add(load(root));
        }
        if (!external.isEmpty()) {
            Location own = root.location();
            var location = new Location(own.path() + "_test", own.folder(), own.module(), own.isLibrary());
            FileSelection files = all.filter(Loader::isExternalTest);
            packages.add(assemble(
                    location, new FileSelection(files.files(), files.overlay(), List.of(), AssemblyFiles.NONE), true));
        }
        packages.forEach(found -> loaded.put(found.importPath(), found));
        return packages;
    }

    /** A main package that the compiler wrote. It may import the library's internals and any loaded package. */
    public LoadedPackage generated(Location location, Source source) {
        FileHeader header = FileHeader.scan(source, source.read());
        var imports = new TreeMap<String, LoadedPackage>();
        for (FileHeader.Mention path : header.imports()) {
            LoadedPackage known = loaded.get(path.text());
            imports.put(path.text(), known != null ? known : load(new Root(modules.library(path.text()), List.of())));
        }
        return new LoadedPackage(
                location,
                new FileSelection(List.of(header), List.of(), List.of(), AssemblyFiles.NONE),
                false,
                imports,
                Optional.empty());
    }

    /** The default value of {@code GODEBUG} for a program, given its main package or the packages of its tests. */
    public String goDebug(List<LoadedPackage> packages) {
        List<FileHeader> files = packages.stream()
                .flatMap(found -> found.headers().stream()
                        .filter(file -> file.isTest() || found.name().equals("main")))
                .toList();
        boolean isLibrary = packages.getFirst().location().isLibrary();
        return GoDebug.defaults(options.goTree(), modules.rootFile().filter(_ -> !isLibrary), files);
    }

    private boolean isTested(Root root) {
        return tested != null && tested.location().path().equals(root.location().path());
    }

    private static boolean isExternalTest(FileHeader file) {
        return file.isTest() && file.packageName().endsWith("_test");
    }

    private FileSelection select(Root root, boolean withTests) {
        return root.files().isEmpty()
                ? selector.select(root.location(), withTests)
                : selector.named(root.files()).filter(file -> withTests || !file.isTest());
    }

    private LoadedPackage assemble(Location location, FileSelection selection, boolean isUnderTest) {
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
        boolean isImportable = isUnderTest || !files.getFirst().packageName().equals("main");
        return new LoadedPackage(location, selection, isImportable, imports, cFiles);
    }

    private static void checkPackageClauses(Location location, List<FileHeader> files) {
        if (files.isEmpty()) {
            boolean hasOthers = Folders.list(location.folder()).stream()
                    .anyMatch(name -> name.endsWith(".go") && !name.endsWith("_test.go"));
            throw new Refusal((hasOthers && !location.path().equals(Location.NAMED_FILES)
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

    private LoadedPackage loadImport(Location importer, FileHeader file, FileHeader.Mention path) {
        Location location;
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
    private Location locate(String path, Location importer) {
        Location location = libraryLocations.get(path);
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

    /** What lies in {@code a/internal} is for {@code a} and the packages below it. */
    private void checkVisible(Location imported, Location importer) {
        int internal = ("/" + imported.path() + "/").lastIndexOf("/internal/");
        if (internal < 0) {
            return;
        }
        String owner = imported.path().substring(0, Math.max(0, internal - 1));
        boolean isAllowed;
        if (imported.isLibrary()) {
            isAllowed = importer.isLibrary()
                    || importer.folder().startsWith(options.goTree().sources().resolve(owner));
        } else if (importer.module() != null) {
            isAllowed = Patterns.isWithin(importer.path().replaceFirst("_test$", ""), owner);
        } else {
            isAllowed = modules.mainModules().stream()
                    .filter(module -> importer.folder().startsWith(module.folder()))
                    .anyMatch(module -> Patterns.isWithin(
                            module.path() + "/" + module.folder().relativize(importer.folder()), owner));
        }
        if (!isAllowed) {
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
