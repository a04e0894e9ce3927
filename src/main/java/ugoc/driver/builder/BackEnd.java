package ugoc.driver.builder;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import ugoc.back.elf.PcTables;
import ugoc.back.interp.UnitWriter;
import ugoc.back.llvm.CodeOptions;
import ugoc.back.llvm.ForeignModule;
import ugoc.back.llvm.LlvmModule;
import ugoc.back.llvm.MachineCode;
import ugoc.back.llvm.ModuleWriter;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.back.prune.DeadMethods;
import ugoc.back.prune.References;
import ugoc.front.check.CheckedPackage;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Lazy;
import ugoc.front.types.NamedType;
import ugoc.middle.export.ExportWriter;
import ugoc.middle.export.Imports;
import ugoc.middle.lower.Lowering;
import ugoc.middle.lower.LoweringOptions;
import ugoc.middle.opt.Concealment;
import ugoc.middle.opt.Observer;
import ugoc.middle.ssa.Datum;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Trait;
import ugoc.middle.ssa.Unit;
import ugoc.middle.ssa.Value;
import ugoc.middle.synthesize.ProgramStart;

/** The stages after the checker, for one package. It touches no file, and one thread uses it at a time. */
final class BackEnd {
    /** The second half of a compilation, which the package's importers need not wait for. */
    interface Generator {
        Map<CodeForm, byte[]> generate(Set<CodeForm> wanted);
    }

    /**
     * The result of the first half of a compilation.
     *
     * @param exportData all that importers may depend on; the same source must give the same bytes
     */
    record Compiled(byte[] exportData, boolean hasInitializer, Generator generator) {}

    private final CompileOptions options;
    private final FileSet files;
    private final Imports imports;
    private final List<ForeignModule> foreign = new ArrayList<>();

    /** @param exportData by package path, for this package's imports, direct or not */
    BackEnd(CompileOptions options, FileSet files, Function<String, byte[]> exportData) {
        this.options = options;
        this.files = files;
        this.imports = new Imports(exportData::apply);
    }

    /** This compilation's own copy of an imported package. */
    GoPackage importPackage(String path) {
        return imports.goPackage(path);
    }

    /** Adds C code to the package. */
    void include(ForeignModule module) {
        foreign.add(module);
    }

    /** Export data that is enough to check importers, but not to compile them. */
    byte[] exportTypes(CheckedPackage checked) {
        return new ExportWriter(checked.goPackage()).toByteArray();
    }

    /** Reports what lowering would refuse. */
    void diagnose(CheckedPackage checked, LoweringOptions lowering, Diagnostics diagnostics) {
        Lowering.lower(checked, files, lowering, diagnostics);
    }

    /**
     * Lowers and optimizes a package. Empty if errors were reported.
     *
     * @param assembly the texts of the package's GNU assembly
     * @param initialValues what assembly puts into the package's variables
     */
    Optional<Compiled> compile(
            CheckedPackage checked,
            LoweringOptions lowering,
            List<String> assembly,
            Map<String, List<Datum>> initialValues,
            Diagnostics diagnostics,
            Watcher watcher) {
        Unit unit = Lowering.lower(checked, files, lowering, diagnostics).withValues(initialValues);
        if (diagnostics.hasErrors()) {
            return Optional.empty();
        }
        if (Concealment.isNeededIn(checked.goPackage(), checked.imports())) {
            unit.functions().forEach(function -> function.traits().add(Trait.CONSTANT_TIME));
        }
        watcher.lowered(unit);
        var middle = new MiddleEnd(unit, imports, options, watcher.optimizing());
        if (unit.packagePath().equals("runtime")) {
            for (Value variable : middle.escapedVariables()) {
                String message =
                        variable.location() + ": " + variable.text() + " escapes to heap, not allowed in runtime";
                diagnostics.error(FileSet.NO_POSITION, message);
            }
        }
        var writer = new ExportWriter(checked.goPackage());
        middle.export(writer);
        List<NamedType> types = checked.namedTypes();
        Generator generator = wanted -> {
            MachineUnit expanded = middle.expand(types);
            watcher.expanded(expanded);
            return generate(expanded, assembly, foreign, options, wanted);
        };
        return diagnostics.hasErrors()
                ? Optional.empty()
                : Optional.of(
                        new Compiled(writer.toByteArray(), !unit.initializer().isEmpty(), generator));
    }

    /** The code that starts a program, as an object, bitcode or SSA. */
    static byte[] start(Start start, CompileOptions options, CodeForm output) {
        return synthesized(
                ProgramStart.of(start.runtimePackages(), start.programPackages(), start.mainSymbol(), start.strings()),
                options,
                output);
    }

