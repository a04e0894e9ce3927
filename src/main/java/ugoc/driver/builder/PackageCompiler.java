package ugoc.driver.builder;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.cgo.Cgo;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.front.source.FileSet;
import ugoc.front.source.LimitExceeded;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.middle.instrument.Instruments;
import ugoc.pipeline.CodeForm;
import ugoc.pipeline.CompileOptions;
import ugoc.pipeline.InvalidPackage;
import ugoc.pipeline.PackageSummary;
import ugoc.pipeline.Pipeline;
import ugoc.pipeline.Watcher;
import ugoc.pipeline.Workshop;

/** Sends one package through the {@link Pipeline}, unless the cache has its outputs. */
final class PackageCompiler {
    private static final String EXPORT = ".exports";

    private final LoadedPackage loaded;
    private final BuildOptions buildOptions;
    private final CompileOptions options;
    private final Cache cache;
    private final Progress progress;
    private final List<Export> imports;
    private final boolean generatesCode;
    private final Watcher watcher;
    private final Optional<Cgo> cgo;
    private final Digest key;

    /** @param generatesCode false to check the package only, and export no more than its types */
    PackageCompiler(
            LoadedPackage loaded,
            List<Export> imports,
            BuildOptions options,
            boolean generatesCode,
            Cache cache,
            Progress progress) {
        this.loaded = loaded;
        this.buildOptions = options;
        this.options = options.compile().apply(loaded);
        this.cache = cache;
        this.progress = progress;
        this.imports = imports;
        this.generatesCode = generatesCode;
        this.watcher = options.watch().apply(loaded);
        this.cgo = loaded.cFiles().map(cFiles -> cgoFor(cFiles, progress));
        this.key = computeKey();
    }

    private Cgo cgoFor(CFiles cFiles, Progress progress) {
        var toolchain = new Toolchain(cFiles.options().environment(), progress);
        Optional<String> trimmed = Optional.of(loaded.importPath()).filter(_ -> buildOptions.trimsPaths());
        var tools = new Cgo.Tools(
                cache, () -> toolchain.folder().resolve("clang"), progress::running, trimmed, options.debugInfo());
        return new Cgo(loaded.importPath(), cFiles, tools);
    }

    Digest key() {
        return key;
    }

    private Digest computeKey() {
        Digest.Builder inputs = cache.key(generatesCode ? "code" : "types")
                .add(loaded.symbolPath())
                .add(options.toString())
                .add(loaded.checkerOptions().toString());
        for (List<Source> sources : List.of(
                loaded.sources(), loaded.assembly(), loaded.assemblyFiles().go())) {
            inputs.add(sources.size());
            for (Source source : sources) {
                inputs.add(buildOptions.nameAtRunTime(loaded, source)).add(source.digest());
            }
        }
        loaded.assemblyFiles()
                .headers()
                .forEach((name, header) -> inputs.add(name).add(header.digest()));
        loaded.overlayConditions().forEach(source -> inputs.add(source.digest()));
        loaded.embeds().forEach((line, files) -> {
            inputs.add(line).add(files.keySet());
            files.values().forEach(file -> inputs.add(file.digest()));
        });
        loaded.imports().values().forEach(imported -> inputs.add(imported.importPath()));
        imports.forEach(imported -> inputs.add(imported.digest()));
        Instruments instruments = buildOptions.instruments().apply(loaded);
        inputs.add(String.valueOf(instruments.coverage()))
                .add(instruments.guidesFuzzing())
                .add(instruments.detectsRaces());
        cgo.ifPresent(side -> inputs.add(side.digest()));
        return inputs.build();
    }

    Optional<Artifact> findCached(Set<CodeForm> wanted) {
        if (!watcher.equals(Watcher.NONE)) {
            return Optional.empty();
        }
        var outputs = new EnumMap<CodeForm, byte[]>(CodeForm.class);
        for (CodeForm output : wanted) {
            Optional<byte[]> bytes = cache.readShared(key, output.suffix());
            if (bytes.isEmpty()) {
                return Optional.empty();
            }
            outputs.put(output, bytes.get());
        }
        return cache.readShared(key, EXPORT)
                .map(entry -> new Artifact(key, Export.decode(entry), outputs, cgo.map(Cgo::linkFlags)));
    }

    /** @param onExport is called as soon as importers can start, which is long before LLVM is done */
    Artifact compile(
            Set<CodeForm> wanted, Executor helpers, Function<String, byte[]> exportData, Consumer<Export> onExport) {
        Workshop workshop = new SharedWorkshop(cache, buildOptions, helpers, progress::checkWanted);
        var input = new PackageFiles(loaded, buildOptions, cgo, generatesCode, workshop, exportData);
        var pipeline = new Pipeline(input, options, watcher);
        var export = new AtomicReference<Export>();
        Consumer<PackageSummary> publish = summary -> {
            export.set(exportOf(summary));
            onExport.accept(export.get());
        };
        Map<CodeForm, byte[]> outputs = Map.of();
        try {
            if (generatesCode) {
                var all = new HashSet<>(wanted);
                all.addAll(watcher.outputs());
                outputs = pipeline.compile(all, isSharded() ? Optional.of(workshop) : Optional.empty(), publish);
            } else {
                // What lowering refuses, the library does not do.
                publish.accept(pipeline.checkOnly(!loaded.location().isLibrary()));
            }
        } catch (InvalidPackage invalid) {
            var refusal = new Refusal(invalid.files(), invalid.diagnostics());
            throw cgo.isPresent() ? Cgo.inSourceTerms(refusal) : refusal;
        } catch (LimitExceeded fault) {
            throw place(fault, input.loweringOptions().fileNames());
        }
        outputs.forEach((output, bytes) -> cache.writeShared(key, output.suffix(), bytes));
        cache.writeShared(key, EXPORT, requireNonNull(export.get()).encode());
        return new Artifact(key, export.get(), outputs, cgo.map(Cgo::linkFlags));
    }

    /** Nobody edits the library, and whole it is a little faster, to compile and to run. The Go tree's commands are large. */
    private boolean isSharded() {
        return !loaded.location().isLibrary() || loaded.importPath().startsWith("cmd/");
    }

    private Export exportOf(PackageSummary summary) {
        Linkage linkage = new LinkageCollector(
                        summary.symbols(), summary.assembly(), loaded.location(), summary.files())
                .collect(options.target().architecture());
        return Export.of(summary.exportData(), summary.hasInitializer(), linkage, imports);
    }

    /** The fault may well show in an imported generic function, and is then put at this package's clause. */
    private Refusal place(LimitExceeded fault, UnaryOperator<String> names) {
        String message = String.valueOf(fault.getMessage());
        Position where = fault.position();
        for (Source source : loaded.sources()) {
            SourceFile file = source.addTo(new FileSet());
            if (names.apply(file.name()).equals(where.file()) && where.line() <= file.line(file.end())) {
                int position = file.lineStart(where.line()) + Math.max(0, where.column() - 1);
                return Refusal.at(source, Math.min(position, file.end()) - file.base(), message);
            }
        }
        return loaded.refusal(where.isKnown() ? message + " (in " + where + ")" : message);
    }
}
