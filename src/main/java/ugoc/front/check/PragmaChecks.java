package ugoc.front.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import ugoc.front.source.Diagnostic;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Pragma;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.FunctionSymbol;
import ugoc.front.types.Symbol;
import ugoc.front.types.Variable;

/** Applies {@code //go:linkname}, and checks the pragmas whose rules go beyond where they stand. */
final class PragmaChecks {
    private static final Pattern RESERVED =
            Pattern.compile("go:(systemstack|nowritebarrier(rec)?|yeswritebarrierrec|uintptrkeepalive"
                    + "|cgo_(ldflag|export_\\w+|import_static|dynamic_linker))");

    private final PackageCheck check;
    private final Set<Symbol> linked = new HashSet<>();

    PragmaChecks(PackageCheck check) {
        this.check = check;
    }

    void apply() {
        for (SourceUnit file : check.files) {
            for (Pragma pragma : file.pragmas()) {
                if (pragma.name().equals("go:linkname")) {
                    linkName(pragma, file);
                } else if (!check.options.library()
                        && RESERVED.matcher(pragma.name()).matches()) {
                    error(pragma, "//" + pragma.name() + " only allowed in the runtime and the standard library");
                }
            }
        }
    }

    void reportMissingBodies() {
        check.files.forEach(this::checkBodies);
    }

    private void linkName(Pragma pragma, SourceUnit file) {
        List<String> arguments = pragma.arguments();
        if (arguments.isEmpty() || arguments.size() > 2) {
            error(pragma, "usage: //go:linkname localname [linkname]");
            return;
        }
        boolean library = check.options.library();
        if (!library
                && file.imports().stream()
                        .noneMatch(each -> Literals.stringText(each.path()).equals("unsafe"))) {
            error(pragma, "//go:linkname only allowed in Go files that import \"unsafe\"");
            return;
        }
        // With one argument the pragma only permits others to link to the symbol, under the name it has anyway.
        String target = arguments.size() == 2 ? arguments.getLast() : null;
        if (target != null && target.contains("[")) {
            error(pragma, "//go:linkname reference of an instantiation is not allowed");
        }
        Symbol symbol = check.packageScope.lookup(arguments.getFirst());
        switch (symbol) {
            case FunctionSymbol function -> function.setLinkName(target == null ? function.linkName() : target);
            case Variable variable ->
                variable.setLinkName(target == null ? variable.packagePath() + "." + variable.name() : target);
            case null, default -> {
                // The overlay may have removed the declaration from a library file.
                if (!library) {
                    error(pragma, "//go:linkname must refer to declared function or variable");
                }
                return;
            }
        }
        if (!linked.add(symbol) && !library) {
            error(pragma, "duplicate //go:linkname for " + symbol);
        }
    }

    private void checkBodies(SourceUnit file) {
        for (Decl decl : file.decls()) {
            if (!(decl instanceof Decl.Func function)) {
                continue;
            }
            boolean needsBody = !check.options.allowBodylessFunctions()
                    && !function.name().isBlank()
                    && !linked.contains(check.facts.definitions.get(function.name()));
            if (function.body() == null && needsBody) {
                check.report.error(function.name(), "missing function body");
            } else if (function.body() != null && function.hasPragma("go:noescape") && !check.options.library()) {
                check.report.error(function.name(), "can only use //go:noescape with external func implementations");
            }
        }
    }

    private void error(Pragma pragma, String message) {
        check.report.add(Diagnostic.error(pragma.span(), message));
    }
}
