package ugoc.front.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ugoc.front.syntax.ast.Decl;
import ugoc.front.syntax.ast.Expr;
import ugoc.front.syntax.ast.Literals;
import ugoc.front.syntax.ast.Nodes;
import ugoc.front.syntax.ast.SourceUnit;
import ugoc.front.types.BasicType;
import ugoc.front.types.GoPackage;
import ugoc.front.types.Names;
import ugoc.front.types.PackageName;
import ugoc.front.types.Scope;
import ugoc.front.types.Symbol;
import ugoc.front.types.Universe;
import ugoc.front.types.Variable;

/** Brings imported packages into the scopes of the files. */
final class FileImports {
    private static final String FORBIDDEN_IN_PATH = "!\"#$%&'()*,:;<=>?[\\]^`{|}\uFFFD";

    /** An import, with the names that it has put in its file's scope. */
    private record Entry(Decl.Import decl, GoPackage imported, List<Symbol> symbols) {}

    private final PackageCheck check;
    private final Importer importer;
    private final List<Entry> entries = new ArrayList<>();

    FileImports(PackageCheck check, Importer importer) {
        this.check = check;
        this.importer = importer;
    }

    /** The scope of a file, which holds its imports. */
    Scope fileScope(SourceUnit file) {
        var scope = new Scope(check.packageScope);
        for (Decl.Import decl : file.imports()) {
            declare(decl, scope);
        }
        return scope;
    }

    private void declare(Decl.Import decl, Scope scope) {
        String path = Literals.stringText(decl.path());
        GoPackage imported = find(decl, path);
        Expr.Name alias = decl.alias();
        String name = alias != null
                ? alias.text()
                : imported != null ? imported.name() : path.substring(path.lastIndexOf('/') + 1);
        if (imported == null) {
            // A variable of the invalid type silences every use of the name.
            scope.declare(new Variable(name, check.goPackage, decl.start(), BasicType.INVALID));
        } else if (name.equals("init")) {
            check.report.error(decl, "cannot import package as init - init must be a func");
        } else if (!name.equals("_")) {
            List<Symbol> symbols = name.equals(".")
                    ? exportedSymbols(imported)
                    : List.of(new PackageName(name, check.goPackage, decl.start(), imported));
            for (Symbol symbol : symbols) {
                Symbol earlier = scope.declare(symbol);
                if (earlier != null) {
                    check.declarations.reportRedeclared(decl, earlier);
                }
            }
            entries.add(new Entry(decl, imported, symbols));
        }
    }

    private static List<Symbol> exportedSymbols(GoPackage imported) {
        return imported.names().stream()
                .filter(Names::isExported)
                .sorted()
                .map(name -> Objects.requireNonNull(imported.lookup(name)))
                .toList();
    }

    private @Nullable GoPackage find(Decl.Import decl, String path) {
        if (path.isEmpty() || path.startsWith("/") || path.codePoints().anyMatch(FileImports::isForbidden)) {
            check.report.error(decl.path(), "invalid import path %s", decl.path());
            return null;
        }
        if (path.contains("//") || path.contains("/./") || path.endsWith("/")) {
            check.report.error(decl.path(), "non-canonical import path %s", decl.path());
            return null;
        }
        if (path.equals("unsafe")) {
            return Universe.UNSAFE;
        }
        GoPackage imported = importer.importPackage(path);
        if (imported == null) {
            check.report.error(decl.path(), "could not import %s", path);
        } else {
            check.facts.imports.add(imported);
        }
        return imported;
    }

    private static boolean isForbidden(int c) {
        return Character.isISOControl(c) || Character.isSpaceChar(c) || FORBIDDEN_IN_PATH.indexOf(c) >= 0;
    }

    /** Spec: "no identifier may be declared in both the file and package block". */
    void reportClashes() {
        for (Entry entry : entries) {
            for (Symbol symbol : entry.symbols()) {
                Symbol declared = check.packageScope.lookup(symbol.name());
                if (declared != null) {
                    String message = "%s already declared through import of package %s";
                    check.report.add(check.report
                            .at(
                                    Reporter.spanOf(declared),
                                    message,
                                    declared,
                                    entry.decl().path())
                            .withNote(entry.decl().start(), "other declaration of " + declared));
                }
            }
        }
    }

    void reportUnused() {
        for (Entry entry : entries) {
            if (isUsed(entry)) {
                continue;
            }
            Decl.Import decl = entry.decl();
            String path = entry.imported().path();
            String name = decl.alias() == null
                    ? entry.imported().name()
                    : decl.alias().text();
            if (name.equals(".") || name.equals(path.substring(path.lastIndexOf('/') + 1))) {
                check.report.error(decl, "%s imported and not used", decl.path());
            } else {
                check.report.error(decl, "%s imported as %s and not used", decl.path(), name);
            }
        }
    }

    private boolean isUsed(Entry entry) {
        if (entry.symbols().size() == 1 && entry.symbols().getFirst() instanceof PackageName name) {
            return check.usage.isUsed(name);
        }
        // The symbols of a dot import are shared by all files, so look for a use in this one.
        List<Expr.Name> uses = new ArrayList<>();
        Nodes.walk(check.report.fileOf(entry.decl().start()), node -> {
            if (node instanceof Expr.Name name && entry.symbols().contains(check.facts.uses.get(name))) {
                uses.add(name);
            }
            return !(node instanceof Expr.Selector selector
                    && selector.operand() instanceof Expr.Name qualifier
                    && check.facts.uses.get(qualifier) instanceof PackageName);
        });
        return !uses.isEmpty();
    }
}
