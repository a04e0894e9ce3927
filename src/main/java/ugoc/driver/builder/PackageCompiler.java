package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ugoc.back.asm.Assembly;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.driver.cache.Cache;
import ugoc.driver.cache.Digest;
import ugoc.driver.cgo.Cgo;
import ugoc.driver.cgo.Translation;
import ugoc.driver.load.CFiles;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.Refusal;
import ugoc.driver.load.Source;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.Checker;
import ugoc.front.check.Importer;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.LimitExceeded;
import ugoc.front.source.Position;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.middle.lower.LoweringOptions;

/** Takes one package from its files to its outputs, unless the cache has them. */
final class PackageCompiler {
    private static final String EXPORT = ".exports";

    private final LoadedPackage loaded;
    private final BuildOptions buildOptions;
    private final CompileOptions options;
    private final Cache cache;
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
        this.imports = imports;
        this.generatesCode = generatesCode;
        this.watcher = options.watch().apply(loaded);
        this.cgo = loaded.cFiles().map(cFiles -> cgoFor(cFiles, progress));
        this.key = computeKey();
    }

    private Cgo cgoFor(CFiles cFiles, Progress progress) {
        var toolchain = new Toolchain(cFiles.options().environment(), progress);
        Optional<String> trimmed = Optional.of(loaded.importPath()).filter(_ -> buildOptions.trimsPaths());
        var tools = new Cgo.Tools(cache, () -> toolchain.folder().resolve("clang"), progress::running, trimmed);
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
        cgo.ifPresent(side -> inputs.add(side.digest()));
        return inputs.build();
    }

    Optional<Artifact> findCached(Set<CodeForm> wanted) {
        if (!watcher.equals(Watcher.NONE)) {
            return Optional.empty();
        }
        var outputs = new EnumMap<CodeForm, byte[]>(CodeForm.class);
        for (CodeForm output : wanted) {
            cache.read(key, output.suffix()).ifPresent(bytes -> outputs.put(output, bytes));
        }
        return outputs.size() < wanted.size()
                ? Optional.empty()
                : cache.read(key, EXPORT)
                        .map(entry -> new Artifact(key, Export.decode(entry), outputs, cgo.map(Cgo::linkFlags)));
    }

    /** @param onExport is called as soon as importers can start, which is long before LLVM is done */
    Artifact compile(Set<CodeForm> wanted, Function<String, byte[]> exportData, Consumer<Export> onExport) {
        try {
            return runStages(wanted, exportData, onExport);
        } catch (LimitExceeded fault) {
            throw place(fault);
        }
    }

    /** The fault may well show in an imported generic function, and is then put at this package's clause. */
    private Refusal place(LimitExceeded fault) {
        String message = String.valueOf(fault.getMessage());
        Position where = fault.position();
        UnaryOperator<String> names = namesAtRunTime();
        for (Source source : loaded.sources()) {
            SourceFile file = source.addTo(new FileSet());
            if (names.apply(file.name()).equals(where.file()) && where.line() <= file.line(file.end())) {
                int position = file.lineStart(where.line()) + Math.max(0, where.column() - 1);
                return Refusal.at(source, Math.min(position, file.end()) - file.base(), message);
            }
        }
        return loaded.refusal(where.isKnown() ? message + " (in " + where + ")" : message);
    }

    private Artifact runStages(Set<CodeForm> wanted, Function<String, byte[]> exportData, Consumer<Export> onExport) {
        var files = new FileSet();
        var diagnostics = new Diagnostics();
        var backEnd = new BackEnd(options, files, exportData);
        List<SourceUnit> units = loaded.parse(files);
        if (cgo.isPresent()) {
            Translation translation = cgo.get().translation();
            units = translation.applyTo(units, files);
            backEnd.include(translation.cCode());
        }
        Importer importer = path -> {
            LoadedPackage imported = loaded.imports().get(path);
            return imported == null ? null : backEnd.importPackage(imported.importPath());
        };
        CheckedPackage checked =
                Checker.check(loaded.symbolPath(), units, loaded.checkerOptions(), importer, diagnostics);
        watcher.checked(checked, loweringOptions().fileNames());
        if (diagnostics.hasErrors()) {
            var refusal = new Refusal(files, diagnostics);
            throw cgo.isPresent() ? Cgo.inSourceTerms(refusal) : refusal;
        }
        var declarations = new LinkerSymbols(checked);
        Assembly assembly = translateAssembly(declarations, backEnd, files, diagnostics);
        BackEnd.Compiled compiled = (generatesCode
                        ? backEnd.compile(
                                checked,
                                loweringOptions(),
                                assemblyTexts(assembly),
                                assembly.initialValues(),
                                diagnostics,
                                watcher)
                        : finishChecking(backEnd, checked, diagnostics))
                .orElseThrow(() -> new Refusal(files, diagnostics));

        Linkage linkage = new LinkageCollector(declarations, assembly, loaded.location(), files)
                .collect(options.target().architecture());
        Export export = Export.of(compiled.exportData(), compiled.hasInitializer(), linkage, imports);
        onExport.accept(export);
        var all = new HashSet<>(wanted);
        all.addAll(generatesCode ? watcher.outputs() : Set.of());
        Map<CodeForm, byte[]> outputs =
                all.isEmpty() ? Map.of() : compiled.generator().generate(all);
        watcher.generated(outputs);
        outputs.forEach((output, bytes) -> cache.write(key, output.suffix(), bytes));
        cache.write(key, EXPORT, export.encode());
        return new Artifact(key, export, outputs, cgo.map(Cgo::linkFlags));
    }

    private Optional<BackEnd.Compiled> finishChecking(
            BackEnd backEnd, CheckedPackage checked, Diagnostics diagnostics) {
        // What lowering refuses, the library does not do.
        if (!loaded.location().isLibrary()) {
            backEnd.diagnose(checked, loweringOptions(), diagnostics);
        }
        return diagnostics.hasErrors()
                ? Optional.empty()
                : Optional.of(new BackEnd.Compiled(backEnd.exportTypes(checked), false, _ -> Map.of()));
    }

    private Assembly translateAssembly(
            LinkerSymbols declarations, BackEnd backEnd, FileSet files, Diagnostics diagnostics) {
        if (loaded.assemblyFiles().go().isEmpty()) {
            return Assembly.NONE;
        }
        var visiblePaths = new ArrayList<>(generatesCode ? List.of("runtime") : List.<String>of());
        LoadedPackage.closure(List.copyOf(loaded.imports().values()))
                .forEach(imported -> visiblePaths.add(imported.importPath()));
        return new PackageAssembly(declarations, visiblePaths, backEnd)
                .translate(loaded.assemblyFiles(), BackEnd.codeOptions(options), namesAtRunTime(), files, diagnostics);
    }

    private List<String> assemblyTexts(Assembly translated) {
        return Stream.concat(
                        loaded.assembly().stream().map(file -> new String(file.read(), UTF_8)),
                        Stream.of(translated.text()))
                .toList();
    }

    private UnaryOperator<String> namesAtRunTime() {
        var names = new HashMap<String, String>();
        cgo.ifPresent(side -> names.put(side.translation().goFile().path().toString(), Translation.GO_FILE));
        Stream.of(
                        loaded.sources(),
                        loaded.assemblyFiles().go(),
                        loaded.assemblyFiles().headers().values())
                .flatMap(Collection::stream)
                .forEach(source -> names.put(source.path().toString(), buildOptions.nameAtRunTime(loaded, source)));
        return name -> names.getOrDefault(name, name);
    }

    private LoweringOptions loweringOptions() {
        return new LoweringOptions(
                options.minimalRuntime() && !loaded.location().isLibrary(),
                this::embeddedFiles,
                namesAtRunTime(),
                options.debugInfo() && options.level() == OptimizationLevel.O0);
    }

    private Map<String, byte[]> embeddedFiles(Pragma line) {
        var contents = new TreeMap<String, byte[]>();
        loaded.embeds()
                .getOrDefault(line.text(), Collections.emptySortedMap())
                .forEach((name, file) -> contents.put(name, file.read()));
        return contents;
    }
}
