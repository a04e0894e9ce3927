package ugoc.pipeline;

import java.util.List;
import java.util.Optional;
import ugoc.back.asm.Assembler;
import ugoc.back.asm.Assembly;
import ugoc.back.asm.GoSide;
import ugoc.back.llvm.AssemblyCheck;
import ugoc.back.llvm.CodeOptions;
import ugoc.front.source.Diagnostic;
import ugoc.front.source.Diagnostics;
import ugoc.front.source.FileSet;
import ugoc.front.source.SourceFile;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Lazy;
import ugoc.front.types.Type;
import ugoc.middle.abi.Symbols;
import ugoc.middle.export.Imports;
import ugoc.middle.ssa.Function;

/** Translates a package's Go assembly, and answers the assembler's questions about the Go code. */
final class PackageAssembly implements GoSide {
    private final PackageInput input;
    private final LinkerSymbols declarations;
    private final Imports imports;
    private final Lazy<List<String>> visiblePaths;

    PackageAssembly(PackageInput input, LinkerSymbols declarations, Imports imports) {
        this.input = input;
        this.declarations = declarations;
        this.imports = imports;
        this.visiblePaths = Lazy.from(input::visiblePaths);
    }

    Assembly translate(CompileOptions compile, FileSet files, Diagnostics diagnostics) {
        List<SourceFile> texts = input.goAssembly(files);
        if (texts.isEmpty()) {
            return Assembly.NONE;
        }
        CodeOptions code = CodeGenerator.codeOptions(compile);
        var options = new Assembler.Options(
                code.target(),
                code.checksStack(),
                name -> input.assemblyHeader(name, files),
                input.loweringOptions().fileNames());
        Assembly assembly = Assembler.translate(texts, options, this, files, diagnostics);
        List<String> lines = assembly.text().lines().toList();
        for (AssemblyCheck.Fault fault :
                lines.isEmpty() ? List.<AssemblyCheck.Fault>of() : AssemblyCheck.faultsIn(assembly.text(), code)) {
            int line = Math.min(fault.line(), lines.size()) - 1;
            String message = "cannot encode the instruction: " + fault.message();
            diagnostics.report(
                    line < 0
                            ? Diagnostic.error(texts.getFirst().base(), message)
                            : Diagnostic.error(assembly.positions().get(line), message)
                                    .withNote("in GNU syntax it is "
                                            + lines.get(line).strip()));
        }
        return assembly;
    }

    @Override
    public GoPackage goPackage() {
        return declarations.checked.goPackage();
    }

    @Override
    public Optional<Function> function(String symbol) {
        Decl.Func own = declarations.functions.get(symbol);
        if (own != null) {
            return Optional.of(new Function(symbol, declarations.signatureOf(own), own.body() != null));
        }
        String name = symbol.substring(symbol.lastIndexOf('.') + 1);
        for (String path : visiblePaths.get()) {
            if (Symbols.member(path, name).equals(symbol)
                    && imports.goPackage(path).lookup(name) instanceof FunctionSymbol function
                    && function.typeParameters().isEmpty()) {
                return Optional.of(new Function(Symbols.of(function), function.signature(), true));
            }
        }
        return Optional.empty();
    }

    @Override
    public Optional<Type> typeOfVariable(String symbol) {
        return Optional.ofNullable(declarations.variables.get(symbol)).map(variable -> variable.type());
    }

    @Override
    public boolean isInitialized(String variable) {
        return declarations.initialized.contains(declarations.variables.get(variable));
    }
}
