package ugoc.driver.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ugoc.back.llvm.ForeignModule;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.driver.cgo.Cgo;
import ugoc.driver.cgo.Translation;
import ugoc.driver.load.LoadedPackage;
import ugoc.driver.load.PackageLocation;
import ugoc.front.check.Checker;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.lower.LoweringOptions;
import ugoc.pipeline.CompileOptions;
import ugoc.pipeline.PackageInput;
import ugoc.pipeline.Workshop;

/**
 * A package on the disk, as the pipeline's input.
 *
 * @param seesRuntime whether the runtime is compiled first, even if the package does not import it
 */
record PackageFiles(
        LoadedPackage loaded,
        BuildOptions buildOptions,
        Optional<Cgo> cgo,
        boolean seesRuntime,
        Workshop workshop,
        Function<String, byte[]> exports)
        implements PackageInput {
    @Override
    public String symbolPath() {
        return loaded.symbolPath();
    }

    @Override
    public List<SourceUnit> parse(FileSet files) {
        List<SourceUnit> units = loaded.parse(files, workshop::all);
        return cgo.map(side -> side.translation().applyTo(units, files)).orElse(units);
    }

    @Override
    public Optional<String> resolveImport(String written) {
        return Optional.ofNullable(loaded.imports().get(written)).map(LoadedPackage::importPath);
    }

    @Override
    public byte[] exportData(String packagePath) {
        return exports.apply(packagePath);
    }

    @Override
    public List<String> visiblePaths() {
        var paths = new ArrayList<>(seesRuntime ? List.of(RuntimeSymbol.PACKAGE) : List.<String>of());
        LoadedPackage.closure(List.copyOf(loaded.imports().values()))
                .forEach(imported -> paths.add(imported.importPath()));
        return paths;
    }

    @Override
    public Checker.Options checkerOptions() {
        return loaded.checkerOptions();
    }

    @Override
    public List<SourceFile> goAssembly(FileSet files) {
        return loaded.assemblyFiles().go().stream()
                .map(source -> source.addTo(files))
                .toList();
    }

    @Override
    public Optional<SourceFile> assemblyHeader(String name, FileSet files) {
        return Optional.ofNullable(loaded.assemblyFiles().headers().get(name)).map(header -> header.addTo(files));
    }

    @Override
    public List<String> runtimeAssembly() {
        return loaded.assembly().stream()
                .map(file -> new String(file.read(), UTF_8))
                .toList();
    }

    @Override
    public Optional<ForeignModule> cCode() {
        return cgo.map(side -> side.translation().cCode());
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

    @Override
    public LoweringOptions loweringOptions() {
        CompileOptions options = buildOptions.compile().apply(loaded);
        return new LoweringOptions(
                loaded.location().isLibrary(),
                options.minimalRuntime() && !loaded.location().isLibrary(),
                this::embeddedFiles,
                namesAtRunTime(),
                options.debugInfo() && options.level() == OptimizationLevel.O0 && !isPartOfRuntime(loaded.location()),
                buildOptions.instruments().apply(loaded).coverage());
    }

    /** Some of this code must not allocate or have large frames, which it would with every variable kept in memory. */
    private static boolean isPartOfRuntime(PackageLocation location) {
        return location.isLibrary()
                && (location.path().equals("runtime") || location.path().startsWith("internal/"));
    }

    @Override
    public boolean guidesFuzzing() {
        return buildOptions.instruments().apply(loaded).guidesFuzzing();
    }

    @Override
    public boolean detectsRaces() {
        return buildOptions.instruments().apply(loaded).detectsRaces();
    }

    private Map<String, byte[]> embeddedFiles(Pragma line) {
        var contents = new TreeMap<String, byte[]>();
        loaded.embeds()
                .getOrDefault(line.text(), Collections.emptySortedMap())
                .forEach((name, file) -> contents.put(name, file.read()));
        return contents;
    }
}
