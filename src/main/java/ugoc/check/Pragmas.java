package ugoc.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import ugoc.source.Diagnostic;
import ugoc.syntax.ast.Decl;
import ugoc.syntax.ast.Literals;
import ugoc.syntax.ast.Pragma;
import ugoc.syntax.ast.SourceUnit;
import ugoc.types.FunctionSymbol;
import ugoc.types.Symbol;
import ugoc.types.Variable;

/** Applies {@code //go:linkname}, and checks the rules that depend on it. */
final class Pragmas {
    private final PackageCheck check;
    private final Set<Symbol> linked = new HashSet<>();

    Pragmas(PackageCheck check) {
        this.check = check;
    }

    void apply() {
        for (SourceUnit file : check.files) {
            for (Pragma pragma : file.pragmas()) {
                if (pragma.name().equals("go:linkname")) {
                    linkName(pragma, file);
                }
            }
        }
        if (!check.options.allowBodylessFunctions()) {
            check.files.forEach(this::checkBodies);
        }
    }

    private void linkName(Pragma pragma, SourceUnit file) {
        List<String> arguments = pragma.arguments();
        if (arguments.isEmpty() || arguments.size() > 2) {
            error(pragma, "usage: //go:linkname localname [linkname]");
            return;
        }
        boolean library = check.options.library();
        if (!library && file.imports().stream().noneMatch(each -> Literals.stringText(each.path()).equals("unsafe"))) {
            error(pragma, "//go:linkname only allowed in Go files that import \"unsafe\"");
            return;
        }
        // With one argument the pragma only permits others to link to the symbol, under the name it has anyway.
        String target = arguments.size() == 2 ? arguments.getLast() : null;
        Symbol symbol = check.packageScope.lookup(arguments.getFirst());
        switch (symbol) {
            case FunctionSymbol function -> function.setLinkName(target == null ? function.linkName() : target);
            case Variable variable -> variable.setLinkName(target == null ? variable.packagePath() + "." + variable.name() : target);
            case null, default -> {
                // The overlay may have removed the declaration from a library file.
                if (!library) {
                    error(pragma, "//go:linkname must refer to declared function or variable");
                }
                return;
            }
        }
        linked.add(symbol);
    }

    private void checkBodies(SourceUnit file) {
        for (Decl decl : file.decls()) {
            if (decl instanceof Decl.Func function
                    && function.body() == null
                    && function.typeParameters().isEmpty()
                    && !function.name().text().equals("init")
                    && !linked.contains(check.facts.definitions.get(function.name()))) {
                check.report.error(function.name(), "missing function body");
            }
        }
    }

    private void error(Pragma pragma, String message) {
        check.report.add(Diagnostic.error(pragma.span(), message));
    }
}