    /** Compiles code that has no source, and that knows other packages only by their symbols. */
    static byte[] synthesized(Unit unit, CompileOptions options, CodeForm output) {
        var quick = new CompileOptions(
                options.target(), OptimizationLevel.O0, options.minimalRuntime(), false, false, false, true);
        MachineUnit expanded = new MiddleEnd(unit, (_, _) -> null, quick, Observer.NONE).expand(List.of());
        return Objects.requireNonNull(
                generate(expanded, List.of(), List.of(), quick, Set.of(output)).get(output));
    }

    /** One module, as text, from the bitcode of {@link #start}, which comes first, and of every package. */
    static byte[] merge(List<byte[]> modules, CompileOptions options) {
        CodeOptions code = codeOptions(options);
        return MachineCode.textForClang(
                level -> linked(modules, new CodeOptions(code.target(), level, code.checksStack(), code.inlines())),
                code.level());
    }

    /** One object from the same modules, which LLVM optimizes together. */
    static MachineCode optimizeTogether(List<byte[]> modules, Predicate<String> isReachable, CompileOptions options) {
        return object(() -> {
            LlvmModule whole = linked(modules, codeOptions(options));
            whole.removeUnreachable(isReachable, DeadMethods.SUBSTITUTE);
            return whole.optimize();
        });
    }

    private static LlvmModule linked(List<byte[]> modules, CodeOptions options) {
        var whole = new LlvmModule(modules.getFirst(), options);
        whole.link(modules.subList(1, modules.size()));
        return whole;
    }

    private static MachineCode object(Supplier<LlvmModule> optimized) {
        MachineCode code = MachineCode.of(optimized, MachineCode.Form.OBJECT);
        return new MachineCode(PcTables.addTo(code.bytes()), code.unchecked());
    }

    /** Loads LLVM. The builder calls this on a thread of its own once it knows that code will be generated. */
    static void preload() {
        LlvmModule.preload();
    }

    private static Map<CodeForm, byte[]> generate(
            MachineUnit unit,
            List<String> assembly,
            List<ForeignModule> foreign,
            CompileOptions options,
            Set<CodeForm> wanted) {
        if (!CodeForm.needLlvm(wanted)) {
            return Map.of(CodeForm.SSA, UnitWriter.write(unit));
        }
        CodeOptions code = codeOptions(options);
        byte[] text =
                joined(ModuleWriter.write(unit, assembly, code).getBytes(StandardCharsets.US_ASCII), foreign, code);
        List<String> calledFromC = foreign.stream()
                .flatMap(module -> module.undefinedFunctions().stream())
                .toList();
        // Generating code uses a module up, so each output starts from the text. Mostly one is wanted.
        Supplier<LlvmModule> optimized = () -> new LlvmModule(text, code).optimize();
        Lazy<MachineCode> object = Lazy.from(() -> object(optimized));
        var outputs = new EnumMap<CodeForm, byte[]>(CodeForm.class);
        for (CodeForm output : wanted) {
            outputs.put(
                    output,
                    switch (output) {
                        case IR -> {
                            new LlvmModule(text, code).close();
                            yield text;
                        }
                        case OPTIMIZED_IR -> {
                            try (LlvmModule module = optimized.get()) {
                                yield MachineCode.text(module);
                            }
                        }
                        case BITCODE -> {
                            try (LlvmModule module = optimized.get()) {
                                yield module.bitcode();
                            }
                        }
                        case ASSEMBLY ->
                            MachineCode.of(optimized, MachineCode.Form.ASSEMBLY).bytes();
                        case LISTING ->
                            MachineCode.of(optimized, MachineCode.Form.LISTING).bytes();
                        case OBJECT -> object.get().bytes();
                        case UNCHECKED_FRAMES ->
                            UncheckedChains.encode(object.get().unchecked());
                        case SSA -> UnitWriter.write(unit);
                        case REFERENCES -> References.of(unit, assembly, calledFromC);
                    });
        }
        return outputs;
    }

    private static byte[] joined(byte[] text, List<ForeignModule> foreign, CodeOptions options) {
        if (foreign.isEmpty()) {
            return text;
        }
        try (var module = new LlvmModule(text, options)) {
            module.link(foreign.stream().map(ForeignModule::bitcode).toList());
            foreign.forEach(each -> module.makeConstant(each.constant()));
            return module.text();
        }
    }

    static CodeOptions codeOptions(CompileOptions options) {
        return new CodeOptions(options.target(), options.level(), !options.minimalRuntime(), options.inlines());
    }
}
