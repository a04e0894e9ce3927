package ugoc.pipeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import ugoc.back.asm.Assembly;
import ugoc.front.check.CheckedPackage;
import ugoc.front.check.Checker;
import ugoc.front.check.Importer;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.middle.contract.RuntimeSymbol;
import ugoc.middle.export.ExportWriter;
import ugoc.middle.export.Imports;
import ugoc.middle.instrument.FuzzCounters;
import ugoc.middle.instrument.WatchedAccesses;
import ugoc.middle.lower.Lowering;
import ugoc.middle.opt.Concealment;
import ugoc.middle.profile.Guidance;
import ugoc.middle.profile.Hints;
import ugoc.middle.profile.LibraryProfile;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Unit;
import ugoc.middle.synthesize.Functions;

/** Takes one package through the stages. For one use. A package with errors ends in {@link InvalidPackage}. */
public final class Pipeline {
    private final FileSet files = new FileSet();
    private final Diagnostics diagnostics = new Diagnostics();
    private final PackageInput input;
    private final CompileOptions options;
    private final Watcher watcher;
    private final Imports imports;

    public Pipeline(PackageInput input, CompileOptions options, Watcher watcher) {
        this.input = input;
        this.options = options;
        this.watcher = watcher;
        this.imports = new Imports(input::exportData);
    }

    /**
     * @param workshop is there if the package may be compiled in shards
     * @param onSummary is called as soon as importers can start
     */
    public Map<CodeForm, byte[]> compile(
            Set<CodeForm> wanted, Optional<Workshop> workshop, Consumer<PackageSummary> onSummary) {
        List<SourceUnit> parsed = input.parse(files);
        CheckedPackage checked = check(parsed);
        var symbols = new LinkerSymbols(checked);
        Assembly assembly = new PackageAssembly(input, symbols, imports).translate(options, files, diagnostics);
        Unit lowered = lower(checked).withAssembly(assembly.initialValues(), assembly.variables());
        if (input.detectsRaces()) {
            WatchedAccesses.markIn(lowered);
        }
        if (input.guidesFuzzing()) {
            lowered = FuzzCounters.addTo(lowered);
        }
        Concealment.markIfNeeded(lowered, checked.goPackage(), checked.imports());
        Guidance guidance = options.usesLibraryProfile()
                ? options.guidance().filledFrom(LibraryProfile.forPackage(input.symbolPath()))
                : options.guidance();
        if (!guidance.equals(Guidance.NONE)) {
            lowered = Hints.addTo(lowered, guidance, imports, input.visiblePaths());
        }
        watcher.lowered(lowered);

        // Instances of generic functions are made as the next two stages come upon their calls.
        var instances = new Functions(lowered, imports, options.target());
        if (input.resolveImport(RuntimeSymbol.PACKAGE).isPresent()) {
            instances.seeRuntime();
        }
        if (input.detectsRaces()) {
            instances.watchWrappers();
            WatchedAccesses.markAtomics(lowered);
        }
        var optimized = new OptimizedPackage(lowered, instances, options, watcher.optimizing());
        RuntimeRules.check(input, checked, optimized, imports, options, diagnostics);
        byte[] exportData = optimized.export(checked.goPackage());
        stopAtErrors();
        onSummary.accept(new PackageSummary(exportData, !lowered.initializer().isEmpty(), symbols, assembly, files));
        if (wanted.isEmpty()) {
            return Map.of();
        }

        MachineUnit expanded = optimized.expand(checked.namedTypes(), input.detectsRaces());
        watcher.expanded(expanded);
        var foreign = ForeignParts.of(input, checked.goPackage(), assembly);
        Map<CodeForm, byte[]> code = CodeGenerator.generate(expanded, foreign, options, wanted, workshop);
        watcher.generated(code);
        return code;
    }

    /**
     * Only finds errors. The export data is enough to check importers, but not to compile them.
     *
     * @param lowers whether to report what lowering would refuse, too
     */
    public PackageSummary checkOnly(boolean lowers) {
        CheckedPackage checked = check(input.parse(files));
        var symbols = new LinkerSymbols(checked);
        Assembly assembly = new PackageAssembly(input, symbols, imports).translate(options, files, diagnostics);
        if (lowers) {
            var _ = lower(checked);
        }
        stopAtErrors();
        return new PackageSummary(new ExportWriter(checked.goPackage()).toByteArray(), false, symbols, assembly, files);
    }

    private CheckedPackage check(List<SourceUnit> parsed) {
        Importer importer =
                path -> input.resolveImport(path).map(imports::goPackage).orElse(null);
        CheckedPackage checked =
                Checker.check(input.symbolPath(), parsed, input.checkerOptions(), importer, diagnostics);
        watcher.checked(checked, input.loweringOptions().fileNames());
        stopAtErrors();
        return checked;
    }

    private Unit lower(CheckedPackage checked) {
        Unit lowered = Lowering.lower(checked, files, input.loweringOptions(), diagnostics);
        stopAtErrors();
        return lowered;
    }

    private void stopAtErrors() {
        if (diagnostics.hasErrors()) {
            throw new InvalidPackage(files, diagnostics);
        }
    }
}
