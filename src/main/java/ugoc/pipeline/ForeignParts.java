package ugoc.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ugoc.back.asm.Assembly;
import ugoc.back.asm.GoHeader;
import ugoc.back.elf.SymbolTable;
import ugoc.back.llvm.AssemblyCheck;
import ugoc.back.llvm.CodeOptions;
import ugoc.back.llvm.ForeignModule;
import ugoc.front.types.GoPackage;

/**
 * What goes into a package's object besides its Go code.
 *
 * @param assembly texts in GNU syntax
 */
record ForeignParts(List<String> assembly, Optional<ForeignModule> cCode) {
    static final ForeignParts NONE = new ForeignParts(List.of(), Optional.empty());

    static ForeignParts of(PackageInput input, GoPackage declarations, Assembly translated) {
        var texts = new ArrayList<>(GoHeader.fillIn(input.runtimeAssembly(), declarations));
        texts.add(translated.text());
        return new ForeignParts(texts, input.cCode());
    }

    /** The functions that the C code needs, and every symbol that the assembly defines or needs. */
    List<String> symbols(CodeOptions options) {
        var symbols =
                new ArrayList<>(cCode.map(ForeignModule::undefinedFunctions).orElse(List.of()));
        if (!assembly.stream().allMatch(String::isEmpty)) {
            symbols.addAll(SymbolTable.all(AssemblyCheck.objectOf(assembly, options)));
        }
        return symbols;
    }
}
