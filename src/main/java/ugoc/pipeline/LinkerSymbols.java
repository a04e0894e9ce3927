package ugoc.pipeline;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import ugoc.front.check.CheckedPackage;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.NamedType;
import ugoc.front.types.Signature;
import ugoc.front.types.Type;
import ugoc.front.types.Variable;
import ugoc.middle.abi.Symbols;

/** A package's functions and variables as the linker sees them: by symbol, and without those that are generic. */
public final class LinkerSymbols {
    public final CheckedPackage checked;
    /** Of several functions that {@code //go:linkname} gives one symbol, that with the body. */
    public final Map<String, Decl.Func> functions = new LinkedHashMap<>();

    public final Map<String, Variable> variables = new LinkedHashMap<>();
    public final Set<Variable> initialized = new HashSet<>();

    LinkerSymbols(CheckedPackage checked) {
        this.checked = checked;
        for (SourceUnit file : checked.files()) {
            for (Decl decl : file.decls()) {
                if (decl instanceof Decl.Func function && hasSymbol(function)) {
                    functions.merge(
                            Symbols.of(checked.symbolOf(function)),
                            function,
                            (old, next) -> old.body() == null ? next : old);
                }
            }
        }
        checked.variables().forEach(variable -> variables.put(Symbols.of(variable), variable));
        checked.initializers().forEach(initializer -> initialized.addAll(initializer.variables()));
    }

    public boolean hasSymbol(Decl.Func declaration) {
        if (declaration.name().isBlank()
                || (declaration.receiver() == null && declaration.name().text().equals("init"))) {
            return false;
        }
        FunctionSymbol function = checked.symbolOf(declaration);
        NamedType receiver = function.receiverBase();
        return function.typeParameters().isEmpty() && (receiver == null || !receiver.isGeneric());
    }

    /** With the receiver as the first parameter. */
    public Signature signatureOf(Decl.Func declaration) {
        FunctionSymbol function = checked.symbolOf(declaration);
        Type receiver = function.receiver();
        return receiver == null ? function.signature() : function.signature().withReceiver(receiver);
    }
}
