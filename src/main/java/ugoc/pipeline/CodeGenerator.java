package ugoc.pipeline;

import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import ugoc.back.elf.PcTables;
import ugoc.back.interp.UnitWriter;
import ugoc.back.llvm.CodeOptions;
import ugoc.back.llvm.ForeignModule;
import ugoc.back.llvm.LlvmModule;
import ugoc.back.llvm.MachineCode;
import ugoc.back.llvm.ModuleWriter;
import ugoc.back.llvm.OptimizationLevel;
import ugoc.back.prune.References;
import ugoc.front.types.Lazy;
import ugoc.middle.abi.Symbols;
import ugoc.middle.abi.UncheckedFrame;
import ugoc.middle.opt.Observer;
import ugoc.middle.profile.Guidance;
import ugoc.middle.ssa.MachineUnit;
import ugoc.middle.ssa.Unit;
import ugoc.middle.synthesize.Functions;

/** The last stage: from expanded SSA to each form of code, for one package or for a whole program. */
public final class CodeGenerator {
    private CodeGenerator() {}

    /** Compiles code that has no source, and that knows other packages only by their symbols. */
    public static byte[] synthesized(Unit unit, CompileOptions options, CodeForm output) {
        var quick = new CompileOptions(
                options.target(),
                OptimizationLevel.O0,
                options.minimalRuntime(),
                false,
                false,
                false,
                true,
                Guidance.NONE,
                false);
        var functions = new Functions(unit, (_, _) -> null, quick.target());
        MachineUnit expanded = new OptimizedPackage(unit, functions, quick, Observer.NONE).expand(List.of(), false);
        return Objects.requireNonNull(generate(expanded, ForeignParts.NONE, quick, Set.of(output), Optional.empty())
                .get(output));
    }

    /** One module, as text, from the bitcode of the code that starts the program, which comes first, and of every package. */
    public static byte[] merge(List<byte[]> modules, CompileOptions options) {
        CodeOptions code = codeOptions(options);
        return MachineCode.textForClang(
                level -> linked(modules, new CodeOptions(code.target(), level, code.checksStack(), code.inlines())),
                code.level());
    }

    private static LlvmModule linked(List<byte[]> modules, CodeOptions options) {
        var whole = new LlvmModule(modules.getFirst(), options);
        whole.link(modules.subList(1, modules.size()));
        return whole;
    }

    static MachineCode object(byte[] text, CompileOptions options) {
        MachineCode code = MachineCode.of(
                () -> new LlvmModule(text, codeOptions(options)).withoutNames().optimize(), MachineCode.Form.OBJECT);
        return new MachineCode(
                PcTables.addTo(
                        code.bytes(),
                        !options.minimalRuntime(),
                        options.target().platform().isBare()),
                code.unchecked());
    }

    /** @param workshop is there if the package may be compiled in shards */
    static Map<CodeForm, byte[]> generate(
            MachineUnit unit,
            ForeignParts parts,
            CompileOptions options,
            Set<CodeForm> wanted,
            Optional<Workshop> workshop) {
        if (!CodeForm.needLlvm(wanted)) {
            return Map.of(CodeForm.SSA, UnitWriter.write(unit));
        }
        CodeOptions code = codeOptions(options);
        List<String> assembly = parts.assembly();
        List<ForeignModule> foreign = parts.cCode().stream().toList();
        Lazy<byte[]> text = Lazy.from(() -> joined(
                ModuleWriter.write(unit, assembly, code).getBytes(StandardCharsets.US_ASCII),
                unit.packagePath(),
                foreign,
                code));
        // Generating code uses a module up, so each output starts from the text. Mostly one is wanted.
        Supplier<LlvmModule> optimized = () -> new LlvmModule(text.get(), code).optimize();
        Optional<ShardedCode> sharded = workshop.filter(_ -> ShardedCode.suits(unit, parts, options))
                .map(lent -> new ShardedCode(unit, options, lent));
        Lazy<MachineCode> object =
                Lazy.from(() -> sharded.map(ShardedCode::object).orElseGet(() -> object(text.get(), options)));
        var outputs = new EnumMap<CodeForm, byte[]>(CodeForm.class);
        for (CodeForm output : wanted) {
            outputs.put(
                    output,
                    switch (output) {
                        case IR -> {
                            new LlvmModule(text.get(), code).close();
                            yield text.get();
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
                            sharded.map(ShardedCode::listing)
                                    .orElseGet(() -> MachineCode.of(optimized, MachineCode.Form.LISTING)
                                            .bytes());
                        case OBJECT -> object.get().bytes();
                        case UNCHECKED_FRAMES ->
                            UncheckedFrame.encode(object.get().unchecked());
                        case SSA -> UnitWriter.write(unit);
                        case REFERENCES -> References.of(unit, parts.symbols(code));
                    });
        }
        return outputs;
    }

    private static byte[] joined(byte[] text, String path, List<ForeignModule> foreign, CodeOptions options) {
        if (foreign.isEmpty()) {
            return text;
        }
        try (var module = new LlvmModule(text, options)) {
            module.link(foreign.stream().map(ForeignModule::bitcode).toList());
            foreign.forEach(each -> module.makeConstant(Symbols.member(path, each.constant())));
            return module.text();
        }
    }

    static CodeOptions codeOptions(CompileOptions options) {
        return new CodeOptions(options.target(), options.level(), !options.minimalRuntime(), options.inlines());
    }
}
