package ugoc.driver.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import ugoc.front.check.Checker;
import ugoc.front.check.LanguageVersion;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.Parser;
import ugoc.front.syntax.ast.SourceUnit;

/** A package whose files and imports have been found. One {@link Loader} makes one object for each. */
public final class LoadedPackage {
    private final PackageLocation location;
    private final FileSelection selection;
    private final FileHeader firstFile;
    private final boolean isImportable;
    private final SortedMap<String, LoadedPackage> imports;
    private final SortedMap<String, SortedMap<String, Source>> embeds;
    private final Optional<CFiles> cFiles;
    private final Optional<Source> originals;

    LoadedPackage(
            PackageLocation location,
            FileSelection selection,
            boolean isImportable,
            SortedMap<String, LoadedPackage> imports,
            SortedMap<String, SortedMap<String, Source>> embeds,
            Optional<CFiles> cFiles) {
        this.cFiles = cFiles;
        this.location = location;
        this.selection = selection;
        this.firstFile = selection.goFiles().getFirst();
        this.isImportable = isImportable;
        this.imports = imports;
        this.embeds = embeds;
        this.originals = selection.overlay().stream()
                .findFirst()
                .map(file -> file.source().path().resolveSibling(Originals.FILE))
                .filter(Files::exists)
                .map(Source::of);
    }

    public PackageLocation location() {
        return location;
    }

    public String importPath() {
        return location.path();
    }

    /** The name in the package clause. */
    public String name() {
        return firstFile.packageName();
    }

    /** Whether this is a program's main package. Under test, even a package named main is not. */
    public boolean isCommand() {
        return !isImportable;
    }

    /** The path that types and symbols carry. */
    public String symbolPath() {
        return isCommand() ? "main" : importPath();
    }

    /** The packages imported directly, but for {@code unsafe}, by their paths as written. */
    public SortedMap<String, LoadedPackage> imports() {
        return imports;
    }

    /** The Go files, the overlay's last. */
    public List<Source> sources() {
        return selection.goFiles().stream().map(FileHeader::source).toList();
    }

    /** What is not compiled, but decides whether the overlay may be applied. */
    public List<Source> overlayConditions() {
        var sources = new ArrayList<Source>();
        selection.dropped().forEach(file -> sources.add(file.source()));
        originals.ifPresent(sources::add);
        return sources;
    }

    public AssemblyFiles assemblyFiles() {
        return selection.ownAssembly();
    }

    /** The GNU assembly of the runtime or the overlay, which goes into the package's module as it is. */
    public List<Source> assembly() {
        return selection.assembly().stream().map(FileHeader::source).toList();
    }

    /** Present if the package imports "C". */
    public Optional<CFiles> cFiles() {
        return cFiles;
    }

    /** For the text of each {@code //go:embed} line, its files by slash-separated name. */
    public SortedMap<String, SortedMap<String, Source>> embeds() {
        return embeds;
    }

    public Checker.Options checkerOptions() {
        if (location.isLibrary()) {
            return Checker.Options.LIBRARY;
        }
        GoModule module = location.module();
        LanguageVersion version = module == null ? LanguageVersion.LATEST : GoModule.languageOf(module.goVersion());
        return new Checker.Options(
                version, !selection.overlay().isEmpty(), assemblyFiles().exist(), false);
    }

    /** Parses the files and applies the overlay. */
    public List<SourceUnit> parse(FileSet files) {
        return parse(files, jobs -> jobs.stream().map(Supplier::get).toList());
    }

    /** @param threads does a job for each file, perhaps several at once, and returns the results in order */
    public List<SourceUnit> parse(FileSet files, Function<List<Supplier<SourceUnit>>, List<SourceUnit>> threads) {
        var diagnostics = new Diagnostics();
        // The files get their positions here, so that the order of the threads can change nothing.
        List<SourceUnit> own = threads.apply(selection.files().stream()
                .map(header -> header.source().addTo(files))
                .<Supplier<SourceUnit>>map(file -> () -> Parser.parse(file, diagnostics))
                .toList());
        List<SourceUnit> overlay = parse(selection.overlay(), files, diagnostics);
        if (originals.isPresent() && !diagnostics.hasErrors()) {
            var record = new Originals(
                    originals.get().path(), new String(originals.get().read(), UTF_8));
            Set<String> replaced = Overlay.replacedNames(overlay);
            own.stream()
                    .filter(unit -> !unit.file().name().endsWith("_test.go"))
                    .forEach(unit -> record.checkReplaced(unit, replaced, diagnostics));
            parse(selection.dropped(), files, diagnostics).forEach(unit -> record.checkDropped(unit, diagnostics));
        }
        if (diagnostics.hasErrors()) {
            throw new Refusal(files, diagnostics);
        }
        return Overlay.apply(own, overlay, selection.overlay());
    }

    static List<SourceUnit> parse(List<FileHeader> headers, FileSet files, Diagnostics diagnostics) {
        return headers.stream()
                .map(header -> Parser.parse(header.source().addTo(files), diagnostics))
                .toList();
    }

    /** A fault of the package as a whole, shown at its first package clause. */
    public Refusal refusal(String message) {
        return Refusal.at(firstFile.source(), firstFile.packageClause().offset(), message);
    }

    /** A fault shown where the package first imports a path, or else as {@link #refusal(String)} shows it. */
    public Refusal refusalAtImport(String path, String message) {
        return selection.goFiles().stream()
                .flatMap(file ->
                        file.findImport(path).map(at -> Refusal.at(file.source(), at.offset(), message)).stream())
                .findFirst()
                .orElseGet(() -> refusal(message));
    }

    /** The given packages and all that they import, each after its own imports. */
    public static List<LoadedPackage> closure(List<LoadedPackage> roots) {
        var ordered = new LinkedHashSet<LoadedPackage>();
        roots.forEach(root -> root.addClosure(ordered));
        return List.copyOf(ordered);
    }

    private void addClosure(Set<LoadedPackage> ordered) {
        if (!ordered.contains(this)) {
            for (LoadedPackage imported : imports.values()) {
                imported.addClosure(ordered);
            }
            ordered.add(this);
        }
    }

    List<FileHeader> headers() {
        return selection.files();
    }

    @Override
    public String toString() {
        return importPath();
    }
}
